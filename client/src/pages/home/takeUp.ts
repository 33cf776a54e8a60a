import { heldSeats, shareDevice, tokensOf } from "../../connection/heldSeats";
import { api } from "../../connection/http";
import type { Glances, Seated } from "../../generated/api";

/** Takes up a seat from a link or a key. Any other seat held at that table stays on the device. */
export async function takeUp({ table, seat, token }: Seated): Promise<never> {
  const held = tokensOf(heldSeats()[table]);
  const body = { tables: { [table]: held } };
  const glances = held.length ? await api<Glances>("glances", { body }).catch(() => {}) : undefined;
  const seats = glances?.tables[table]?.seats;
  const others = held.filter((it, place) => it !== token && seats?.[place] !== null);
  return shareDevice(table, seats?.includes(seat) ? others : [...others, token]);
}
