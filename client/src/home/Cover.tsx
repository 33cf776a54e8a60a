const covers = import.meta.glob<string>("./covers/*.svg", { eager: true, import: "default" });

/** A game's picture, if `covers/` has one. */
export function Cover({ game }: { game: string }) {
  const src = covers[`./covers/${game}.svg`];
  return src ? <img class="cover" src={src} alt="" /> : null;
}
