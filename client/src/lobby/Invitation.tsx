import { api } from "../connection/http";
import { heldSeats, rememberName, sitDown, usualName } from "../connection/seats";
import { Cover } from "../home/Cover";
import { useSitting } from "../table/sitting";
import type { Seated } from "../types/api";
import { Page } from "../ui/Page";
import { Entry, RequestForm } from "../ui/RequestForm";
import { listed } from "../ui/words";

export function Invitation({ onWatch }: { onWatch: () => void }) {
  const { about, snapshot } = useSitting();
  const { table, seats } = snapshot;
  const join = async ({ name = "" }) => {
    // Another tab may have sat down meanwhile, and one browser holds one seat.
    const token = heldSeats()[table]?.token;
    rememberName(name);
    await sitDown(
      token ? { table, token } : await api<Seated>(`tables/${table}/seats`, { body: { name } }),
    );
  };
  return (
    <Page title={`Join ${about.title}`}>
      <div class="slip stack">
        <Cover game={about.id} />
        <div>
          <p class="eyebrow">You are invited to play</p>
          <h1>{about.title}</h1>
        </div>
        <p>{about.blurb}</p>
        <p class="muted">
          At the table: {listed(seats.map(({ name, bot }) => (bot ? `${name} (a bot)` : name)))}.
          You need not know the rules.
        </p>
        <RequestForm action="Take a seat" onSend={join}>
          <Entry name="name" label="Your name" initial={usualName()} />
        </RequestForm>
        <button type="button" class="button plain" onClick={onWatch}>
          Just watch
        </button>
      </div>
    </Page>
  );
}
