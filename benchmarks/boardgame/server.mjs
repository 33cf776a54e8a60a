// Reads a game's state from standard input, serves it, and prints its port.
// Given a folder, it keeps its games there, and otherwise in memory.
import { createRequire } from "node:module";
import { json } from "node:stream/consumers";
import { trivialGame } from "./game.mjs";

process.env.NODE_ENV = "production";
const { FlatFile, Server } = createRequire(import.meta.url)("boardgame.io/server");

const { app, db } = Server({
  games: [trivialGame(await json(process.stdin))],
  origins: [],
  db: process.argv[2] && new FlatFile({ dir: process.argv[2] }),
});
// Its own `run` can only listen on every interface.
await db.connect();
const listener = app.server.listen(0, "127.0.0.1", () => {
  console.log(JSON.stringify({ port: listener.address().port }));
});
