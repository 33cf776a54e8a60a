// Lays each string from hole to hole, round the cards in its way, and finds room for its label.
import type { CardView, Grid, StringView } from "../../../generated/shadows";
import { around, type Box, boxOf, corner, holeOf, overlap, type Point } from "./geometry";

type Curve = readonly [Point, Point, Point, Point];

export interface Route {
  string: StringView;
  path: string;
  /** The two stretches that lie on the cards which it ties. */
  ends: string;
  label: Box;
  /** It points the way that the label reads. */
  arrow: string;
}

/** Sideways pulls on a string's two halves, the slackest-looking first. */
const BENDS = [
  [16, 16],
  [-16, -16],
  ...[40, 90, 150, 230].flatMap((far) => [
    [far, far],
    [-far, -far],
    [far, -far],
    [-far, far],
    [far, 0],
    [0, far],
    [-far, 0],
    [0, -far],
  ]),
] as [number, number][];
const ALONG = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8];
const LABEL = { letter: 7.4, widest: 124, line: 23 };

function at([a, b, c, d]: Curve, t: number): Point {
  const u = 1 - t;
  const mix = (axis: "x" | "y") =>
    u * u * u * a[axis] + 3 * u * u * t * b[axis] + 3 * u * t * t * c[axis] + t * t * t * d[axis];
  return { x: mix("x"), y: mix("y") };
}

function heading(curve: Curve, t: number): number {
  const [before, after] = [at(curve, t - 0.01), at(curve, t + 0.01)];
  return Math.atan2(after.y - before.y, after.x - before.x);
}

/** Specks along a curve, which stand for it when asking what it touches. */
function specks(curve: Curve): Box[] {
  return Array.from({ length: 17 }, (_, n) => ({
    ...at(curve, (n + 2) / 20),
    width: 10,
    height: 10,
  }));
}

function covered(things: readonly Box[], obstacles: readonly Box[]): number {
  let area = 0;
  for (const thing of things) for (const obstacle of obstacles) area += overlap(thing, obstacle);
  return area;
}

/** The choice that costs least. They come in order of `least`, which their cost is never below. */
function cheapest<T extends { least: number }>(
  choices: readonly T[],
  extra: (choice: T) => number,
): T {
  let [best, lowest] = [choices[0] as T, Number.POSITIVE_INFINITY];
  for (const choice of choices) {
    if (choice.least >= lowest) break;
    const cost = choice.least + extra(choice);
    if (cost < lowest) [best, lowest] = [choice, cost];
  }
  return best;
}

function lay(from: Point, to: Point, holes: [number, number], cards: readonly Box[]): Curve {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  // A positive bend sags, as string does.
  const down = dx < 0 ? -1 : 1;
  const pull = (end: Point, hole: number, towards: number, bend: number): Point => {
    const out = Math.max(0, Math.abs(bend) - 20) / 3;
    return {
      x: end.x + (towards * dx) / 4 + corner(hole).x * out - (dy / length) * bend * down,
      y: end.y + (towards * dy) / 4 + corner(hole).y * out + (dx / length) * bend * down,
    };
  };
  const curves = BENDS.map(
    ([a, b]): Curve => [from, pull(from, holes[0], 1, a), pull(to, holes[1], -1, b), to],
  );
  const reach = around(
    [from, to].map((end) => ({ ...end, width: 0, height: 0 })),
    200,
  );
  // It has to lie on its own cards, near their holes.
  const loose = ({ x, y }: Point) =>
    [from, to].every((end) => Math.hypot(x - end.x, y - end.y) > 44);
  const near = cards.filter((card) => overlap(card, reach));
  return cheapest(
    curves.map((curve, index) => ({ curve, least: index * 12 })),
    ({ curve }) => covered(specks(curve).filter(loose), near),
  ).curve;
}

function place(text: string, curve: Curve, solid: readonly Box[], threads: readonly Box[]): Box {
  const long = ([...text].length + 2) * LABEL.letter;
  const width = Math.min(long, LABEL.widest);
  const height = Math.ceil(long / LABEL.widest) * LABEL.line;
  const spots = ALONG.flatMap((t) =>
    [1, -1, 0].map((side) => {
      const { x, y } = at(curve, t);
      const across = heading(curve, t) + Math.PI / 2;
      const [nx, ny] = [Math.cos(across), Math.sin(across)];
      const clear = side * ((Math.abs(nx) * width + Math.abs(ny) * height) / 2 + 7);
      const box = { x: x + nx * clear, y: y + ny * clear, width, height };
      return { box, least: Math.abs(t - 0.5) * 300 };
    }),
  );
  const reach = around(
    spots.map((spot) => spot.box),
    0,
  );
  const within = (boxes: readonly Box[]) => boxes.filter((box) => overlap(box, reach));
  const [walls, lines] = [within(solid), within(threads)];
  return cheapest(spots, ({ box }) => covered([box], walls) * 5 + covered([box], lines)).box;
}

const spelled = ({ x, y }: Point) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** From the start of a curve until it is clear of its card. */
function stub(curve: Curve, card: Box): string {
  const points = [curve[0]];
  for (let t = 0.02; t < 0.5; t += 0.02) {
    const point = at(curve, t);
    points.push(point);
    if (!overlap({ ...point, width: 26, height: 26 }, card)) break;
  }
  return `M${points.map(spelled).join("L")}`;
}

/** In the table's own coordinates: a transform on each arrow would slow every frame. */
function arrowhead(curve: Curve, t: number): string {
  const [{ x, y }, angle] = [at(curve, t), heading(curve, t)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = (along: number, across: number) =>
    spelled({ x: x + along * cos - across * sin, y: y + along * sin + across * cos });
  return `M${turned(-6, -5)}L${turned(1, 0)}L${turned(-6, 5)}`;
}

export function routes(
  cards: readonly CardView[],
  strings: readonly StringView[],
  grid: Grid,
): Route[] {
  const byId = new Map(cards.map((card) => [card.id, card]));
  const boxes = cards.map((card) => boxOf(card, grid));
  const laid = strings.flatMap((string) => {
    const [first, second] = string.ends.map((id) => byId.get(id));
    if (!first || !second) return [];
    const [from, to] = [
      holeOf(first, string.holes[0], grid),
      holeOf(second, string.holes[1], grid),
    ];
    return [{ string, first, second, curve: lay(from, to, string.holes, boxes) }];
  });
  const threads = laid.flatMap(({ curve }) => specks(curve));
  const solid = boxes.map((box) => around([box], 9));
  return laid.map(({ string, first, second, curve }) => {
    const label = place(string.label, curve, solid, threads);
    solid.push(around([label], 4));
    const [a, b, c, d] = curve;
    return {
      string,
      path: `M${spelled(a)}C${[b, c, d].map(spelled).join(" ")}`,
      ends: stub(curve, boxOf(first, grid)) + stub([d, c, b, a], boxOf(second, grid)),
      label,
      arrow: arrowhead(curve, 0.62),
    };
  });
}
