import { useState } from "preact/hooks";
import { forget, heldSeats } from "../../connection/heldSeats";
import type { About } from "../../generated/api";
import { listed } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";

const FEW = 4;
const STATES: Record<string, string> = { lobby: "In the lobby", over: "Finished" };

export function YourTables({ games }: { games: About[] }) {
  const [doomed, setDoomed] = useState<string>();
  const [all, setAll] = useState(false);
  const tables = Object.entries(heldSeats()).sort(
    ([, a], [, b]) => (b.visited ?? 0) - (a.visited ?? 0),
  );
  if (!tables.length) return null;
  const confirm = () => {
    if (doomed) forget(doomed);
    setDoomed(undefined);
  };
  return (
    <section class="tables">
      <h2 class="eyebrow">Your tables</h2>
      <ul class="shelf">
        {tables.slice(0, all ? undefined : FEW).map(([table, { game, names, status, visited }]) => (
          <li key={table} data-game={game}>
            <a href={`t/${table}`}>
              <b>{games.find(({ id }) => id === game)?.title ?? "A table"}</b>{" "}
              <span class="field-note">
                {STATES[status ?? ""] ?? "In play"} ·{" "}
                {new Date(visited ?? 0).toLocaleDateString(undefined, { dateStyle: "medium" })}
              </span>
              <span class="tables-names muted">{listed(names ?? [])}</span>
            </a>
            <button type="button" class="button plain" onClick={() => setDoomed(table)}>
              Forget
            </button>
          </li>
        ))}
      </ul>
      {!all && tables.length > FEW && (
        <button type="button" class="button plain" onClick={() => setAll(true)}>
          Show all {tables.length}
        </button>
      )}
      {doomed && (
        <Dialog title="Forget this table?" onClose={() => setDoomed(undefined)}>
          <p>
            The table stays as it is, but this browser gives up its seat. To play there again, the
            others would have to hand it back to you.
          </p>
          <button type="button" class="button primary" onClick={confirm}>
            Forget it
          </button>
        </Dialog>
      )}
    </section>
  );
}
