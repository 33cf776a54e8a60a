import { useState } from "preact/hooks";
import { forget, heldSeats } from "../../connection/heldSeats";
import type { About } from "../../generated/api";
import { formatDate, listed } from "../../i18n/format";
import { msg } from "../../i18n/messages";
import { Dialog } from "../../ui/Dialog";

const FEW = 4;
const STATES: Record<string, string> = { lobby: msg("In the lobby"), over: msg("Finished") };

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
      <h2 class="eyebrow">{msg("Your tables")}</h2>
      <ul class="shelf">
        {tables.slice(0, all ? undefined : FEW).map(([table, { game, names, status, visited }]) => (
          <li key={table} data-game={game}>
            <a href={`t/${table}`}>
              <b>{games.find(({ id }) => id === game)?.title ?? msg("A table")}</b>{" "}
              <span class="field-note">
                {STATES[status ?? ""] ?? msg("In play")} · {formatDate(visited ?? 0)}
              </span>
              <span class="tables-names muted">{listed(names ?? [])}</span>
            </a>
            <button type="button" class="button plain" onClick={() => setDoomed(table)}>
              {msg("Forget")}
            </button>
          </li>
        ))}
      </ul>
      {!all && tables.length > FEW && (
        <button type="button" class="button plain" onClick={() => setAll(true)}>
          {msg("Show all {count}", { count: tables.length })}
        </button>
      )}
      {doomed && (
        <Dialog title={msg("Forget this table?")} onClose={() => setDoomed(undefined)}>
          <p>
            {msg(
              "The table stays as it is, but this browser gives up its seat. To play there again, the others would have to hand it back to you.",
            )}
          </p>
          <button type="button" class="button primary" onClick={confirm}>
            {msg("Forget it")}
          </button>
        </Dialog>
      )}
    </section>
  );
}
