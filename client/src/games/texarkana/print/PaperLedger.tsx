import type { LedgerRow } from "../../../generated/texarkana";
import { msg } from "../../kit";
import { CONDITIONS, SCORE_NAMES, sessionName, type View } from "../labels";

const SCORES = Object.keys(SCORE_NAMES) as (keyof typeof SCORE_NAMES)[];
const BLANK = { sessions: 3, rows: 6 };

/** Each session so far, and empty rows for the next. */
export function PaperLedger({ view }: { view: View | null }) {
  const pages = view?.ledger ?? [];
  const toCome = view?.phase === "over" ? 0 : Math.max(1, BLANK.sessions - pages.length);
  const empty = Array<undefined>(BLANK.rows).fill(undefined);
  return (
    <section class="leaf paper-ledger">
      <header>
        <h2>{msg("The Posse Ledger")}</h2>
        <p class="leaf-label">Texarkana</p>
      </header>
      {pages.map((page) => (
        <Rows key={page.session} title={sessionName(page)} rows={page.rows} />
      ))}
      {Array.from({ length: toCome }, (_, ahead) => {
        const title = sessionName({ session: pages.length + ahead + 1, title: "" });
        return <Rows key={title} title={title} rows={empty} />;
      })}
      {!!view?.fallen.length && <Rows title={msg("The fallen")} rows={view.fallen} />}
    </section>
  );
}

function Rows({ title, rows }: { title: string; rows: (LedgerRow | undefined)[] }) {
  const notes = ({ present, condition, injuries }: LedgerRow) =>
    [!present && msg("Absent"), CONDITIONS[condition], ...injuries].filter(Boolean);
  return (
    <table>
      <caption>{title}</caption>
      <thead>
        <tr>
          {[msg("Character"), ...Object.values(SCORE_NAMES), msg("Injuries")].map((column) => (
            <th key={column} scope="col" class="leaf-label">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={place}>
            <td>
              <bdi>{row?.name}</bdi>
            </td>
            {SCORES.map((score) => (
              <td key={score}>{row?.[score]}</td>
            ))}
            <td>
              {row && notes(row).map((note, at) => [at > 0 && " · ", <bdi key={at}>{note}</bdi>])}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
