import type { Cue } from "../../../generated/texarkana";
import { msg } from "../../kit";
import { ActionButton } from "../controls/ActionButton";
import { pickOf, useOffers } from "../offers";
import { TestForm, type TestFormProps } from "./TestForm";

/** The next step of our adventure. It opens a move's own form, filled in and open to change. */
export function AdventureCue({ cue, ...terms }: Omit<TestFormProps, "offer"> & { cue: Cue }) {
  const [offer] = useOffers().open(cue.verb);
  if (!offer) return null;
  const foe = terms.screen.foes.find(({ id }) => id === cue.picks.foe?.[0]);
  const form = (close: () => void) => (
    <TestForm {...terms} offer={offer} onSent={close}>
      {foe && <p>{msg("<b>Against</b> {foe}", { b: <b />, foe: <bdi>{foe.name}</bdi> })}</p>}
    </TestForm>
  );
  return (
    <section class="behind cue" aria-label={msg("Your cue")}>
      <p>
        <span class="eyebrow">{msg("Cue")}</span> {cue.text}
      </p>
      <ActionButton
        offer={offer}
        values={{ ...cue.texts, ...cue.picks }}
        primary={terms.view.phase === "session"}
        form={pickOf(offer, "trumps") && form}
      >
        {cue.label}
      </ActionButton>
    </section>
  );
}
