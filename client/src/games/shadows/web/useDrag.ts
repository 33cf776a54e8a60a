// Dragging a card. A mouse takes it at once; a finger holds it first, since a swipe pans the Web.
import { useRef, useState } from "preact/hooks";
import type { View } from "../../../generated/shadows";
import { cardOf } from "../labels";
import { cellAt, type Point } from "./geometry";
import type { Camera } from "./panZoom";
import type { Mover } from "./targets";

const HOLD_MS = 380;
const SLACK = 6;

export interface Held extends Point {
  card: string;
}

export function cardUnder(event: Event): string | undefined {
  return (event.target as Element).closest<HTMLElement>("[data-card]")?.dataset.card;
}

export function useDrag(view: View, move: Mover | undefined) {
  const [held, setHeld] = useState<Held>();
  const lifted = useRef(false);

  const press = (down: PointerEvent, camera: Camera | null) => {
    lifted.current = false;
    const card = cardOf(view, cardUnder(down));
    if (!move || !card || !camera || down.button || !down.isPrimary) return;
    const grip = camera.under(down);
    const finger = down.pointerType === "touch";
    const listening = new AbortController();
    const carry = (event: PointerEvent) => {
      const { x, y } = camera.under(event);
      const at = { card: card.id, x: card.x + x - grip.x, y: card.y + y - grip.y };
      lifted.current = true;
      setHeld(at);
      return at;
    };
    const timer = finger ? setTimeout(() => carry(down), HOLD_MS) : undefined;
    const stop = () => {
      clearTimeout(timer);
      listening.abort();
    };
    const abandon = () => {
      stop();
      setHeld(undefined);
    };
    const on = (type: `pointer${"down" | "move" | "up" | "cancel"}`, act: typeof drop) =>
      window.addEventListener(type, act, { signal: listening.signal, capture: true });
    const drop = (event: PointerEvent): void => {
      stop();
      if (!lifted.current) return;
      const cell = cellAt(carry(event), view.grid);
      if (cell.column === card.column && cell.row === card.row) abandon();
      else move(card.id, cell).finally(abandon);
    };
    on("pointermove", (event) => {
      const far = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > SLACK;
      if (lifted.current || (far && !finger)) carry(event);
      else if (far) stop();
    });
    on("pointerup", drop);
    on("pointercancel", abandon);
    // A second finger means a pinch.
    on("pointerdown", abandon);
  };

  return {
    held,
    press,
    /** The last press became a drag, so it is no tap. */
    dragged: () => lifted.current,
    /** Whether the camera should leave this event to a drag. */
    claims: (event: Event) =>
      event.type === "mousedown"
        ? !!move && !!cardUnder(event)
        : event.type === "touchmove" && lifted.current,
  };
}
