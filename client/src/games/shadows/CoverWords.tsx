// Not through the kit, which the home page would then have to download.
import { term } from "../../i18n/messages";

/** What is written on the cards of `cover.svg`. A card holds about 16 letters to a line. */
export default function CoverWords() {
  return (
    <g font-family="Georgia, serif" font-style="italic" font-size="11" fill="#2a1e17">
      <g transform="translate(92 62) rotate(-5)">
        <Card name={term("cover", "The Priest")} trait={term("cover", "Lost his faith")} />
      </g>
      <g transform="translate(112 196) rotate(3)">
        <Card name={term("cover", "The River")} trait={term("cover", "Still rising")} />
      </g>
      <g transform="translate(268 126) rotate(-2)">
        <Card name={term("cover", "The Nurse")} trait={term("cover", "Dreams of floods")} />
        <text x="-46" y="15" fill="#a01f1c">
          {term("cover", "Fed upon")}
        </text>
      </g>
      <g transform="translate(432 68) rotate(4)" fill="#dfe7ea">
        <Card name={term("cover", "A Stranger")} trait={term("cover", "Casts no shadow")} />
      </g>
    </g>
  );
}

function Card({ name, trait }: { name: string; trait: string }) {
  return (
    <>
      <text x="-45" y="-16" font-size="12" font-weight="bold">
        {name}
      </text>
      <text x="-46" y="1">
        {trait}
      </text>
    </>
  );
}
