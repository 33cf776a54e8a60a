import type { Suit } from "../labels";

/** Each suit has its own outline, so that none is told from another by colour alone. */
const SHAPES: Record<Suit, string> = {
  hearts:
    "M50 92C24 70 6 54 6 34 6 20 16 10 29 10c9 0 17 6 21 15 4-9 12-15 21-15 13 0 23 10 23 24 0 20-18 36-44 58Z",
  diamonds: "M50 2Q65 29 87 50 65 71 50 98 35 71 13 50 35 29 50 2Z",
  horns:
    "M3 10c4 15 14 21 31 21q16-7 32 0c17 0 27-6 31-21 6 22-7 35-28 36l10 7q-7 5-14 1l-5 22q4 14-10 16-14-2-10-16l-5-22q-7 4-14-1l10-7C10 45-3 32 3 10ZM39 49l2 8 6 2ZM61 49l-2 8-6 2Z",
  pistols:
    "M98 29v10H64v5h-5v8q0 14-13 14-9 0-12-9-8 7-6 26-12 7-25 0 1-26 17-42l3-7-9-7 3-5 12 7 5-3h27l2 3h25l3-6h4v6ZM39 53q1 8 8 8 7 0 7-8h-6q0 4 2 6-6-1-6-6ZM37 32v3h18v-3ZM37 40v3h18v-3Z",
  clubs:
    "M50 5a20 20 0 0 1 15 33A21 21 0 1 1 54 67q1 18 12 28H34q11-10 12-28A21 21 0 1 1 35 38 20 20 0 0 1 50 5Z",
  spades:
    "M50 3c14 21 42 34 42 56 0 21-27 26-38 9q1 18 12 28H34q11-10 12-28C35 85 8 80 8 59 8 37 36 24 50 3Z",
  masks:
    "M1 24q12 8 25 6 15-2 24 7 9-9 24-7 13 2 25-6c1 30-10 50-28 50-11 0-14-12-21-12S40 74 29 74C11 74 0 54 1 24ZM15 45q7 17 25 10-7-15-25-10ZM85 45q-7 17-25 10 7-15 25-10Z",
  tomes:
    "M47 24Q32 12 11 16v56q21-4 36 8ZM53 24q15-12 36-8v56q-21-4-36 8ZM2 24h5v53q24-4 43 9 19-13 43-9V24h5v60q-23-3-40 6H42q-17-9-40-6ZM18 29v4q12 0 22 5v-4q-10-5-22-5ZM18 42v4q12 0 22 5v-4q-10-5-22-5ZM82 29v4q-12 0-22 5v-4q10-5 22-5ZM82 42v4q-12 0-22 5v-4q10-5 22-5Z",
  skulls:
    "M50 4c24 0 39 15 39 36 0 9-4 14-3 21 1 8-7 11-14 12v16q0 6-9 6V83h-4v13h-7V83h-4v13h-7V83h-4v12q-9 0-9-6V73c-7-1-15-4-14-12 1-7-3-12-3-21C11 19 26 4 50 4ZM23 47c0 14 19 14 21 2 1-11-21-15-21-2ZM77 47c0 14-19 14-21 2-1-11 21-15 21-2ZM50 59l-7 14 7-2 7 2Z",
};

/** A suit's shape. Whatever draws it must also name the suit. */
export function SuitIcon({ suit }: { suit: Suit }) {
  return (
    <svg class="pip" data-suit={suit} viewBox="0 0 100 100" aria-hidden="true">
      <path d={SHAPES[suit]} />
    </svg>
  );
}
