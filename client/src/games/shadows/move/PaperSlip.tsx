import type { ComponentChildren } from "preact";
import type { Told, View } from "../../../generated/shadows";
import { classes } from "../../kit";
import { nameOf } from "../labels";

/** A few handwritten words on a slip of card. */
export function PaperSlip(props: { title: string; faded?: boolean; children: ComponentChildren }) {
  return (
    <li class={classes("paper scrap", props.faded && "scrap-faded")}>
      <p class="eyebrow">{props.title}</p>
      <p dir="auto">{props.children}</p>
    </li>
  );
}

const OUTCOMES = { passed: "came to pass", fizzled: "fizzled", unratified: undefined };

/** Machinations that are face up. */
export function MachinationSlips({ view, told }: { view: View; told: readonly Told[] }) {
  return (
    <ul class="slips">
      {told.map(({ scene, seat, text, outcome }) => (
        <PaperSlip
          key={`${scene} ${seat}`}
          title={`${nameOf(view, seat)} · ${OUTCOMES[outcome] ?? `scene ${scene}`}`}
          faded={outcome !== "passed"}
        >
          {text}
        </PaperSlip>
      ))}
    </ul>
  );
}
