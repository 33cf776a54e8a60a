import gettext from "gettext-parser";

/** A Vite plugin that makes each .po file a module: the `Catalogue` of src/i18n/language.ts. */
export const catalogues = {
  name: "catalogues",
  transform(source, id) {
    if (!id.endsWith(".po")) return null;
    const { headers, translations } = gettext.po.parse(source);
    // Gettext gives the rule as C, which with only these characters is JavaScript too.
    const rule = /\bplural=([n\d\s()<>=!&|?:%]+);?$/.exec(headers["Plural-Forms"] ?? "")?.[1];
    if (!rule) this.error("It needs a Plural-Forms header.");
    const messages = Object.values(translations)
      .flatMap(Object.values)
      .filter(({ msgid, comments }) => msgid && !comments?.flag?.includes("fuzzy"))
      .map(({ msgctxt, msgid, msgstr }) => [msgctxt ? `${msgctxt}\u0004${msgid}` : msgid, msgstr]);
    const json = JSON.stringify(Object.fromEntries(messages));
    const code = `export default { messages: ${json}, formOf: (n) => Number(${rule}) };`;
    return { code, map: null, moduleType: "js" };
  },
};
