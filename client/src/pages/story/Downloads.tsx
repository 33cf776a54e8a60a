import { heldSeats } from "../../connection/heldSeats";
import { request } from "../../connection/http";
import type { Chronicle } from "../../generated/story";
import { msg } from "../../i18n/messages";
import { useAttempt } from "../../ui/hooks";

/** A save needs the seat's token, which a plain link cannot send. */
async function downloadSave(table: string, token: string, name: string): Promise<void> {
  const answer = await request(`api/tables/${table}/save.json`, { token });
  const href = URL.createObjectURL(await answer.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Downloads({ table, chronicle }: { table: string; chronicle: Chronicle }) {
  const { busy, error, attempt } = useAttempt();
  const token = heldSeats()[table]?.token;
  const stem = `${chronicle.game}-${table.slice(0, 6)}`;
  const link = (file: string, label: string) => (
    <a class="button" href={`api/tables/${table}/${file}`} download={`${stem}-${file}`}>
      {label}
    </a>
  );
  return (
    <section class="tale-keep" aria-labelledby="tale-keep">
      <h2 id="tale-keep" class="eyebrow">
        {msg("Download")}
      </h2>
      <div>
        {link("chronicle.html", msg("Page to print"))}
        {link("chronicle.md", msg("Markdown"))}
        {chronicle.pictured && link("web.svg", msg("Picture"))}
        {token && (
          <button
            type="button"
            class="button"
            aria-busy={busy}
            onClick={() => attempt(() => downloadSave(table, token, `${stem}-save.json`))}
          >
            {msg("Save file")}
          </button>
        )}
      </div>
      {error && (
        <p class="warning" role="alert">
          {error.message}
        </p>
      )}
    </section>
  );
}
