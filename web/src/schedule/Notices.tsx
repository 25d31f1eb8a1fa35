// Reminders whose time has come. Each stays, even across a reload, until it is dealt with.

import "./schedule.css";
import { useQuery } from "@tanstack/react-query";
import { Bell, X } from "lucide-react";
import { useEffect } from "react";
import { change, showFailure } from "../api/changes";
import { answer, api } from "../api/client";
import type { Schema } from "../api/types";
import { Button } from "../design/Button";
import { common } from "../locale/common";
import { locale } from "../locale/locale";
import { createStore } from "../store";
import { onTask } from "../tasks/links";
import { say } from "./words";

type Notice = Schema["Notice"];
const shown = createStore<Notice[]>([]);
const stored = () => `notices ${locale.user}`;

function keep(notices: Notice[]) {
  shown.set(notices);
  localStorage.setItem(stored(), JSON.stringify(notices));
}

function add(fresh: Notice[]) {
  const ids = fresh.map(({ task_id, key }) => task_id ?? key);
  keep([...shown.get().filter(({ task_id, key }) => !ids.includes(task_id ?? key)), ...fresh]);
}

async function claim() {
  const fresh = await answer(api.POST("/api/notices/claim"));
  if (fresh.length) add(fresh);
  if (globalThis.Notification?.permission !== "granted") return null;
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const notice of fresh) {
    const buttons = [
      { action: "complete", title: say.done },
      { action: "snooze", title: say.snooze },
    ];
    const options = { body: notice.body, tag: notice.key, data: notice };
    const withButtons = { ...options, actions: notice.task_id ? buttons : [] };
    if (worker?.active) await worker.showNotification(notice.title, withButtons);
    else new Notification(notice.title, options);
  }
  return null;
}

/** A notification of another channel opens the app on its reminder. */
async function openLinked() {
  const id = new URLSearchParams(location.search).get("reminder");
  if (!id) return;
  history.replaceState(null, "", location.pathname);
  const { title } = await answer(api.GET("/api/tasks/{id}", onTask(id)));
  add([{ key: id, title, body: "", link: "/", task_id: id, late: false }]);
}

export function Notices() {
  // Any change asks again. A hidden tab hears of none, so it also asks by the clock.
  useQuery({
    queryKey: ["notices"],
    queryFn: claim,
    refetchInterval: 30_000,
    refetchIntervalInBackground: true,
  });
  useEffect(() => {
    const read = () => shown.set(JSON.parse(localStorage.getItem(stored()) ?? "[]"));
    read();
    openLinked().catch(showFailure);
    window.addEventListener("storage", read);
    return () => window.removeEventListener("storage", read);
  }, []);

  return (
    <div className="notices stack" role="status" aria-label={say.reminders}>
      {shown.use().map(({ key, title, body, task_id }) => {
        const close = () => keep(shown.get().filter((each) => each.key !== key));
        const own = { ...onTask(task_id ?? ""), body: {} };
        return (
          <div key={key} className="card actions">
            <Bell />
            {body.includes("\n") ? (
              <details className="grow">
                <summary>
                  <strong>{title}</strong>
                </summary>
                <p className="small soft as-typed">{body}</p>
              </details>
            ) : (
              <div className="grow">
                <strong>{title}</strong>
                <p className="small soft">{body}</p>
              </div>
            )}
            <Button icon={X} tone="quiet" label={common.close} onClick={close} />
            {task_id && (
              <div className="actions">
                <Button
                  onClick={() => change(api.POST("/api/tasks/{id}/complete", own)).then(close)}
                >
                  {say.done}
                </Button>
                <Button onClick={() => change(api.POST("/api/tasks/{id}/snooze", own)).then(close)}>
                  {say.snooze}
                </Button>
              </div>
            )}
          </div>
        );
      })}
    </div>
  );
}
