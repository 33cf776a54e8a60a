import type { ComponentType } from "preact";

const covers = import.meta.glob<string>("./*/cover.svg", { eager: true, import: "default" });
const words = import.meta.glob<ComponentType>("./*/CoverWords.tsx", {
  eager: true,
  import: "default",
});

/** The address of a game's picture, if its folder has a `cover.svg`. */
export const coverOf = (game: string): string | undefined => covers[`./${game}/cover.svg`];

export function Cover({ game }: { game: string }) {
  const src = coverOf(game);
  const Words = words[`./${game}/CoverWords.tsx`];
  if (!src) return null;
  if (!Words) return <img class="cover" src={src} alt="" />;
  return (
    <svg class="cover" viewBox="0 0 520 260" aria-hidden="true">
      <image href={src} width="520" height="260" />
      <Words />
    </svg>
  );
}
