import { useEffect, useState } from "preact/hooks";
import type { LiveTable } from "../../connection/liveTable";
import { type AnyGame, loadGame } from "../../games/registry";
import { nextUp, personAt } from "./turns";

export interface Turn {
  /** Who should have the device. */
  next?: LiveTable;
  /** They have no move to make, but secrets to read. */
  reading?: boolean;
  /** The scene is played aloud, around the public table. */
  middle?: boolean;
}

/** How the device goes round: to whoever has secrets to read, and then to whoever must move. */
export function useRound(common: LiveTable, seats: LiveTable[]) {
  const id = common.snapshot.value?.game;
  const [game, setGame] = useState<AnyGame>();
  const [read] = useState(() => new Set<string>());
  useEffect(() => {
    // The table loads the game too, and says so if it cannot.
    if (id) loadGame(id).then(setGame, () => {});
  }, [id]);

  const readers = (live: LiveTable) => {
    const { view, status } = live.snapshot.value ?? {};
    return view && status === "playing" ? game?.readers?.(view) : undefined;
  };
  const mark = (seat: LiveTable, live: LiveTable) =>
    `${live.snapshot.value?.scene?.id}:${personAt(seat)?.id}`;
  return {
    playing: (seat: LiveTable) => !!readers(seat),
    markRead(seat: LiveTable) {
      if (readers(seat)) read.add(mark(seat, seat));
    },
    turn(from?: LiveTable): Turn {
      const live = from ?? common;
      const { style, vote } = live.snapshot.value ?? {};
      const ids = vote ? undefined : readers(live);
      const reader = seats.find(
        (seat) => ids?.includes(personAt(seat)?.id ?? "") && !read.has(mark(seat, live)),
      );
      if (reader) return { next: reader, reading: true };
      return ids && style === "aloud" ? { middle: true } : { next: nextUp(seats, from) };
    },
  };
}
