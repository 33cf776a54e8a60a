// Usage: players.mjs PORT TABLES WARM_UP MOVES
// A table makes its next move once all its seats have heard the last, as Gloaming's driver does.
import { createRequire } from "node:module";
import { SEATS, trivialGame } from "./game.mjs";

process.env.NODE_ENV = "production";
const require = createRequire(import.meta.url);
const { Client } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");

const [port, tables, warmUp, moves] = process.argv.slice(2).map(Number);
const game = trivialGame({});
const socketOpts = { transports: ["websocket"], forceNew: true };

function reach(client, count) {
  return new Promise((resolve) => {
    const stop = client.subscribe((state) => {
      if (state?.G.count >= count) {
        queueMicrotask(() => stop());
        resolve();
      }
    });
  });
}

async function sit(table) {
  const seats = [];
  for (let seat = 0; seat < SEATS; seat++) {
    const client = Client({
      game,
      numPlayers: SEATS,
      matchID: `table-${table}`,
      playerID: `${seat}`,
      debug: false,
      multiplayer: SocketIO({ server: `127.0.0.1:${port}`, socketOpts }),
    });
    client.start();
    await reach(client, 0);
    seats.push(client);
  }
  return seats;
}

async function play(seats, from, to) {
  for (let count = from; count < to; count++) {
    seats[count % SEATS].moves.count();
    await Promise.all(seats.map((client) => reach(client, count + 1)));
  }
}

setTimeout(() => process.exit(1), 200_000);
const seated = await Promise.all(Array.from({ length: tables }, (_, table) => sit(table)));
await Promise.all(seated.map((seats) => play(seats, 0, warmUp)));
console.log("warm");
await Promise.all(seated.map((seats) => play(seats, warmUp, warmUp + moves)));
console.log("done");
process.exit(0);
