import { useState } from "preact/hooks";
import { LANGUAGES } from "../../i18n/language";
import { msg } from "../../i18n/messages";
import { Invite } from "../../pages/lobby/Invite";
import { useGameInBrief } from "../../pages/rules/GameInBrief";
import { RuleText } from "../../pages/rules/RuleText";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { LanguageSwitch } from "../../ui/LanguageSwitch";
import { chiming, setChiming } from "../chime";
import { OfferDialog } from "../offers/OfferDialog";
import { setTeaching, teaching } from "../scene/Lesson";
import { useStore } from "../store";
import { AlertsButton } from "./alerts/AlertsButton";
import { Corrections } from "./Corrections";
import { Downloads } from "./Downloads";
import { BoundariesDialog } from "./LinesAndVeils";
import { SeatItems } from "./SeatItems";
import { SeatLinkDialog } from "./SeatLink";
import "./menu.css";

export default function MenuDialog({ onClose }: { onClose: () => void }) {
  const store = useStore();
  const { snapshot, about } = store;
  const { you, table, status } = snapshot;
  const [page, setPage] = useState("");
  const primer = useGameInBrief();

  const asked = store.offer(page);
  if (asked) return <OfferDialog offer={asked} onClose={onClose} />;
  if (page === "correct") return <Corrections onClose={onClose} />;
  if (page === "boundaries") return <BoundariesDialog onClose={onClose} />;
  if (page === "device" && you) return <SeatLinkDialog seat={you} onClose={onClose} />;
  const handed = snapshot.handovers.find((seat) => page === `seat:${seat}`);
  if (handed) return <SeatLinkDialog seat={handed} onClose={onClose} />;
  if (page === "primer" && primer) {
    return (
      <Dialog title={primer.title} onClose={onClose}>
        <RuleText html={primer.html} />
      </Dialog>
    );
  }
  if (page === "invite") {
    return (
      <Dialog title={msg("Invite")} onClose={onClose}>
        <Invite />
      </Dialog>
    );
  }

  const item = (to: string, label: string, refused = false) => (
    <button
      key={to}
      type="button"
      class={classes("button", refused && "refused")}
      onClick={() => setPage(to)}
    >
      {label}
    </button>
  );
  const verbs = (...names: string[]) =>
    names
      .flatMap((name) => store.offer(`table.${name}`) ?? [])
      .map(({ verb, label, refusal }) => item(verb, label, !!refusal));
  const link = (href: string, label: string) => (
    <a class="button" href={href} target="_blank" rel="noopener">
      {label}
    </a>
  );
  const begun = status !== "lobby";
  const byPost = snapshot.style === "post";
  const whileGone = you && (
    <>
      {verbs("away", "order", "cancel_order", "write_ahead")}
      <AlertsButton />
    </>
  );
  return (
    <Dialog title={msg("Menu")} wide onClose={onClose}>
      <div class="menu">
        {byPost && (
          <section>
            <h3 class="eyebrow">{msg("While you are gone")}</h3>
            {whileGone}
          </section>
        )}
        <section>
          <h3 class="eyebrow">{msg("Put something right")}</h3>
          {verbs("undo", "rewind")}
          {you && begun && item("correct", msg("Correct the game"))}
        </section>
        <section>
          <h3 class="eyebrow">{msg("Somebody is missing")}</h3>
          {verbs("skip", "stand_in", "hand_over")}
          {snapshot.handovers.map((seat) =>
            item(
              `seat:${seat}`,
              msg("Get the link to {name}’s seat", { name: store.nameOf(seat) }),
            ),
          )}
        </section>
        <section>
          <h3 class="eyebrow">{msg("This table")}</h3>
          {verbs("end", "title", "style", "turn_seconds")}
          {item("boundaries", msg("Lines and veils"))}
          {item("invite", snapshot.code ? msg("Invite a player") : msg("Invite somebody to watch"))}
          {link(`t/${table}/screen`, msg("Open the shared screen"))}
        </section>
        <section>
          <h3 class="eyebrow">{msg("Rules")}</h3>
          {primer && item("primer", primer.title)}
          {link(`rules/${about.id}`, msg("Read the rules"))}
          {link(`t/${table}/print`, msg("Pages to print"))}
          {you && (
            <button
              type="button"
              class="button"
              onClick={() => setTeaching(about.id, !teaching.value)}
            >
              {teaching.value ? msg("Stop the lessons") : msg("Start the lessons again")}
            </button>
          )}
        </section>
        <section>
          <h3 class="eyebrow">{msg("You")}</h3>
          {!byPost && whileGone}
          {verbs("rename")}
          {you && item("device", msg("Move to another device"))}
          <SeatItems />
          {you && (
            <button type="button" class="button" onClick={() => setChiming(!chiming.value)}>
              {chiming.value ? msg("Stop the chime") : msg("Chime when it is my move")}
            </button>
          )}
          <a class="button" href="./">
            {msg("Go to the home page")}
          </a>
        </section>
        <section>
          <h3 class="eyebrow">{msg("Keep the story")}</h3>
          {begun && <Downloads />}
          {verbs("share_save")}
        </section>
        <section>
          <h3 class="eyebrow">
            {msg(/* Translators: a heading over the ways to end or leave. */ "Finish")}
          </h3>
          {verbs("leave", "delete")}
        </section>
        {LANGUAGES.length > 1 && (
          <section>
            <h3 class="eyebrow">{msg("Your language")}</h3>
            <LanguageSwitch />
          </section>
        )}
      </div>
    </Dialog>
  );
}
