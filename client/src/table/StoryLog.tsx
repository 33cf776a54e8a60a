import { useMemo, useRef } from "preact/hooks";
import type { Entry, Offer, Text } from "../generated/api";
import { msg, term } from "../i18n/messages";
import { RuleLink } from "../pages/rules/RuleLink";
import { classes } from "../ui/classes";
import { useAttempt } from "../ui/hooks";
import { lack } from "./offers/fields";
import { useDraft } from "./offers/hooks";
import { isEnter } from "./offers/TextBox";
import { useStore } from "./store";
import "./story-log.css";

/** Lines of the log. With `cited`, those that a rule caused link to it. */
export function Lines({ entries, cited }: { entries: Entry[]; cited?: boolean }) {
  let place = 0;
  return (
    <ol class="lines">
      {entries.map(({ step, rule, text, tone, by, secret }, index) => {
        place = entries[index - 1]?.step === step ? place + 1 : 0;
        return (
          <li key={`${step}.${place}`} class={`line-${tone}`}>
            {by && <bdi class="line-by">{by}</bdi>}{" "}
            {secret && <span class="tag">{msg("secret")}</span>}{" "}
            <span dir={by ? "auto" : undefined}>{text}</span>{" "}
            {cited && rule && tone === "tally" && (
              <RuleLink rule={rule} skipped>
                {msg("why?")}
              </RuleLink>
            )}
          </li>
        );
      })}
    </ol>
  );
}

export function StoryLog() {
  const store = useStore();
  const { snapshot, live, tab } = store;
  const { log, earlier } = snapshot;
  const { attempt, busy, error } = useAttempt();
  const scroller = useRef<HTMLDivElement>(null);
  const narrate = store.offer("table.narrate");
  const tall = tab.value === "story";
  // A long log is redrawn only when it grows.
  const lines = useMemo(() => <Lines entries={log} cited />, [log]);
  const resize = () => {
    tab.value = tall ? "move" : "story";
  };
  return (
    <section class={classes("story", tall && "story-tall")} aria-label={msg("The story")}>
      <button type="button" class="story-head eyebrow" aria-expanded={tall} onClick={resize}>
        {msg("The story")}{" "}
        <span aria-hidden="true">
          {tall ? term("show the story", "Less") : term("show the story", "More")}
        </span>
      </button>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={scroller} class="story-scroll" tabIndex={0}>
        <div class="stack">
          {earlier && (
            <button
              type="button"
              class="button plain"
              aria-busy={busy}
              onClick={() => attempt(() => live.readEarlier())}
            >
              {msg("Read earlier lines")}
            </button>
          )}
          {error && <p class="warning">{error.message}</p>}
          {lines}
        </div>
      </div>
      {narrate && <Narrate offer={narrate} onSent={() => scroller.current?.scrollTo(0, 0)} />}
    </section>
  );
}

function Narrate({ offer, onSent }: { offer: Offer; onSent: () => void }) {
  const draft = useDraft(offer);
  const field = offer.fields[0] as Text;
  const text = draft.text(field.name);
  const fault = text.trim() && lack(field, text);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (draft.ready && (await draft.send())) onSent();
  };
  return (
    <form class="narrate text-box" data-verb={offer.verb} onSubmit={submit}>
      <textarea
        class="input"
        name={field.name}
        rows={1}
        dir="auto"
        aria-label={field.label}
        placeholder={`${field.label}…`}
        value={text}
        onInput={(event) => draft.set(field.name, event.currentTarget.value)}
        onKeyDown={(event) => isEnter(event) && submit(event)}
      />
      <button type="submit" class="button" aria-busy={draft.sending}>
        {msg("Add")}
      </button>
      {fault && (
        <p class="warning" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
