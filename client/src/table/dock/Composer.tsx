import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Offer, Pick, Text } from "../../generated/api";
import { msg, term } from "../../i18n/messages";
import { classes } from "../../ui/classes";
import { lazy } from "../../ui/lazy";
import { lack, picksOf } from "../offers/fields";
import { useDraft } from "../offers/hooks";
import { Suggest, sends } from "../offers/TextBox";
import { awayNote, seatColour } from "../PlayerCard";
import { useStore } from "../store";
import "./composer.css";

const Audience = lazy(() => import("./Audience"));

const NARRATOR = "narrator";
/** Not an option of the offer: it opens the field for any name. */
const ANYONE = "anyone";

interface Props {
  offer: Offer;
  /** Its button is the gold one. */
  main?: boolean;
  focused?: boolean;
  onSent?: () => void;
}

/** Writes a post: who speaks, the words, and whom the scene is handed to. */
export function Composer({ offer, main, focused, onSent }: Props) {
  const { snapshot, drafts, live, game } = useStore();
  const draft = useDraft(offer);
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (focused) box.current?.focus();
  }, [focused]);

  const words = offer.fields.find(({ name }) => name === "text") as Text;
  const [speakers, seats, audience] = ["as", "to", "only"].map((it) =>
    picksOf(offer).find(({ name }) => name === it),
  );
  const text = draft.text("text");
  const whispering = draft.picked("only").length > 0;
  // With a phone's keyboard up, the growing box must not slide under it.
  useLayoutEffect(() => {
    if (box.current?.matches(":focus")) box.current.scrollIntoView({ block: "nearest" });
  }, [text]);
  const [voice = NARRATOR] = draft.picked("as");
  // A new cast proposes a new speaker, unless words are waiting for the old one.
  const cast = `${snapshot.scene?.id} ${speakers?.initial}`;
  const known = useRef(cast);
  useLayoutEffect(() => {
    if ((cast !== known.current && !text) || !draft.picked("as").length) drafts.reset(offer, "as");
    known.current = cast;
  }, [cast, voice]);
  const anyone = offer.fields.find(({ name }) => name === "name") as Text | undefined;
  const [naming, setNaming] = useState(!!draft.text("name"));
  const name = draft.text("name");
  const speaker = naming
    ? name.trim()
    : voice !== NARRATOR && speakers?.options.find(({ id }) => id === voice)?.label;
  // Words that wait keep their speaker, and say so if that speaker has left the scene.
  const begunAs = useRef<{ voice: string; speaker?: string | false }>(undefined);
  if (!text) begunAs.current = undefined;
  else begunAs.current ??= { voice, speaker };
  const gone = !speakers?.options.some(({ id }) => id === begunAs.current?.voice);
  const lost = gone && begunAs.current?.speaker;
  useLayoutEffect(() => {
    if (text && speakers) draft.set("as", [voice]);
  }, [!!text, voice]);
  const narrates = speakers?.initial[0] === NARRATOR;
  // A command that is still there named nobody, so the words may be meant for somebody else.
  const misaddressed = whispering && /^\s*\/\S+\s+\S+\s+\S/.test(text);
  const fault =
    (misaddressed && msg("Choose who can read this from the list, and remove the command.")) ||
    (text.trim() && lack(words, text)) ||
    (anyone && lack(anyone, name));

  const [muse] = snapshot.offers.flatMap((it) => {
    const field = it.fields.find(({ name }) => name === game.postsLike?.[it.verb]);
    return field?.kind === "text" ? [{ offer: it, field }] : [];
  });

  const submit = async (event: Event) => {
    event.preventDefault();
    box.current?.focus();
    if (misaddressed || !draft.ready || !(await draft.send())) return;
    // A player's next post is likely to be the same character's, unless that was a bot's.
    // A narrator goes back to narrating.
    const borrowed = speakers?.options.find(({ id }) => id === voice)?.note;
    if (narrates || borrowed) setNaming(false);
    else {
      if (voice !== speakers?.initial[0]) draft.set("as", [voice]);
      if (name) draft.set("name", name);
    }
    onSent?.();
  };
  const speakAs = (id: string) => {
    begunAs.current = undefined;
    setNaming(id === ANYONE);
    draft.set("name", "");
    draft.set("as", [id === ANYONE ? NARRATOR : id]);
  };
  return (
    <form
      class={classes(
        "composer",
        (text || whispering) && "composer-begun",
        narrates && "composer-narrator",
        whispering && "composer-whisper",
      )}
      style={{ "--seat": seatColour(snapshot.you ?? "") }}
      data-verb={offer.verb}
      onSubmit={submit}
    >
      {speakers && (
        <Select field={speakers} value={naming ? ANYONE : voice} onPick={speakAs}>
          {anyone && <option value={ANYONE}>{msg("Somebody else…")}</option>}
        </Select>
      )}
      {anyone && naming && (
        <input
          class="input"
          name="name"
          dir="auto"
          autocomplete="off"
          aria-label={anyone.label}
          placeholder={msg("Their name")}
          value={name}
          onInput={(event) => draft.set("name", event.currentTarget.value)}
        />
      )}
      {audience && <Audience offer={offer} field={audience} />}
      <textarea
        ref={box}
        class="input"
        name="text"
        rows={1}
        dir="auto"
        aria-label={words.label}
        placeholder={
          whispering
            ? msg("Whisper…")
            : speaker
              ? msg("Speak or act as {name}…", { name: speaker })
              : msg("Tell what happens…")
        }
        value={text}
        onInput={(event) => {
          const { value } = event.currentTarget;
          draft.set("text", value);
          // A slash may begin a whisper command.
          if (!whispering && /^\s*[^\s/]/.test(value)) live.chatter.typed();
        }}
        onKeyDown={(event) => sends(event) && submit(event)}
      />
      {muse && !whispering && <Suggest offer={offer} field={words} from={muse} />}
      {seats && (!whispering || draft.picked("to").length > 0) && (
        <Select
          field={seats}
          value={draft.picked("to")[0] ?? ""}
          onPick={(id) => draft.set("to", id ? [id] : [])}
          spell={(name, seat) =>
            [msg("{name} replies next", { name }), awayNote(snapshot, seat)]
              .filter(Boolean)
              .join(" · ")
          }
        >
          <option value="">{msg("Anyone may reply")}</option>
        </Select>
      )}
      <button type="submit" class={classes("button", main && "primary")} aria-busy={draft.sending}>
        {whispering ? term("send a whisper", "Whisper") : term("send a post", "Post")}
      </button>
      {lost && (
        <p class="warning" role="status">
          {msg("You began this as “{name}”, whom you no longer play.", { name: lost })}
        </p>
      )}
      {fault && (
        <p class="warning" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

function Select(props: {
  field: Pick;
  value: string;
  onPick: (id: string) => void;
  spell?: (label: string, id: string) => string;
  children: ComponentChildren;
}) {
  const { field, value, onPick, spell, children } = props;
  return (
    <select
      class="input"
      name={field.name}
      aria-label={field.label}
      value={value}
      onChange={(event) => onPick(event.currentTarget.value)}
    >
      {field.options.map(({ id, label, note }) => (
        <option key={id} value={id}>
          {spell?.(label, id) ?? [label, note].filter(Boolean).join(" · ")}
        </option>
      ))}
      {children}
    </select>
  );
}
