/** The one thing that the story wants of the Dealer next, ready to send. */

import type { ComponentChildren } from "preact";
import {
  awayNote,
  classes,
  msg,
  type Offer,
  plural,
  useDraft,
  useSend,
  useSnapshot,
  useWriting,
} from "../../kit";
import { ActionButtons } from "../controls/ActionButton";
import { called, type View } from "../labels";
import { isVerb, pickOf, useOffers } from "../offers";
import { Call, ROOMY_NAMES, ToRead } from "./Call";
import { Opener } from "./Forms";
import { OneTap } from "./OneTap";
import type { TestFormProps } from "./TestForm";

/** The night's last scene is open, but nothing has been played in it yet. */
export function tooSoonToStop({ scene, screen }: View): boolean {
  return screen?.cue?.verb === "session.end" && scene?.tests === 0;
}

export function Cued(props: TestFormProps & { beside: ComponentChildren }) {
  const { view, offer, beside } = props;
  const draft = useDraft(offer);
  const allow = useOffers().open("intent.allow");
  const [attack] = useOffers().open("attack");
  const [stop] = useOffers().open("session.end");
  const playOn = useOffers().open("session.play_on");
  const gold = !useWriting() && !tooSoonToStop(view);
  if (isVerb(offer, "adventure.test", "attack")) return <Call {...props} />;
  if (isVerb(offer, "intent.test")) {
    const waved = <ActionButtons offers={allow.filter(({ about }) => about === offer.about)} />;
    return <Call {...props} beside={[waved, beside]} />;
  }
  if (isVerb(offer, "session.start")) {
    const story = pickOf(offer, "story")?.options.find(({ id }) => id === draft.picked("story")[0]);
    return (
      <OneTap
        offer={offer}
        beside={beside}
        change={draft.text("recap") ? msg("Edit") : story && msg("Change story")}
      >
        {draft.text("recap") && (
          <p class="cue-note cue-recap" dir="auto">
            {draft.text("recap")}
          </p>
        )}
        <p class="cue-note cue-story">
          <b dir="auto">{[story?.label, draft.text("title")].filter(Boolean).join(" · ")}</b>{" "}
          {story?.preview && <span class="muted">· {story.preview}</span>}
        </p>
        <p class="preview">{offer.preview}</p>
      </OneTap>
    );
  }
  if (isVerb(offer, "adventure.scene", "scene.resume", "campaign.end")) {
    const stopping = stop && <Opener key="stop" offer={stop} />;
    return (
      <OneTap offer={offer} beside={[isVerb(offer, "campaign.end") && stopping, beside]}>
        {draft.text("words") && <ToRead key={offer.id} words={draft.text("words")} />}
      </OneTap>
    );
  }
  if (isVerb(offer, "force_discard")) {
    const name = <bdi>{called(view, draft.picked("who")[0] ?? "")}</bdi>;
    const count = Number(draft.picked("count")[0]);
    const label = plural("{name} discards {count} card", "{name} discards {count} cards", count, {
      name,
    });
    return <OneTap offer={offer} label={label} beside={beside} />;
  }
  if (isVerb(offer, "violence.end")) {
    const again = attack && (
      <Opener key="again" offer={attack}>
        {msg("Keep fighting")}
      </Opener>
    );
    return (
      <OneTap offer={offer} beside={[again, beside]}>
        {offer.preview && <p class="preview">{offer.preview}</p>}
      </OneTap>
    );
  }
  return (
    <div class="tools main-row">
      <Opener offer={offer} primary={gold} />
      {isVerb(offer, "session.end") && <ActionButtons offers={playOn} />}
      {beside}
    </div>
  );
}

/** Who is here tonight. Each tap is a move, so the Woe that the deal names is always true. */
export function Roll({ offer }: { offer: Offer }) {
  const snapshot = useSnapshot();
  const { seats, style } = snapshot;
  const send = useSend();
  const field = pickOf(offer, "present");
  if (!field) return null;
  const here = field.initial;
  const roomy = field.options.length <= ROOMY_NAMES;
  const toggled = (seat: string) =>
    here.includes(seat) ? here.filter((it) => it !== seat) : [...here, seat];
  return (
    <fieldset class="tools roll-call" name="present" aria-label={field.label}>
      {field.options.map(({ id, label, note }) => {
        const present = here.includes(id);
        const seat = seats.find((it) => it.id === id);
        const offline = style !== "post" && !seat?.bot && !seat?.online;
        return (
          <button
            key={id}
            type="button"
            class={classes("button call-name", !present && "muted")}
            value={id}
            aria-pressed={present}
            onClick={() => send(offer, { present: toggled(id) })}
          >
            <bdi>
              {roomy && note !== label
                ? msg("{player} as {name}", { player: note ?? "", name: label })
                : note}
            </bdi>{" "}
            <small>
              {!present ? msg("sits out") : offline ? msg("✓ but offline") : msg("✓ here")}
            </small>
            {seat?.away_until && <small>{awayNote(snapshot, id)}</small>}
          </button>
        );
      })}
    </fieldset>
  );
}
