import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { classes, useSend, useSnapshot, useTargets } from "../kit";
import type { View } from "../types/shadows";
import { burning } from "./moments/Candle";
import { Fates } from "./moments/Fates";
import { Moments } from "./moments/Moments";
import { Altar } from "./moments/Prophecy";
import type { Mover } from "./web/touch";
import { Web, type WebProps } from "./web/Web";
import "./board.css";

export const DRAG = "shadows.web.drag";

/** What is on it shrinks to fit: a little, or on a TV that nobody can scroll, as far as it must. */
function Stage(props: { name: string; untouched?: boolean; children: ComponentChildren }) {
  const { name, untouched, children } = props;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stage = ref.current?.parentElement;
    const least = untouched ? 0.3 : 0.78;
    for (let zoom = 1; ref.current && stage && zoom > least; zoom *= 0.94) {
      ref.current.style.zoom = `${zoom}`;
      if (stage.scrollHeight <= stage.clientHeight) break;
    }
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="stage" aria-label={name} tabIndex={0}>
      <div ref={ref}>{children}</div>
    </section>
  );
}

/** The table top, from a view alone: the candles, then the Web, and at last the fates. */
export function Tabletop(props: WebProps) {
  const { view, untouched } = props;
  const [lookingBack, setLookingBack] = useState(false);
  const fates = !lookingBack && view.ending;
  const candlelight = view.prophecy.filter(burning).length / view.prophecy.length;
  return (
    <div
      class={classes(
        "tabletop",
        untouched && "tabletop-untouched",
        view.phase === "prophecy" && "tabletop-lamplit",
      )}
      data-phase={view.phase}
      style={{ "--candlelight": candlelight }}
    >
      {view.cards.length ? (
        <div class={classes("tabletop-web", fates && "tabletop-veiled")} inert={!!fates}>
          <Web {...props} untouched={untouched || !!fates} />
        </div>
      ) : (
        <Stage name="The candles" untouched={untouched}>
          <Altar view={view} />
        </Stage>
      )}
      {fates && (
        <Stage name="The end of the world" untouched={untouched}>
          <Fates view={view} ending={fates} />
        </Stage>
      )}
      {view.ending && !untouched && (
        <button type="button" class="button look-back" onClick={() => setLookingBack(!lookingBack)}>
          {lookingBack ? "Show the fates" : "Show the Web"}
        </button>
      )}
      {!props.replay && <Moments view={view} />}
    </div>
  );
}

export function Board({ view }: { view: View }) {
  const send = useSend();
  const drag = useSnapshot().offers.find(({ verb, refusal }) => verb === DRAG && !refusal);
  const move: Mover | undefined =
    drag &&
    ((card, { column, row }) =>
      send(drag, { card: [card], column: [`${column}`], row: [`${row}`] }));
  const targets = useTargets();
  // Every actor's role could take the same card, so a tap would not say whose it is.
  return (
    <Tabletop view={view} targets={view.phase === "casting" ? undefined : targets} move={move} />
  );
}
