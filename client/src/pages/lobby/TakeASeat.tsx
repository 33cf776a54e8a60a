import { heldSeats, rememberName, sitDown, usualName } from "../../connection/heldSeats";
import { api } from "../../connection/http";
import { Cover } from "../../games/Cover";
import type { Seated } from "../../generated/api";
import { useStore } from "../../table/store";
import { listed } from "../../ui/classes";
import { Page } from "../../ui/Page";
import { RequestForm, TextInput } from "../../ui/RequestForm";

export function TakeASeat({ onWatch }: { onWatch: () => void }) {
  const { about, snapshot } = useStore();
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
          <TextInput name="name" label="Your name" initial={usualName()} />
        </RequestForm>
        <button type="button" class="button plain" onClick={onWatch}>
          Just watch
        </button>
      </div>
    </Page>
  );
}
