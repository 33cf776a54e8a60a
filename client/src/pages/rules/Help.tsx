/** Explains the words that are on the screen, from the glossary that ends the rulebook. */

import { useState } from "preact/hooks";
import { rulebookOf } from "../../connection/http";
import { msg } from "../../i18n/messages";
import { useStore } from "../../table/store";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { useGameInBrief } from "./GameInBrief";
import { RuleText } from "./RuleText";
import "./help.css";

/** A term is recognized by its first letters, so that “ratify” finds “ratified”. */
const STEM = 5;
const PHRASE_STEM = 8;

/** The element's words, each after a space. */
function wordsIn(selector: string): string {
  // biome-ignore lint/performance/useDomNodeTextContent: the text of hidden tabs must be left out
  const text = document.querySelector<HTMLElement>(selector)?.innerText ?? "";
  return ` ${text.replace(/[^\p{L}]+/gu, " ")}`;
}

/** “Will” is a term only with its capital, while “trump” may also begin a sentence. */
function mentions(words: string, entry: Element): boolean {
  return [...entry.querySelectorAll("strong")].some(({ textContent }) => {
    const term = (textContent ?? "").replaceAll("-", " ");
    const stem = term.slice(0, term.includes(" ") ? PHRASE_STEM : STEM);
    const forms = [stem, stem.charAt(0).toUpperCase() + stem.slice(1), stem.toUpperCase()];
    return forms.some((it) => words.includes(` ${it}`));
  });
}

const htmlOf = (entries: Element[]) => entries.map(({ outerHTML }) => outerHTML).join("");

export default function Help({ nearest, onClose }: { nearest: string; onClose: () => void }) {
  const { about } = useStore();
  const primer = useGameInBrief();
  const { value: book, error } = useLoaded(() => rulebookOf(about.id), about.id);
  const [places] = useState(() => [nearest, "body"].map(wordsIn));
  const last = book?.chapters.at(-1);
  const glossary = last?.rules.length === 0 && last.title !== primer?.title ? last.html : "";
  const entries = [...new DOMParser().parseFromString(glossary, "text/html").body.children];
  const met = [...new Set(places.flatMap((on) => entries.filter((it) => mentions(on, it))))];
  const rest = entries
    .filter((it) => !met.includes(it))
    .sort((a, b) => (a.textContent ?? "").localeCompare(b.textContent ?? ""));
  return (
    <Dialog title={msg("Help")} onClose={onClose}>
      <div class="help stack">
        {error && <p class="warning">{error.message}</p>}
        {primer && (
          <details>
            <summary>{primer.title}</summary>
            <RuleText html={primer.html} />
          </details>
        )}
        {met.length > 0 && (
          <details open>
            <summary>{msg("Words on this screen")}</summary>
            <RuleText html={htmlOf(met)} />
          </details>
        )}
        {rest.length > 0 && (
          <details>
            <summary>{msg("Other words")}</summary>
            <RuleText html={htmlOf(rest)} />
          </details>
        )}
        <a href={`rules/${about.id}`} target="_blank" rel="noopener">
          {msg("Open the rulebook in a new tab")}
        </a>
      </div>
    </Dialog>
  );
}
