import { AutoSizeText } from "./AutoSizeText";
import type { Route } from "./stringPaths";
import { stringTarget, type Targets } from "./targets";

interface Props {
  routes: readonly Route[];
  targets: Targets;
}

function marks({ string }: Route, targets: Targets) {
  const target = stringTarget(string.id);
  return { "data-target": target, "data-state": targets.get(target)?.state };
}

/** Strings run beneath the cards, so that they never hide a word. */
export function Strings({ routes, targets }: Props) {
  return (
    <svg class="strings" aria-hidden="true">
      {routes.map((route) => {
        const { x, y, angle } = route.arrow;
        return (
          <g key={route.string.id} class="string" {...marks(route, targets)}>
            <path class="string-reach" d={route.path} />
            <path class="string-yarn" d={route.path} />
            <path class="string-twist" d={route.path} />
            <path d="M-6 -5L1 0L-6 5" transform={`translate(${x} ${y}) rotate(${angle})`} />
          </g>
        );
      })}
    </svg>
  );
}

/** What lies over the cards: the end of each string, up to its hole, and the labels. */
export function StringLabels({ routes, targets }: Props) {
  return (
    <>
      <svg class="strings knots" aria-hidden="true">
        {routes.map((route) => (
          <g key={route.string.id} class="string" data-state={marks(route, targets)["data-state"]}>
            <path d={route.ends} />
          </g>
        ))}
      </svg>
      {routes.map((route) => {
        const { x, y, width, height } = route.label;
        return (
          <div
            key={route.string.id}
            class="string-label"
            style={{
              translate: `${x - width / 2}px ${y - height / 2}px`,
              width: `${width}px`,
              height: `${height}px`,
            }}
            {...marks(route, targets)}
          >
            <AutoSizeText text={route.string.label} />
          </div>
        );
      })}
    </>
  );
}
