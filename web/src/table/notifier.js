// A service worker that caches nothing. Phones show a notification only through one, and it leads back to the table.
self.addEventListener("notificationclick", (event) => {
  const address = event.notification.data;
  event.notification.close();
  event.waitUntil(
    self.clients
      .matchAll({ type: "window", includeUncontrolled: true })
      .then((tabs) => tabs.find(({ url }) => url === address)?.focus() ?? self.clients.openWindow(address)),
  );
});
