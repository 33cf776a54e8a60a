/** Safari clears a site's storage after a week without a visit, but not a cookie from its server. */

import type { Kept } from "../generated/api";
import { addressOf } from "./http";

function post(path: string, body?: Kept): Promise<Response> {
  return fetch(addressOf(path), {
    method: "POST",
    headers: { "Gloaming-Page": "1" },
    body: JSON.stringify(body),
    // It is often sent just as the page is left.
    keepalive: true,
  });
}

/** With no tokens, it removes the cookie. A failure is made good at the next visit to the table. */
export function keepInCookie(table: string, kept: Kept): Promise<unknown> {
  return post(`api/kept/${table}`, kept).catch(() => {});
}

export async function readCookies(): Promise<Record<string, Kept> | undefined> {
  const answer = await post("api/kept").catch(() => undefined);
  return answer?.ok ? answer.json() : undefined;
}
