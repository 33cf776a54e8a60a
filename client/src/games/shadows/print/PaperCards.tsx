import type { CardView, View } from "../../../generated/shadows";
import { classes, msg } from "../../kit";
import { cardOf, nameOf, OTHER_SLOTS, standing } from "../labels";
import "./paper-cards.css";

const ON_A_PAGE = 8;
const EMPTY = [null, null, null, null];

interface Face {
  /** What sets it apart from an ordinary card. */
  standing?: string;
  other?: boolean;
  dotted?: boolean;
  lines?: ({ text: string; fed?: boolean } | null)[];
  strings?: string[];
}

const times = (count: number, face: Face): Face[] => Array(count).fill(face);

function blanks(): Face[] {
  return [
    { standing: msg("The Chosen One") },
    ...times(7, {}),
    ...times(6, { standing: msg("An Other"), other: true }),
    ...times(10, { standing: msg("A Facade") }),
  ];
}

function faceOf(view: View, card: CardView): Face {
  const name = (id: string) => (id === card.id ? "…" : (cardOf(view, id)?.name ?? ""));
  return {
    standing: standing(view, card),
    other: card.kind === "other",
    dotted: card.dotted,
    lines: card.characteristics.map((it) => it && { text: it.text, fed: !!it.fed_by }),
    strings: view.strings
      .filter(({ ends }) => ends.includes(card.id))
      .map(({ ends: [from, to], label }) =>
        msg("{from} {label} {to}", { from: name(from), label, to: name(to) }),
      ),
  };
}

/** The Web, and the Others that are still outside it. */
function written(view: View): Face[] {
  const outside = view.players.filter(({ other }) => !cardOf(view, other.id));
  return [
    ...view.cards.map((card) => faceOf(view, card)),
    ...outside.map(({ seat, other }) => ({
      standing: msg("{owner}’s Other", { owner: nameOf(view, seat) }),
      other: true,
      lines: [...other.characteristics, ...EMPTY]
        .slice(0, 4)
        .map((text) => (text ? { text } : null)),
    })),
  ];
}

/** Cards to cut out. Blank ones fill the last page. */
export function PaperCards({ view }: { view: View | null }) {
  const faces = view?.cards.length ? written(view) : blanks();
  const spare = (ON_A_PAGE - (faces.length % ON_A_PAGE)) % ON_A_PAGE;
  return (
    <section class="leaf paper-cards" aria-label={msg("The Web’s cards")}>
      {[...faces, ...times(spare, {})].map((face, place) => (
        <PaperCard key={place} {...face} />
      ))}
    </section>
  );
}

function PaperCard({ standing, other, dotted, lines = EMPTY, strings = [] }: Face) {
  return (
    <div class="paper-card">
      {EMPTY.map((_, corner) => (
        <i key={corner} class="paper-hole" />
      ))}
      <p class="leaf-label">
        {dotted && <i class="paper-dot" role="img" aria-label={msg("Dotted")} />} {standing}
      </p>
      {lines.map((line, slot) => (
        <p
          key={slot}
          class={classes("paper-line", !slot && "paper-name", line?.fed && "paper-fed")}
        >
          {other && <small>{OTHER_SLOTS[slot]} </small>}
          <bdi>{line?.text}</bdi>
        </p>
      ))}
      <p class="paper-strings">{strings.join(" · ")}</p>
    </div>
  );
}
