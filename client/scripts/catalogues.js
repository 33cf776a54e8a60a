import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import gettext from "gettext-parser";
import { notices } from "./notices.js";

const FOLDER = fileURLToPath(new URL("../locales/", import.meta.url));
const LIST = "virtual:catalogues";

function read(source) {
  const { headers, translations } = gettext.po.parse(source);
  const all = Object.values(translations)
    .flatMap(Object.values)
    .filter(({ msgid }) => msgid);
  const done = all.filter(
    (it) => it.msgstr.every(Boolean) && !it.comments?.flag?.includes("fuzzy"),
  );
  return { headers, all, done };
}

/** As on the server, a language is offered once it is half translated. */
function offered() {
  return readdirSync(FOLDER)
    .filter((file) => file.endsWith(".po"))
    .sort()
    .map((file) => ({ code: file.slice(0, -3), ...read(readFileSync(FOLDER + file, "utf8")) }))
    .filter(({ all, done }) => 2 * done.length > all.length);
}

const translated = (done, english) =>
  done.find((it) => it.msgid === english && !it.msgctxt)?.msgstr[0];
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

/** A Vite plugin that makes each .po file a module, and lists them: see src/i18n/catalogues.d.ts. */
export const catalogues = {
  name: "catalogues",
  resolveId: (id) => (id === LIST ? `\0${LIST}` : null),
  load(id) {
    if (id !== `\0${LIST}`) return null;
    const loaders = offered().map(
      ({ code }) => `"${code}": () => import(${JSON.stringify(`${FOLDER}${code}.po`)})`,
    );
    return `export default { ${loaders.join(", ")} };`;
  },
  transform(source, id) {
    if (!id.endsWith(".po")) return null;
    const { headers, done } = read(source);
    // Gettext gives the rule as C, which with only these characters is JavaScript too.
    const rule = /\bplural=([n\d\s()<>=!&|?:%]+);?$/.exec(headers["Plural-Forms"] ?? "")?.[1];
    if (!rule) this.error("It needs a Plural-Forms header.");
    const keyOf = ({ msgctxt, msgid }) => (msgctxt ? `${msgctxt}\u0004${msgid}` : msgid);
    const json = JSON.stringify(Object.fromEntries(done.map((it) => [keyOf(it), it.msgstr])));
    const code = `export default { messages: ${json}, formOf: (n) => Number(${rule}) };`;
    return { code, map: null, moduleType: "js" };
  },
  /** With no script to choose a language, <noscript> has its one line in all of them. */
  transformIndexHtml(html) {
    const languages = offered();
    const [english] = notices(html.slice(html.indexOf("<noscript>")));
    const lines = languages.map(({ code, done }) => {
      const line = translated(done, english);
      return line ? `<p lang="${code}">${escaped(line)}</p>` : "";
    });
    return html
      .replace("</noscript>", (end) => lines.join("") + end)
      .replace('id="too-old"', `$& data-languages="${languages.map((it) => it.code).join(" ")}"`);
  },
  /** For public/too-old.js. */
  generateBundle() {
    for (const { code, done } of offered()) {
      const source = JSON.stringify(notices().map((it) => translated(done, it) ?? it));
      this.emitFile({ type: "asset", fileName: `too-old.${code}.json`, source });
    }
  },
};
