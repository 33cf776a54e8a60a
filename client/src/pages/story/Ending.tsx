import { useRef } from "preact/hooks";
import { coverOf } from "../../games/Cover";
import type { Chronicle } from "../../generated/story";
import { listed } from "../../i18n/format";
import { msg } from "../../i18n/messages";
import { useLoaded } from "../../ui/hooks";
import { drawEnding, fated } from "./drawEnding";
import { saveFile } from "./saveFile";

interface Props {
  table: string;
  chronicle: Chronicle;
  /** The start of a download's name. */
  stem: string;
}

export function Ending({ table, chronicle, stem }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  // Made beforehand, since a phone shares only within the tap itself.
  const { value: file, error } = useLoaded(async () => {
    const drawn = canvas.current as HTMLCanvasElement;
    const art = chronicle.pictured ? `api/tables/${table}/web.svg` : coverOf(chronicle.game);
    await drawEnding(drawn, chronicle, art);
    const png = await new Promise<Blob | null>((done) => drawn.toBlob(done));
    if (location.hash === "#ending") drawn.scrollIntoView();
    return png && new File([png], `${stem}-ending.png`, { type: png.type });
  }, table);
  const fates = fated(chronicle).map(({ name, fate }) => msg("{name}: {fate}", { name, fate }));
  const shown = [chronicle.title, chronicle.verdict, ...fates].filter(Boolean);
  const shared = file && { files: [file], title: chronicle.title };
  return (
    <section class="tale-ending" id="ending" aria-label={msg("The ending, as a picture")}>
      <canvas ref={canvas} role="img" aria-label={listed(shown)} />
      {error && (
        <p class="warning" role="alert">
          {msg("The picture could not be drawn. Reload the page to try again.")}
        </p>
      )}
      {shared && (
        <div class="row">
          <button type="button" class="button primary" onClick={() => saveFile(file)}>
            {msg("Save the picture")}
          </button>
          {navigator.canShare?.(shared) && (
            // Closing the sheet without choosing counts as a failure.
            <button
              type="button"
              class="button"
              onClick={() => navigator.share(shared).catch(() => {})}
            >
              {msg("Share it")}
            </button>
          )}
        </div>
      )}
    </section>
  );
}
