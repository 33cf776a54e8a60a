import { useState } from "preact/hooks";
import type { Desk } from "../games/contract";
import { useSnapshot } from "./store";

/** The private pages of a seat that runs the game. */
export function DeskPages({ desk }: { desk: Desk<unknown> }) {
  const { view } = useSnapshot();
  const [chosen, setChosen] = useState<string>();
  const pages = desk.pages.filter((page) => page.shown?.(view) ?? true);
  const page = pages.find(({ name }) => name === chosen) ?? pages[0];
  return (
    <section class="desk" aria-label={desk.name}>
      {pages.length > 1 && (
        <div class="tabs desk-tabs">
          {pages.map(({ name }) => (
            <button
              key={name}
              type="button"
              aria-current={name === page?.name}
              onClick={() => setChosen(name)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={page?.name} class="desk-page" tabIndex={0}>
        {page && <page.Body view={view} />}
      </div>
    </section>
  );
}
