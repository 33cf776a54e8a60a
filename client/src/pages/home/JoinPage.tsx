import { addressOf, api } from "../../connection/http";
import type { Found } from "../../generated/api";
import { msg } from "../../i18n/messages";
import { useLoaded } from "../../ui/hooks";
import { Problem, Waiting } from "../../ui/Page";
import { RequestForm, TextInput } from "../../ui/RequestForm";
import { enterWithKey } from "./KeyPage";

/** A code has 6 letters and a key 24, so a slip in either is still told for what it is. */
const LONGEST_CODE = 12;

const lettersOf = (typed: string) => typed.replace(/[^a-z0-9]/gi, "");

async function addressFor(code: string): Promise<string> {
  const { table } = await api<Found>(`codes/${lettersOf(code) || "-"}?watch=1`);
  return addressOf(`t/${table}`);
}

export function CodeForm() {
  const go = async ({ code = "" }) => {
    // A key may be pasted as its link.
    const typed = lettersOf(code.slice(code.indexOf("#") + 1));
    if (typed.length > LONGEST_CODE) await enterWithKey(typed);
    else location.assign(await addressFor(typed));
  };
  return (
    <RequestForm action={msg("Join")} onSend={go}>
      <TextInput name="code" label={msg("Join code or seat key")} />
    </RequestForm>
  );
}

export default function JoinPage({ id }: { id: string }) {
  const { error } = useLoaded(async () =>
    location.replace(await addressFor(decodeURIComponent(id))),
  );
  if (!error) return <Waiting />;
  return (
    <Problem title={msg("That code opens no table")} message={error.message}>
      <CodeForm />
    </Problem>
  );
}
