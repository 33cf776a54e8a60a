import { Fragment } from "preact";
import { type Offer, OfferForm, useDraft } from "../../kit";
import { pickOf } from "../offers";
import { Poster } from "../posse/Poster";
import { Particulars } from "../posse/Sheet";
import { Tool } from "../Tool";
import type { View } from "../words";

/** The ready-made characters as handbills. The one picked unfolds its whole sheet. */
export function ReadyMade(props: { view: View; offer: Offer; onSent?: () => void }) {
  const { view, offer, onSent } = props;
  const draft = useDraft(offer);
  const field = pickOf(offer, "character");
  if (!field) return null;
  const [picked] = draft.picked(field.name);
  const bills = field.options.flatMap((option) => {
    const ready = view.ready_made.find(({ id }) => option.target === `ready:${id}`);
    return ready ? [{ option, character: ready.character }] : [];
  });
  const chosen = bills.find(({ option }) => option.id === picked)?.character;
  return (
    <OfferForm offer={offer} label={chosen && `Ride as ${chosen.sheet.name}`} onSent={onSent}>
      <fieldset class="handbills" name={field.name} aria-label={field.label}>
        {bills.map(({ option, character }) => (
          <Fragment key={option.id}>
            <button
              type="button"
              value={option.id}
              aria-pressed={option.id === picked}
              disabled={!!option.refusal}
              onClick={() => draft.set(field.name, [option.id])}
            >
              <Poster character={character}>
                {option.refusal ? (
                  <b class="poster-fate">Taken</b>
                ) : (
                  <i>{character.sheet.motivation}</i>
                )}
              </Poster>
            </button>
            {option.id === picked && <Particulars character={character} />}
          </Fragment>
        ))}
      </fieldset>
    </OfferForm>
  );
}

export function Choosing({ view, take, write }: { view: View; take?: Offer; write?: Offer }) {
  if (take?.due) {
    return (
      <>
        <div class="tools">{write && <Tool offer={write} />}</div>
        <ReadyMade view={view} offer={take} />
      </>
    );
  }
  return (
    <div class="tools">
      {take && (
        <Tool
          offer={take}
          form={(close) => <ReadyMade view={view} offer={take} onSent={close} />}
        />
      )}
      {write && <Tool offer={write} />}
    </div>
  );
}
