/** This browser's one push subscription, which all of its tables share. */

import { addressOf } from "../../../connection/http";
import { msg } from "../../../i18n/messages";

const blocked = () =>
  msg(
    "Notifications are blocked for this site. Allow them in the browser’s settings, then come back here.",
  );

/** Why this browser cannot be pushed to, if it cannot. */
export function whyNoPush(): string | undefined {
  if (!isSecureContext) {
    return msg("This page is plain http, and browsers take alerts only over https.");
  }
  if ("serviceWorker" in navigator && "PushManager" in window && "Notification" in window) {
    return Notification.permission === "denied" ? blocked() : undefined;
  }
  // An iPad says that it is a Mac.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0
    ? msg(
        "An iPhone or iPad takes alerts only once this page is installed. Get your seat key, then tap Share and Add to Home Screen. Open it from there, enter the key, and come back here.",
      )
    : msg("This browser cannot take alerts. A private window often cannot.");
}

async function subscription(): Promise<PushSubscription | null | undefined> {
  if (whyNoPush()) return null;
  const worker = await navigator.serviceWorker.getRegistration(addressOf("./"));
  return worker?.pushManager.getSubscription();
}

/** What the server calls this browser, if it has subscribed. */
export async function thisDevice(): Promise<string | undefined> {
  const held = await subscription().catch(() => null);
  if (!held) return undefined;
  const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(held.endpoint));
  return Array.from(new Uint8Array(hash), (it) => it.toString(16).padStart(2, "0")).join("");
}

export async function unsubscribe(): Promise<void> {
  await (await subscription())?.unsubscribe();
}

/** Call it straight from a click: Safari asks for permission only then. */
export async function subscribe(serverKey: () => Promise<string>): Promise<PushSubscriptionJSON> {
  const permission = await Notification.requestPermission();
  if (permission === "denied") throw new Error(blocked());
  if (permission !== "granted") throw new Error(msg("Alerts need your permission. Try again."));
  const key = atob((await serverKey()).replaceAll("-", "+").replaceAll("_", "/"));
  try {
    await navigator.serviceWorker.register(addressOf("sw.js"));
    const { pushManager } = await navigator.serviceWorker.ready;
    // A server with a new database has a new key.
    const held = (await pushManager.getSubscription())?.options.applicationServerKey;
    if (held && String.fromCharCode(...new Uint8Array(held)) !== key) await unsubscribe();
    const applicationServerKey = Uint8Array.from(key, (it) => it.charCodeAt(0));
    return (await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey })).toJSON();
  } catch {
    throw new Error(
      msg("This browser could not reach its push service. Its settings may have push turned off."),
    );
  }
}
