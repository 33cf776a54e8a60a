// A choice of several ways to move, as drawings, above the form of whichever is chosen.
import { useRef } from "preact/hooks";
import { msg, type Offer, OfferButton, OfferForm, useBeforePaint, useOpenOffer } from "../../kit";
import { COSTLY, Costly, FACADE, Facade } from "./forms";

interface Kind {
  /** Where the offer's own label is too long for a row. */
  name?: string;
  gist?: string;
  /** Under the name, so that nobody has to open each kind to learn what it is. */
  gloss?: string;
  /** Paths, 36 by 20: the cards, and then what is done to them. */
  drawing: [cards: string, deed: string];
}

const ONE = "M6 2h24v16H6z";
const TWO = "M1 2h11v8H1zM24 10h11v8H24z";
const MASK = "M9 3q9 3 18 0v7q-2 8-9 8t-9-8zM13 9h3M20 9h3";

export const MACHINATIONS: Record<string, Kind> = {
  "machination.reveal": {
    gloss: msg("a new fact"),
    drawing: [ONE, "M10 12c2-6 3 3 6-2s3 3 5 0 3 0 5 0"],
  },
  "machination.bind new": {
    gist: msg("Add someone or something new, linked to a card"),
    drawing: ["M1 2h11v8H1z", "M11 9c2 5 7 6 11 5M30 9v10M25 14h10"],
  },
  "machination.bind": {
    gist: msg("Link two cards with a relationship, called a string"),
    gloss: msg("add a link"),
    drawing: [TWO, "M11 9c4 6 9 5 14 2"],
  },
  "machination.corrupt": {
    gist: msg("Change a fact on a card for the worse"),
    gloss: msg("twist a fact"),
    drawing: [ONE, "M10 8h16M10 13h10M13 4l10 12"],
  },
  "machination.sever": {
    gist: msg("End a relationship by cutting its string"),
    gloss: msg("cut a link"),
    drawing: [TWO, "M11 9l3 4M22 14l3-3M20 7l-4 12"],
  },
};

export const ANSWERS: Record<string, Kind> = {
  "conflict.activate": { gloss: msg("use a fact"), drawing: [ONE, "M12 10l4 4 8-8"] },
  "conflict.stunt": {
    name: msg("Stunt"),
    gloss: msg("use magic"),
    drawing: ["", "M20 1l-8 10h6l-2 8 8-11h-6z"],
  },
  feed: { gloss: msg("for tokens"), drawing: ["M7 3q11 5 22 0", "M11 5l2 11 3-10M20 6l3 10 2-11"] },
  "facade.enter blank": { name: msg("New Facade"), drawing: [MASK, "M32 11v7M28.5 14.5h7"] },
  "facade.enter tied": { name: msg("Reuse Facade"), drawing: [MASK, "M1 13h6M4 10l3 3-3 3"] },
  "conflict.concede": {
    gloss: msg("give in"),
    drawing: ["M11 19V1", "M11 3q4-2 8 0t8 0v8q-4 2-8 0t-8 0"],
  },
};

export function kindOf({ verb, about }: Offer): string {
  return [verb.replace("shadows.", ""), about].filter(Boolean).join(" ");
}

function Face({ offer, kind }: { offer: Offer; kind: Kind }) {
  return (
    <>
      <svg viewBox="0 0 36 20" aria-hidden="true">
        <path d={kind.drawing[0]} />
        <path class="kind-deed" d={kind.drawing[1]} />
      </svg>
      {kind.name ?? offer.label}
      {kind.gloss && (
        <small class="kind-gloss" aria-hidden="true">
          {kind.gloss}
        </small>
      )}
    </>
  );
}

interface Props {
  kinds: Record<string, Kind>;
  offers: Offer[];
  /** For the button that sends the chosen one. */
  label?: string;
}

export function MovePicker({ kinds, offers, label }: Props) {
  const [open] = useOpenOffer();
  const chosen = offers.find(({ id }) => id === open?.id);
  // An undo adds to every id, and is no reason to draw a form afresh.
  const occasion = chosen?.id.split("~")[0];
  const row = useRef<HTMLDivElement>(null);
  // Each blow of a Conflict starts from the top again, where its stakes are.
  useBeforePaint(() => {
    row.current?.closest(".dock-body")?.scrollTo(0, 0);
  }, [occasion]);
  const buttons = Object.entries(kinds).map(([key, kind]) => {
    const offer = offers.find((it) => kindOf(it) === key);
    if (!offer) return null;
    // Among buttons that only open a form, none may make a move by itself.
    return (
      <OfferButton key={key} offer={offer} asksFirst>
        <Face offer={offer} kind={kind} />
      </OfferButton>
    );
  });
  const gist = chosen && kinds[kindOf(chosen)]?.gist;
  return (
    <div class="picker">
      <div class="kinds" ref={row}>
        {buttons}
      </div>
      {gist && <p class="field-note">{gist}</p>}
      {chosen &&
        (COSTLY.includes(chosen.verb) ? (
          <Costly key={occasion} offer={chosen} />
        ) : chosen.verb === FACADE ? (
          <Facade key={occasion} offer={chosen} />
        ) : (
          <OfferForm
            key={occasion}
            offer={chosen}
            label={label}
            stepwise={chosen.about === "new"}
          />
        ))}
    </div>
  );
}
