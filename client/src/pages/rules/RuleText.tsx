import "./rule-text.css";

/** Only for the rulebook's HTML, which the server makes from our Markdown. Never a player's text. */
export function RuleText({ html }: { html: string }) {
  const inRulebook = html.replaceAll(
    'href="#',
    `href="rules/${document.documentElement.dataset.game}#`,
  );
  return <div class="prose" dangerouslySetInnerHTML={{ __html: inRulebook }} />;
}
