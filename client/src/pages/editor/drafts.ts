/** Packs being written. They are kept in this browser, and nowhere else. */

import { inBrowser } from "../../connection/storage";
import type { Doc } from "./document";

const key = (id: string) => `pack:${id}`;

export const draftIds = () => inBrowser.read<string[]>("packs", []);
export const readDraft = (id: string) => inBrowser.read<Doc | null>(key(id), null);

/** The latest to be written comes first. Null deletes it. */
export function writeDraft(id: string, doc: Doc | null): void {
  const others = draftIds().filter((it) => it !== id);
  inBrowser.write(key(id), doc);
  inBrowser.write("packs", doc ? [id, ...others] : others);
}

export function newDraft(doc: Doc): string {
  const id = Date.now().toString(36);
  writeDraft(id, doc);
  return id;
}

/** Another tab may have the same draft open, and neither should write over the other. */
export function watchDraft(id: string, changed: (doc: Doc) => void): () => void {
  const listen = (event: StorageEvent) => {
    const doc = event.key?.endsWith(key(id)) && readDraft(id);
    if (doc) changed(doc);
  };
  addEventListener("storage", listen);
  return () => removeEventListener("storage", listen);
}
