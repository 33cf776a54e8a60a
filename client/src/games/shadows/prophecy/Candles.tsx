import type { VerseView } from "../../../generated/shadows";
import "./candles.css";

export function burning(verse: VerseView): boolean {
  return verse.text !== null && !verse.fulfilled;
}

/** A candle for each line of the Prophecy. They are as tall as two lines of the text around them. */
export function Candles({ verses }: { verses: readonly VerseView[] }) {
  return (
    <span class="candles" aria-hidden="true">
      {verses.map((verse, place) => (
        <i
          key={place}
          class="candle"
          data-flame={verse.fulfilled ? "out" : burning(verse) ? "lit" : "unlit"}
          style={{ "--place": place }}
        />
      ))}
    </span>
  );
}
