const covers = import.meta.glob<string>("./*/cover.svg", { eager: true, import: "default" });

/** A game's picture, if its folder has a `cover.svg`. */
export function Cover({ game }: { game: string }) {
  const src = covers[`./${game}/cover.svg`];
  return src ? <img class="cover" src={src} alt="" /> : null;
}
