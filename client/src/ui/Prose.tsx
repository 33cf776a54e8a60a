import type { ComponentChildren } from "preact";

/** Marks hug their words. An underscore inside a word is just an underscore. */
const EMPHASIS =
  /\*\*(?=\S)(.*?\S)\*\*(?!\*)|\*([^\s*](?:[^*\n]*[^\s*])?)\*|(?<![\p{L}\p{N}_])_([^\s_](?:[^_\n]*[^\s_])?)_(?![\p{L}\p{N}_])/gu;

function emphasised(text: string): ComponentChildren[] {
  const parts: ComponentChildren[] = [];
  let from = 0;
  for (const found of text.matchAll(EMPHASIS)) {
    const [whole, bold, starred, underscored] = found;
    parts.push(
      text.slice(from, found.index),
      bold ? <strong>{emphasised(bold)}</strong> : <em>{starred ?? underscored}</em>,
    );
    from = found.index + whole.length;
  }
  return [...parts, text.slice(from)];
}

/** A player's words, in paragraphs, with *italics* and **bold**. All else in them stays text. */
export function Prose({ text }: { text: string }) {
  return (
    <>
      {text.split(/\n\s*\n/).map((paragraph, place) => (
        <p key={place} class="said" dir="auto">
          {emphasised(paragraph)}
        </p>
      ))}
    </>
  );
}
