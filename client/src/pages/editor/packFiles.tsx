/** A pack's file, on its way in or out. The lobby and the table's menu use these too. */

import { useRef } from "preact/hooks";
import { api } from "../../connection/http";
import type { CheckedPack } from "../../generated/packs";
import { msg } from "../../i18n/messages";
import { useAttempt } from "../../ui/hooks";
import { saveFile } from "../story/saveFile";

/** The server reads the bytes, so that a file reads the same here as anywhere else. */
export const readPack = (file: Blob) => api<CheckedPack>("packs/read", { body: file });

export function savePack(title: string, text: string): void {
  const name =
    title
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("-") ?? "pack";
  saveFile(new File([text], `${name}.toml`, { type: "application/toml" }));
}

export function PackPicker(props: { label: string; onRead: (pack: CheckedPack) => unknown }) {
  const picker = useRef<HTMLInputElement>(null);
  const { attempt, busy, error } = useAttempt();
  const picked = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (file) attempt(async () => props.onRead(await readPack(file)));
    // So that the same file, once mended, can be picked again.
    input.value = "";
  };
  return (
    <>
      <button type="button" class="button" aria-busy={busy} onClick={() => picker.current?.click()}>
        {props.label}
      </button>
      <input
        ref={picker}
        type="file"
        name="pack"
        hidden
        aria-label={msg("A pack’s file")}
        onChange={(event) => picked(event.currentTarget)}
      />
      {error && (
        <div class="warning stack" role="alert">
          {error.message.split("\n").map((cause) => (
            <p key={cause}>{cause}</p>
          ))}
        </div>
      )}
    </>
  );
}
