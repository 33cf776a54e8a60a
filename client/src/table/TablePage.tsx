import { useEffect, useState } from "preact/hooks";
import { backUp, heldSeats, hold, sitDown } from "../connection/heldSeats";
import { Lobby } from "../pages/lobby/Lobby";
import { TakeASeat } from "../pages/lobby/TakeASeat";
import { Announcer } from "./Announcer";
import { Layout } from "./Layout";
import { useStore } from "./store";
import { TableProvider } from "./TableProvider";

export default function TablePage({ id }: { id: string }) {
  const [held] = useState(() => heldSeats()[id]);
  return (
    <TableProvider table={id} token={held?.asked ? undefined : held?.token}>
      <Table />
    </TableProvider>
  );
}

function Table() {
  const { snapshot, live } = useStore();
  const { table, game, status, seats, you, code } = snapshot;
  const [watching, setWatching] = useState(!code);
  const names = seats.map(({ name }) => name);
  useEffect(() => {
    const { token } = live;
    if (token) hold(table, { token, game, names, status, visited: Date.now() });
  }, [status, names.join("\n")]);

  useEffect(() => {
    if (live.token) backUp(table);
  }, []);
  const asked = you ? undefined : heldSeats()[table]?.asked;
  const letIn = seats.some(({ id }) => id === asked);
  useEffect(() => {
    const token = heldSeats()[table]?.token;
    if (letIn && token) sitDown({ table, token });
  }, [letIn]);

  // The invitation stays when the table closes under it, to say why.
  if (!you && !letIn && !watching) return <TakeASeat onWatch={() => setWatching(true)} />;
  return (
    <>
      {status === "lobby" ? <Lobby /> : <Layout />}
      <Announcer />
    </>
  );
}
