import { readFileSync } from "node:fs";

/** The messages in index.html, which are for browsers that cannot run the client. */
export function notices(html = readFileSync(new URL("../index.html", import.meta.url), "utf8")) {
  return [...html.matchAll(/ data-message>([^<]+)</g)].map((it) =>
    it[1].trim().replace(/\s+/g, " "),
  );
}
