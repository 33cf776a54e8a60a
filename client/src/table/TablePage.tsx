import { useEffect, useState } from "preact/hooks";
import { backUp, heldSeats, hold, sitDown, tokensOf } from "../connection/heldSeats";
import { Lobby } from "../pages/lobby/Lobby";
import { TakeASeat } from "../pages/lobby/TakeASeat";
import { useLoaded } from "../ui/hooks";
import { Waiting } from "../ui/Page";
import { Announcer } from "./Announcer";
import { Layout } from "./Layout";
import { useStore } from "./store";
import { TableProvider } from "./TableProvider";

export default function TablePage({ id }: { id: string }) {
  const [held] = useState(() => heldSeats()[id]);
  const tokens = tokensOf(held);
  const shared = tokens.length > 1;
  const { value, error } = useLoaded(async () => {
    if (held) backUp(id);
    return shared ? import("../pages/device/SharedDevice") : undefined;
  });
  if (error) throw error;
  if (shared) return value ? <value.default table={id} tokens={tokens} /> : <Waiting />;
  return (
    <TableProvider table={id} token={held?.asked ? undefined : held?.token}>
      <Table />
    </TableProvider>
  );
}

/** With `watch`, a spectator is not invited to sit down. */
export function Table({ watch = false }: { watch?: boolean }) {
  const { table, game, status, seats, you, code } = useStore().snapshot;
  const [watching, setWatching] = useState(watch || !code);
  const names = seats.map(({ name }) => name);
  const letIn = !you && seats.some(({ id }) => id === heldSeats()[table]?.asked);
  useEffect(() => {
    const token = heldSeats()[table]?.token;
    if (token) hold(table, { token, game, names, status, visited: Date.now() });
    if (token && letIn) sitDown({ table, token });
  }, [status, names.join("\n")]);

  // The invitation stays when the table closes under it, to say why.
  if (!you && !letIn && !watching) return <TakeASeat onWatch={() => setWatching(true)} />;
  return (
    <>
      {status === "lobby" ? <Lobby /> : <Layout />}
      <Announcer />
    </>
  );
}
