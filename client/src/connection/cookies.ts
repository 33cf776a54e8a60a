/** Safari clears a site's storage after a week without a visit, but not a cookie from its server. */

import type { Kept } from "../generated/api";
import { addressOf } from "./http";

/** A failure is made good at the next visit. */
function post<T>(path: string, body?: Kept): Promise<T | undefined> {
  return fetch(addressOf(path), {
    method: "POST",
    headers: { "Gloaming-Page": "1" },
    body: JSON.stringify(body),
    // It is often sent just as the page is left.
    keepalive: true,
  })
    .then(async (answer) => {
      const read = await answer.json();
      return answer.ok ? read : undefined;
    })
    .catch(() => undefined);
}

/** With no tokens, it removes the cookie. */
export const keepInCookie = (table: string, kept: Kept) => post(`api/kept/${table}`, kept);
export const readCookies = () => post<Record<string, Kept>>("api/kept");
