import type { Cue as Step } from "../../types/texarkana";
import { pickOf, useOffers } from "../offers";
import { Tool } from "../Tool";
import { type Terms, TestForm } from "./TestForm";

/** The next step of our adventure. It opens a move's own form, filled in and open to change. */
export function Cue({ cue, ...terms }: Omit<Terms, "offer"> & { cue: Step }) {
  const [offer] = useOffers().open(cue.verb);
  if (!offer) return null;
  const foe = terms.screen.foes.find(({ id }) => id === cue.picks.foe?.[0]);
  const form = (close: () => void) => (
    <TestForm {...terms} offer={offer} onSent={close}>
      {foe && (
        <p>
          <b>Against</b> <bdi>{foe.name}</bdi>
        </p>
      )}
    </TestForm>
  );
  return (
    <section class="behind cue" aria-label="Your cue">
      <p>
        <span class="eyebrow">Cue</span> {cue.text}
      </p>
      <Tool
        offer={offer}
        values={{ ...cue.texts, ...cue.picks }}
        primary={terms.view.phase === "session"}
        form={pickOf(offer, "trumps") && form}
      >
        {cue.label}
      </Tool>
    </section>
  );
}
