import { addressOf, api } from "../../connection/http";
import type { Found } from "../../generated/api";
import { msg } from "../../i18n/messages";
import { useLoaded } from "../../ui/hooks";
import { Problem, Waiting } from "../../ui/Page";
import { RequestForm, TextInput } from "../../ui/RequestForm";

async function addressFor(code: string): Promise<string> {
  const { table } = await api<Found>(`codes/${code.replace(/[^a-z0-9]/gi, "") || "-"}`);
  return addressOf(`t/${table}`);
}

export function CodeForm() {
  return (
    <RequestForm
      action={msg("Join")}
      onSend={async ({ code = "" }) => location.assign(await addressFor(code))}
    >
      <TextInput name="code" label={msg("Join code")} />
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
