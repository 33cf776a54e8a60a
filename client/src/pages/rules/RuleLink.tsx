import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { rulebookOf } from "../../connection/http";
import type { Refusal, Rule } from "../../generated/api";
import { msg } from "../../i18n/messages";
import { useStore } from "../../table/store";
import { Dialog } from "../../ui/Dialog";
import { useLoaded } from "../../ui/hooks";
import { RuleText } from "./RuleText";

export function useRule(key: string | null | undefined): { value?: Rule; error?: Error } {
  const { about } = useStore();
  const { value, error } = useLoaded(() => rulebookOf(about.id), `${about.id}/${key}`);
  const rules = value?.chapters.flatMap((chapter) => chapter.rules);
  return { value: rules?.find((rule) => rule.key === key), error };
}

interface Props {
  rule: string;
  children?: ComponentChildren;
  /** Tab passes over it, where there are too many such links to go through. */
  skipped?: boolean;
}

/** Shows a rule over the table, so that nobody has to leave the game to read it. */
export function RuleLink({ rule, children, skipped }: Props) {
  const { about } = useStore();
  const [shown, setShown] = useState(false);
  const address = `rules/${about.id}#${rule}`;
  const show = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    setShown(true);
  };
  return (
    <>
      <a class="rule-link" href={address} tabIndex={skipped ? -1 : undefined} onClick={show}>
        {children ?? msg("See the rule")}
      </a>
      {shown && <RuleDialog ruleKey={rule} address={address} onClose={() => setShown(false)} />}
    </>
  );
}

function RuleDialog(props: { ruleKey: string; address: string; onClose: () => void }) {
  const { about } = useStore();
  const { value: rule, error } = useRule(props.ruleKey);
  return (
    <Dialog title={rule?.title ?? msg("The rule")} onClose={props.onClose}>
      {error && <p class="warning">{error.message}</p>}
      {rule && <RuleText html={rule.html} />}
      {rule && <p class="muted">{about.origins[rule.origin]}</p>}
      <a href={props.address} target="_blank" rel="noopener">
        {msg("Open the rulebook in a new tab")}
      </a>
    </Dialog>
  );
}

/** Why not, with a link to the rule that says so. */
export function RefusalReason({ refusal }: { refusal: Refusal }) {
  return (
    <div class="why">
      {refusal.message} {refusal.rule && <RuleLink rule={refusal.rule} />}
    </div>
  );
}
