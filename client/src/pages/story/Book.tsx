import { useLayoutEffect } from "preact/hooks";
import type { Book } from "../../generated/story";

/** The server draws the chronicle, for this page and the download alike, and escapes its words. */
export function BookPages({ book: { html, css } }: { book: Book }) {
  useLayoutEffect(() => {
    // The Content-Security-Policy allows no <style>.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [sheet];
    return () => {
      document.adoptedStyleSheets = [];
    };
  }, [css]);
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}
