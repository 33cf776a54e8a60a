import { memo, type Target } from "../../kit";
import { AutoSizeText } from "./AutoSizeText";
import type { Route } from "./stringPaths";
import { stringTarget, type Targets } from "./targets";

interface Props {
  routes: readonly Route[];
  targets: Targets;
}

interface Part {
  route: Route;
  target: string;
  state: Target["state"] | undefined;
}

const Yarn = memo(({ route: { path, arrow }, target, state }: Part) => (
  <g class="string" data-target={target} data-state={state}>
    <path class="string-reach" d={path} />
    <path class="string-yarn" d={path} />
    <path class="string-twist" d={path} />
    <path d={arrow} />
  </g>
));

const Knots = memo(({ route, state }: Part) => (
  <g class="string" data-state={state}>
    <path d={route.ends} />
  </g>
));

const Label = memo(({ route, target, state }: Part) => {
  const { x, y, width, height } = route.label;
  return (
    <div
      class="string-label"
      style={{
        left: `${x - width / 2}px`,
        top: `${y - height / 2}px`,
        width: `${width}px`,
        height: `${height}px`,
      }}
      data-target={target}
      data-state={state}
    >
      <AutoSizeText text={route.string.label} />
    </div>
  );
});

function each(Drawn: typeof Yarn, { routes, targets }: Props) {
  return routes.map((route) => {
    const target = stringTarget(route.string.id);
    return <Drawn key={target} route={route} target={target} state={targets.get(target)?.state} />;
  });
}

/** Strings run beneath the cards, so that they never hide a word. */
export function Strings(props: Props) {
  return (
    <svg class="strings" aria-hidden="true">
      {each(Yarn, props)}
    </svg>
  );
}

/** What lies over the cards: the end of each string, up to its hole, and the labels. */
export function StringLabels(props: Props) {
  return (
    <>
      <svg class="strings knots" aria-hidden="true">
        {each(Knots, props)}
      </svg>
      {each(Label, props)}
    </>
  );
}
