/** The page's language. English is in the code, and any other is a `locales/<language>.po`. */

export interface Catalogue {
  /** Each message's forms, by gettext's key: the English, after the context and U+0004 if any. */
  messages: Record<string, string[]>;
  /** Which form a number takes. */
  formOf(count: number): number;
}

const CATALOGUES = import.meta.glob<Catalogue>("../../locales/*.po", { import: "default" });
const loaderOf = (code: string) => CATALOGUES[`../../locales/${code}.po`];
const codeOf = (locale: string) => locale.split("-")[0] as string;

/** `locale` adds the reader's region to `code`, for dates and numbers: "es-MX". */
export const language: { code: string; locale: string; catalogue?: Catalogue } = {
  code: "en",
  locale: "en",
};

/** Takes the first of these locales that we have. It must finish before a page's modules load. */
export async function chooseLanguage(wanted: readonly string[]): Promise<void> {
  const found = wanted.find((it) => codeOf(it) === "en" || loaderOf(codeOf(it))) ?? "en";
  // A browser may report a tag that Intl would refuse, such as "en-US@posix".
  const locale = new Intl.Locale(found.split("@")[0] as string).baseName;
  const code = codeOf(locale);
  Object.assign(language, { code, locale, catalogue: await loaderOf(code)?.() });
  document.documentElement.lang = code;
}
