import { useId, useState } from "preact/hooks";
import type { Offer, Text } from "../../generated/api";
import { msg, term } from "../../i18n/messages";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import { useStore } from "../store";
import { lengthOf } from "./fields";
import { useDraft } from "./hooks";
import { useSuggestions } from "./useSuggestions";

/** A field that holds more than this is for paragraphs, so Enter starts a new line in it. */
const LONGEST_LINE = 300;
const LONGEST_PLACEHOLDER = 50;

/** The Enter that confirms a candidate belongs to the input method. Safari tells so by keyCode. */
export function isEnter(event: KeyboardEvent): boolean {
  return event.key === "Enter" && !event.shiftKey && !event.isComposing && event.keyCode !== 229;
}

/** In a post, a keyboard's Enter sends. A touch screen has no Shift+Enter, so there it breaks a line. */
export function sends(event: KeyboardEvent): boolean {
  const touch = matchMedia("(pointer: coarse)").matches;
  return isEnter(event) && (!touch || event.ctrlKey || event.metaKey);
}

/** Moves on to the form's next text field, or from the last one, sends it. */
function goOn(box: HTMLTextAreaElement): void {
  const boxes = [...(box.form?.querySelectorAll("textarea") ?? [])];
  const next = boxes[boxes.indexOf(box) + 1];
  if (next) next.focus();
  else box.form?.requestSubmit();
}

export function TextBox({ offer, field }: { offer: Offer; field: Text }) {
  const draft = useDraft(offer);
  const id = useId();
  const text = draft.text(field.name);
  const length = lengthOf(text);
  // A brief hint goes inside its box, which leaves a phone a line more of the story.
  const inside = (field.hint ?? "").length <= LONGEST_PLACEHOLDER;
  const onKeyDown = (event: KeyboardEvent) => {
    if (!isEnter(event) || event.ctrlKey || event.metaKey || field.max > LONGEST_LINE) return;
    event.preventDefault();
    goOn(event.currentTarget as HTMLTextAreaElement);
  };
  return (
    <div class="field">
      <div class="field-head">
        <label class="field-label" for={id}>
          {field.label}
        </label>
        {field.min === 0 && <span class="field-note">{msg("optional")}</span>}
        {length > field.max * 0.75 && (
          <span class={classes("field-note field-count", length > field.max && "warning")}>
            {term("characters typed", "{length} of {max}", { length, max: field.max })}
          </span>
        )}
      </div>
      <div class="text-box">
        <textarea
          id={id}
          name={field.name}
          class={classes("input", field.min > 0 && "written")}
          rows={1}
          dir="auto"
          value={text}
          placeholder={(inside && field.hint) || undefined}
          aria-required={field.min > 0}
          aria-invalid={length > field.max}
          aria-describedby={field.hint && !inside ? `${id}-hint` : undefined}
          onInput={(event) => draft.set(field.name, event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
        {field.ideas && <Suggest offer={offer} field={field} />}
      </div>
      {field.hint && !inside && (
        <p class="field-note" id={`${id}-hint`}>
          {field.hint}
        </p>
      )}
    </div>
  );
}

interface Place {
  offer: Offer;
  field: Text;
}

/**
 * Deals suggestions without repeating one. Beside the player's own words, it only shows them.
 * They are the field's own, unless it borrows them `from` another.
 */
export function Suggest({ offer, field, from = { offer, field } }: Place & { from?: Place }) {
  const store = useStore();
  const { drafts, notice } = store;
  const [busy, setBusy] = useState(false);
  const draft = useDraft(offer);
  const [dealt, setDealt] = useState<string[]>([]);
  const [beside, setBeside] = useState(false);
  const [own, setOwn] = useState("");
  const text = draft.text(field.name);
  const suggested = dealt.includes(text);
  const typed = !suggested && !!text.trim() && text !== field.initial;
  const latest = dealt.at(-1);
  const take = (idea: string) => {
    if (!suggested) setOwn(text);
    draft.set(field.name, idea);
  };

  const suggestions = useSuggestions(from.offer, from.field);
  // Asking while the pointer is on its way makes the press feel instant. But a call to a language
  // model counts against the table's share, so that waits for the press.
  const prepare = () => store.snapshot.model || suggestions().catch(() => {});

  const suggest = async () => {
    const all = (await suggestions()).filter((idea) => lengthOf(idea) <= field.max);
    const idea =
      all.find((it) => it !== text && !dealt.includes(it)) ??
      all[(all.indexOf(latest ?? "") + 1) % all.length];
    if (!idea) throw new Error(msg("There are no more suggestions for this."));
    // The player may have begun typing while the answer was on its way.
    const keep = typed || drafts.value(offer, field) !== text;
    setDealt([...dealt, idea]);
    setBeside(keep);
    if (!keep) take(idea);
  };
  const failed = ({ message }: Error) => {
    notice.value = { rule: null, message };
  };
  const press = async () => {
    if (busy) return;
    setBusy(store.snapshot.model);
    await suggest().catch(failed);
    setBusy(false);
  };

  return (
    <>
      <button
        type="button"
        class={classes("button suggest", typed && "suggest-beside")}
        aria-label={
          from.field === field
            ? msg("Suggest: {field}", { field: field.label })
            : msg("Suggest a line")
        }
        onPointerMove={prepare}
        onFocus={prepare}
        aria-busy={busy}
        onClick={press}
      >
        <Icon name="spark" />
        <span>{msg("Suggest")}</span>
      </button>
      <span class="unseen" aria-live="polite">
        {latest}
      </span>
      {beside && typed && latest && (
        <p class="idea">
          <i dir="auto">{latest}</i>
          <button type="button" class="button" onClick={() => take(latest)}>
            {msg("Use this instead")}
          </button>
        </p>
      )}
      {suggested && own.trim() && (
        <button type="button" class="button plain" onClick={() => draft.set(field.name, own)}>
          {msg("Restore my text")}
        </button>
      )}
    </>
  );
}
