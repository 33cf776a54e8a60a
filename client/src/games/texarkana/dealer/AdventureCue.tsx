import type { Cue } from "../../../generated/texarkana";
import { msg } from "../../kit";
import { ActionButton } from "../controls/ActionButton";
import { pickOf, useOffers } from "../offers";
import { TestForm, type TestFormProps } from "./TestForm";

/** The next step of our adventure. It opens a move's own form, filled in and open to change. */
export function AdventureCue({ cue, ...terms }: Omit<TestFormProps, "offer"> & { cue: Cue }) {
  const offers = useOffers().open(cue.verb);
  const offer = offers.find(({ about }) => about === cue.about);
  if (!offer || terms.view.phase !== "session") return null;
  const form = (close: () => void) => <TestForm {...terms} offer={offer} onSent={close} />;
  return (
    <section class="behind cue" aria-label={msg("Your cue")}>
      <ActionButton offer={offer} primary form={pickOf(offer, "trumps") && form} />
    </section>
  );
}
