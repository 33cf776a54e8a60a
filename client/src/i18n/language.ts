/** The page's language. English is in the code, and any other is a `locales/<language>.po`. */
import CATALOGUES from "virtual:catalogues";
import { inBrowser } from "../connection/storage";

export interface Catalogue {
  /** Each message's forms, by gettext's key: the English, after the context and U+0004 if any. */
  messages: Record<string, string[]>;
  /** Which form a number takes. */
  formOf(count: number): number;
}

export const LANGUAGES = ["en", ...Object.keys(CATALOGUES)];

const codeOf = (locale: string) => locale.toLowerCase().split(/[-_@]/)[0] as string;

/** `locale` adds the reader's region to `code`, for dates and numbers: "es-MX". */
export const language: { code: string; locale: string; catalogue?: Catalogue } = {
  code: "en",
  locale: "en",
};

/** The one last chosen here, or the browser's first that we have. Pages load after it. */
export async function loadLanguage(): Promise<void> {
  const wanted = [String(inBrowser.read("language", "")), ...navigator.languages];
  const code = wanted.map(codeOf).find((it) => LANGUAGES.includes(it)) ?? "en";
  const tag = navigator.languages.find((it) => codeOf(it) === code) ?? code;
  // A browser may report a tag that Intl would refuse, such as "en-US@posix".
  const locale = new Intl.Locale(tag.replace("_", "-").split("@")[0] as string).baseName;
  Object.assign(language, { code, locale, catalogue: (await CATALOGUES[code]?.())?.default });
  document.documentElement.lang = code;
}

/** Modules keep the messages that they made as they loaded, so the page starts afresh. */
export function switchLanguage(code: string): void {
  inBrowser.write("language", code);
  location.reload();
}

/** Asks a route for this language. English needs no asking. */
export function inLanguage(path: string): string {
  if (language.code === "en") return path;
  return `${path}${path.includes("?") ? "&" : "?"}lang=${language.code}`;
}
