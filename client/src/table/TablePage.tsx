import { useEffect, useState } from "preact/hooks";
import { heldSeats, hold } from "../connection/heldSeats";
import { Lobby } from "../pages/lobby/Lobby";
import { TakeASeat } from "../pages/lobby/TakeASeat";
import { Announcer } from "./Announcer";
import { Layout } from "./Layout";
import { useStore } from "./store";
import { TableProvider } from "./TableProvider";

export default function TablePage({ id }: { id: string }) {
  const [token] = useState(() => heldSeats()[id]?.token);
  return (
    <TableProvider table={id} token={token}>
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

  if (!you && code && !watching) return <TakeASeat onWatch={() => setWatching(true)} />;
  return (
    <>
      {status === "lobby" ? <Lobby /> : <Layout />}
      <Announcer />
    </>
  );
}
