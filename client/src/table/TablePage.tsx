import { useEffect, useState } from "preact/hooks";
import { heldSeats, hold } from "../connection/seats";
import { Invitation } from "../lobby/Invitation";
import { Lobby } from "../lobby/Lobby";
import { Announcer } from "./Announcer";
import { Connected } from "./Connected";
import { Frame } from "./Frame";
import { useSitting } from "./sitting";

export default function TablePage({ id }: { id: string }) {
  const [token] = useState(() => heldSeats()[id]?.token);
  return (
    <Connected table={id} token={token}>
      <Table />
    </Connected>
  );
}

function Table() {
  const { snapshot, live } = useSitting();
  const { table, game, status, seats, you, code } = snapshot;
  const [watching, setWatching] = useState(!code);
  const names = seats.map(({ name }) => name);
  useEffect(() => {
    const { token } = live;
    if (token) hold(table, { token, game, names, status, visited: Date.now() });
  }, [status, names.join("\n")]);

  if (!you && code && !watching) return <Invitation onWatch={() => setWatching(true)} />;
  return (
    <>
      {status === "lobby" ? <Lobby /> : <Frame />}
      <Announcer />
    </>
  );
}
