/** The seats that this browser holds, one for each table. */

import type { Seated } from "../generated/api";
import { msg } from "../i18n/messages";
import { addressOf } from "./http";
import { inBrowser } from "./storage";

export interface Held {
  token: string;
  /** For the list on the home page. They are filled in on each visit. */
  game?: string;
  names?: string[];
  status?: string;
  visited?: number;
  /** The tokens of an opened save's other seats, by seat, until their players have come. */
  spare?: Record<string, string>;
}

export function heldSeats(): Record<string, Held> {
  return inBrowser.read("seats", {});
}

export function hold(table: string, held: Held): void {
  const all = heldSeats();
  inBrowser.write("seats", { ...all, [table]: { ...all[table], ...held } });
}

export function forget(table: string): void {
  const { [table]: _, ...rest } = heldSeats();
  inBrowser.write("seats", rest);
  for (const kind of ["drafts", "seen"]) inBrowser.write(`${kind}:${table}`, null);
}

/** Keeps a new seat and goes to its table. It never resolves, so a button stays busy till then. */
export function sitDown({ table, token }: Pick<Seated, "table" | "token">): Promise<never> {
  hold(table, { token, visited: Date.now() });
  if (!inBrowser.kept("seats")) {
    throw new Error(
      msg("This browser will not let the page keep your seat. Allow site data for it."),
    );
  }
  const address = addressOf(`t/${table}`);
  // An invitation or a spent link is nothing to go back to.
  location[location.href.startsWith(address) ? "replace" : "assign"](address);
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  return new Promise(() => {});
}

/** Goes to the table where the same seats play again. A seat already held there is kept. */
export function followTo(table: string, sequel: string): Promise<never> | undefined {
  const { [table]: before, [sequel]: held = before } = heldSeats();
  if (!held) return undefined;
  hold(sequel, held);
  return sitDown({ table: sequel, token: held.token });
}

export const usualName = () => inBrowser.read("name", "");
export const rememberName = (name: string) => inBrowser.write("name", name.trim());
