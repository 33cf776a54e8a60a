// Shows pushed alerts. It handles no fetch, so it never stands between a page and the server.

self.addEventListener("install", () => self.skipWaiting());

// Each is shown even if the table is open: nobody may be looking at that tab.
self.addEventListener("push", (event) => {
  const { title, body, page, seat } = event.data.json();
  const shown = self.registration.showNotification(title, {
    body,
    icon: "icon-192.png",
    // A seat's newest alert replaces its last, and still makes a sound.
    tag: `${page}/${seat}`,
    renotify: true,
    data: new URL(page, self.registration.scope).href,
  });
  event.waitUntil(shown);
});

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});

async function show(address) {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const tab = tabs.find((it) => it.url.split(/[?#]/)[0] === address);
  return tab ? tab.focus() : self.clients.openWindow(address);
}
