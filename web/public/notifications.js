// In the service worker: what a notification's buttons do, even once the app's tab has closed.

self.addEventListener("notificationclick", (event) => {
  const { link, task_id, person = "" } = event.notification.data;
  const open = () => self.clients.openWindow(link);
  const act = () =>
    fetch(`/api/tasks/${task_id}/${event.action}`, {
      method: "POST",
      headers: { "Content-Type": "application/json", "Tenu-Person": person },
      body: "{}",
    }).then((response) => response.ok || open(), open);
  event.notification.close();
  event.waitUntil(event.action ? act() : open());
});
