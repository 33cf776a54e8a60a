import { useState } from "preact/hooks";
import { api } from "../../connection/http";
import type { Offer } from "../../generated/api";
import { msg } from "../../i18n/messages";
import { Invite } from "../../pages/lobby/Invite";
import { useGameInBrief } from "../../pages/rules/GameInBrief";
import { RuleText } from "../../pages/rules/RuleText";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { setTeaching, teaching } from "../Lesson";
import { formKey } from "../offers/drafts";
import { OfferDialog } from "../offers/OfferDialog";
import { useStore } from "../store";
import { Downloads } from "./Downloads";
import { BoundariesDialog } from "./LinesAndVeils";
import { SeatLinkDialog } from "./SeatLink";
import "./menu.css";

export function MenuButton() {
  const [shown, setShown] = useState(false);
  return (
    <>
      <button type="button" class="button plain" onClick={() => setShown(true)}>
        {msg("Menu")}
      </button>
      {shown && <Menu onClose={() => setShown(false)} />}
    </>
  );
}

function Menu({ onClose }: { onClose: () => void }) {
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
  return (
    <Dialog title={msg("Menu")} wide onClose={onClose}>
      <div class="menu">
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
          {item("boundaries", msg("Lines and veils"))}
          {item("invite", snapshot.code ? msg("Invite a player") : msg("Invite somebody to watch"))}
          {link(`t/${table}/screen`, msg("Open the shared screen"))}
          {primer && item("primer", primer.title)}
          {link(`rules/${about.id}`, msg("Read the rules"))}
        </section>
        <section>
          <h3 class="eyebrow">{msg("You")}</h3>
          {verbs("rename")}
          {you && item("device", msg("Move to another device"))}
          {you && (
            <button
              type="button"
              class="button"
              onClick={() => setTeaching(about.id, !teaching.value)}
            >
              {teaching.value ? msg("Stop the lessons") : msg("Start the lessons again")}
            </button>
          )}
          <a class="button" href="./">
            {msg("Go to the home page")}
          </a>
        </section>
        <section>
          <h3 class="eyebrow">{msg("Keep the story")}</h3>
          {begun && <Downloads />}
          {!snapshot.savable && verbs("share_save")}
        </section>
        <section>
          <h3 class="eyebrow">{msg("Finish")}</h3>
          {verbs("end", "leave", "delete")}
        </section>
      </div>
    </Dialog>
  );
}

/** Fetched on demand, and again as play goes on, so that the options stay true. */
function Corrections({ onClose }: { onClose: () => void }) {
  const { live, snapshot } = useStore();
  const [chosen, setChosen] = useState<string>();
  const [offers, setOffers] = useState<Offer[]>();
  const { error } = useLoaded(
    () => api<Offer[]>(`tables/${live.table}/corrections`, { token: live.token }).then(setOffers),
    `${snapshot.step}`,
  );
  const offer = offers?.find((it) => formKey(it) === chosen);
  if (offer) return <OfferDialog offer={offer} onClose={onClose} />;
  const leads = snapshot.seats.some(({ id, lead }) => lead && id === snapshot.you);
  return (
    <Dialog title={msg("Correct the game")} onClose={onClose}>
      <p class="muted">
        {leads
          ? msg("The group outranks the software. Every correction is logged for all to see.")
          : msg(
              "The group outranks the software. Every correction is logged for all to see, and the table must agree to it.",
            )}
      </p>
      {error && <p class="warning">{error.message}</p>}
      {offers?.length === 0 && <p>{msg("There is nothing that you can correct just now.")}</p>}
      {offers?.map((it) => (
        <button
          key={formKey(it)}
          type="button"
          class={classes("button", it.refusal && "refused")}
          onClick={() => setChosen(formKey(it))}
        >
          {it.label}
        </button>
      ))}
    </Dialog>
  );
}
