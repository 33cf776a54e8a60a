import type { Printables } from "../../games/printables";
import type { About, Rulebook } from "../../generated/api";
import { msg } from "../../i18n/messages";
import { RuleText } from "../rules/RuleText";

interface Props {
  book: Rulebook;
  about: About;
  printables: Printables<unknown>;
}

/** It is cut from the rulebook, so it cannot come to say anything else. */
export function Reference({ book, about, printables: { reference, whole } }: Props) {
  const chapters = book.chapters
    .map(({ title, rules }) => ({
      title,
      rules: rules.filter(({ key }) => !reference.length || reference.includes(key)),
    }))
    .filter(({ rules }) => rules.length);
  return (
    <section class="leaf reference">
      <header>
        <h2>{about.title}</h2>
        <p class="leaf-label">{msg("The rules on one page")}</p>
      </header>
      <div class="reference-rules">
        {chapters.map(({ title, rules }) => (
          <section key={title}>
            <h3>{title}</h3>
            {rules.map(({ key, title, origin, lesson, html }) => (
              <div key={key} class="reference-rule" data-rule={key}>
                <h4>
                  {title} <sup>{origin}</sup>
                </h4>{" "}
                <RuleText html={whole?.includes(key) ? html : lesson} />
              </div>
            ))}
          </section>
        ))}
      </div>
      <footer>
        {Object.entries(about.origins).map(([letter, meaning]) => (
          <span key={letter}>
            <b>{letter}</b> {meaning}{" "}
          </span>
        ))}
        <p>{about.credit}</p>
      </footer>
    </section>
  );
}
