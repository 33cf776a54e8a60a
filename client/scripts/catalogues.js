import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import gettext from "gettext-parser";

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
function offered(file) {
  const { all, done } = read(readFileSync(FOLDER + file, "utf8"));
  return 2 * done.length > all.length;
}

/** A Vite plugin that makes each .po file a module, and lists them: see src/i18n/catalogues.d.ts. */
export const catalogues = {
  name: "catalogues",
  resolveId: (id) => (id === LIST ? `\0${LIST}` : null),
  load(id) {
    if (id !== `\0${LIST}`) return null;
    const loaders = readdirSync(FOLDER)
      .filter((file) => file.endsWith(".po") && offered(file))
      .sort()
      .map((file) => `"${file.slice(0, -3)}": () => import(${JSON.stringify(FOLDER + file)})`);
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
};
