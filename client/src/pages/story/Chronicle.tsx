import { Fragment } from "preact";
import type { Chronicle, Passage, Section } from "../../generated/story";
import { msg } from "../../i18n/messages";

interface Props {
  table: string;
  chronicle: Chronicle;
  /** The address of the replay at a step. */
  watch: (step: number) => string;
}

export function ChronicleText({ table, chronicle, watch }: Props) {
  const { parts, over, pictured, credit } = chronicle;
  const unfinished = parts.length ? msg("The story goes on") : msg("The story has yet to begin");
  return (
    <article class="tale-book" aria-label={msg("The chronicle")}>
      {parts.map((part, index) => (
        <section key={index}>
          {part.title && <h2 dir="auto">{part.title}</h2>}
          {part.sections.map((section, index) => (
            <Fragment key={index}>
              <Heading section={section} inner={part.title !== null} href={watch(section.step)} />
              {section.passages.map((passage, index) => (
                <PassageText key={index} {...passage} />
              ))}
            </Fragment>
          ))}
        </section>
      ))}
      <p class="tale-end">{over ? msg("The end") : unfinished}</p>
      {pictured && (
        <img src={`api/tables/${table}/web.svg`} alt={msg("The board, as the story leaves it")} />
      )}
      <p class="tale-credit">{credit}</p>
    </article>
  );
}

function Heading({ section, inner, href }: { section: Section; inner: boolean; href: string }) {
  if (!section.title) return null;
  const Tag = inner ? "h3" : "h2";
  return (
    <div class="tale-heading">
      <Tag dir="auto">{section.title}</Tag>
      <a href={href} aria-label={msg("Watch: {title}", { title: section.title })}>
        {msg("Watch")}
      </a>
    </div>
  );
}

export function PassageText({ text, quoted, by }: Passage) {
  if (!quoted) return <p>{text}</p>;
  return (
    <blockquote>
      <p dir="auto">{text}</p>
      {by && (
        <p class="tale-speaker">
          — <bdi>{by}</bdi>
        </p>
      )}
    </blockquote>
  );
}
