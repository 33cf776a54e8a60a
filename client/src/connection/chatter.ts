/** What a socket hears besides the game: how much table talk there is, and who is typing a post. */
import { signal } from "@preact/signals";
import type { Talked, Typing } from "../generated/api";

const SAY_EVERY_MS = 3000;
const LASTS_MS = 5000;

export class Chatter {
  readonly talked = signal(0);
  readonly typists = signal<string[]>([]);
  private readonly timers = new Map<string, number>();
  private said = 0;

  constructor(private readonly send: (message: Typing) => void) {}

  hear(message: Talked | Typing): void {
    if (message.type === "talk") {
      this.talked.value = message.count;
    } else if (message.seat) {
      const { seat } = message;
      clearTimeout(this.timers.get(seat));
      this.timers.set(
        seat,
        setTimeout(() => this.stopped(seat), LASTS_MS),
      );
      this.typists.value = [...this.timers.keys()];
    }
  }

  stopped(seat: string): void {
    clearTimeout(this.timers.get(seat));
    if (this.timers.delete(seat)) this.typists.value = [...this.timers.keys()];
  }

  /** This seat has typed a letter of a post. */
  typed(): void {
    if (Date.now() - this.said < SAY_EVERY_MS) return;
    this.said = Date.now();
    this.send({ type: "typing" });
  }
}
