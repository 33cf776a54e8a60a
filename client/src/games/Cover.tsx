const covers = import.meta.glob<string>("./*/cover.svg", { eager: true, import: "default" });

/** The address of a game's picture, if its folder has a `cover.svg`. */
export const coverOf = (game: string): string | undefined => covers[`./${game}/cover.svg`];

export function Cover({ game }: { game: string }) {
  const src = coverOf(game);
  return src ? <img class="cover" src={src} alt="" /> : null;
}
