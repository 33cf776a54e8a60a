import { useState } from "preact/hooks";
import { LANGUAGES, language, switchLanguage } from "../i18n/language";
import { msg } from "../i18n/messages";
import { Dialog } from "./Dialog";

/** In that language itself. */
function nameOf(code: string): string {
  const name = new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
  return name.charAt(0).toLocaleUpperCase(code) + name.slice(1);
}

export function LanguageSwitch() {
  return (
    <>
      <div class="row">
        {LANGUAGES.map((code) => (
          <button
            key={code}
            type="button"
            class="button"
            lang={code}
            aria-pressed={code === language.code}
            onClick={() => switchLanguage(code)}
          >
            {nameOf(code)}
          </button>
        ))}
      </div>
      <p class="field-note">
        {msg(
          "Gloaming is written in English. An AI model made the translation, and no native speaker has reviewed it.",
        )}
      </p>
    </>
  );
}

/** For a page's header. It needs no word, since its reader may know none of the page's. */
export function LanguageButton() {
  const [open, setOpen] = useState(false);
  if (LANGUAGES.length < 2) return null;
  return (
    <>
      <button
        type="button"
        class="button plain language-button"
        aria-label={msg("Your language")}
        title={msg("Your language")}
        onClick={() => setOpen(true)}
      >
        <svg viewBox="0 0 24 24" width="22" height="22" aria-hidden="true">
          <circle cx="12" cy="12" r="9.5" />
          <ellipse cx="12" cy="12" rx="4.2" ry="9.5" />
          <path d="M3 9h18M3 15h18" />
        </svg>
      </button>
      {open && (
        <Dialog title={msg("Your language")} onClose={() => setOpen(false)}>
          <div class="stack">
            <LanguageSwitch />
          </div>
        </Dialog>
      )}
    </>
  );
}
