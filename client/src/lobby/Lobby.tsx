import { BoundaryList } from "../group/Boundaries";
import { MenuButton } from "../group/Menu";
import { AskButton } from "../group/OfferDialog";
import { OfferButton } from "../offers/OfferButton";
import { Primer } from "../rules/Primer";
import { Banners, Notice } from "../table/Banners";
import { useSitting } from "../table/sitting";
import { Page } from "../ui/Page";
import { HouseRules } from "./HouseRules";
import { Invite } from "./Invite";
import { Seats } from "./Seats";
import "./lobby.css";

export function Lobby() {
  const sitting = useSitting();
  const { about, snapshot } = sitting;
  const start = sitting.offer("table.start");
  // The host has friends to fetch. A guest has just been fetched, and has time to read.
  const hosting = snapshot.seats.some(({ id, host }) => host && id === snapshot.you);
  const invite = (
    <section class="box stack">
      <h2>Invite</h2>
      <Invite />
    </section>
  );
  const tools = (
    <>
      <a class="button plain" href={`rules/${about.id}`} target="_blank" rel="noopener">
        Rules
      </a>
      <MenuButton />
    </>
  );
  return (
    <Page tools={tools}>
      <Banners />
      <div class="lobby-head">
        <div>
          <h1>{about.title}</h1>
          <p class="muted">{about.blurb}</p>
        </div>
        <div class="lobby-start">
          <p>{snapshot.prompt.title}</p>
          {start && <OfferButton offer={start} class="primary" />}
          {!snapshot.you && snapshot.code && (
            <a class="button" href={`t/${snapshot.table}`}>
              Take a seat
            </a>
          )}
        </div>
      </div>
      <div class="lobby" data-step={snapshot.step}>
        <div class="stack">
          {hosting ? invite : <Primer />}
          <section class="box stack">
            <h2>At the table</h2>
            <Seats />
          </section>
        </div>
        <div class="stack">
          <section class="box stack">
            <h2>Lines and veils</h2>
            <BoundaryList />
            <AskButton verb="table.boundary" />
          </section>
          {hosting && <Primer />}
          {about.house_rules.length > 0 && (
            <section class="box stack">
              <h2>House rules</h2>
              <HouseRules />
            </section>
          )}
          {!hosting && invite}
        </div>
      </div>
      <Notice floating />
    </Page>
  );
}
