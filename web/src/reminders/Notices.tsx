// Reminders and nudges whose time has come. Each stays on every device until dealt with on one.

import "./notices.css";
import { useQuery } from "@tanstack/react-query";
import { Bell, X } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { api, bodyOf, change, type Schema, send } from "../api";
import { Button, toasts } from "../design";
import { common, withFrenchSpaces } from "../locale";
import { taskParams } from "../tasks";
import { keepPending, notify, readKeptPending } from "./notifying";
import { say } from "./words";

type Notice = Schema["Notice"];

async function readPending() {
  const pending = await bodyOf(api.POST("/api/notices/pending"));
  keepPending(pending);
  // A browser that refuses to notify still shows them in the page.
  notify(pending).catch(() => {});
  return pending;
}

/** A notification of another channel opens the app on its reminder, even one that was closed. */
async function readLinked(id: string): Promise<Notice | null> {
  const { title, status } = await bodyOf(api.GET("/api/tasks/{id}", taskParams(id)));
  if (status === "done" || status === "cancelled") return null;
  return { key: id, title, body: "", link: "/", task_id: id, late: false, kind: null, buttons: [] };
}

/** The nudge that the address names. It may have been told too long ago to be pending. */
function useLinkedNudge() {
  const [id, setId] = useState(() => new URLSearchParams(location.search).get("nudge"));
  const read = useQuery({
    queryKey: ["linked nudge", id],
    queryFn: () => (id ? bodyOf(api.GET("/api/nudges/{id}", { params: { path: { id } } })) : null),
  });
  const wasShown = useRef(false);
  useEffect(() => {
    if (!id || !read.isSuccess) return;
    if (!wasShown.current) history.replaceState(null, "", location.pathname);
    if (!read.data && !wasShown.current) toasts.add({ title: say.gone });
    if (read.data) wasShown.current = true;
    else setId(null);
  }, [id, read.isSuccess, read.data]);
  return read.data;
}

/** The banners of the reminders that are due, each with buttons to complete, snooze or close it. */
export function Notices() {
  // Any change asks again. A hidden tab hears of none, so it also asks by the clock.
  const read = useQuery({
    queryKey: ["notices"],
    queryFn: readPending,
    refetchInterval: 30_000,
    refetchIntervalInBackground: true,
  });
  // The copy waits for a failure to reach the server, which may have signed this browser out.
  const pending = read.data ?? (read.errorUpdateCount ? readKeptPending() : []);
  const [linkedId, setLinkedId] = useState(() =>
    new URLSearchParams(location.search).get("reminder"),
  );
  const linked = useQuery({
    queryKey: ["linked reminder", linkedId],
    queryFn: () => (linkedId ? readLinked(linkedId) : null),
  });
  const isPending = pending.some((notice) => notice.task_id === linkedId);
  useEffect(() => {
    if (linkedId) history.replaceState(null, "", location.pathname);
    if (isPending) setLinkedId(null);
  }, [linkedId, isPending]);
  const nudge = useLinkedNudge();

  return (
    <div className="notices stack" role="status" aria-label={say.reminders}>
      {pending.map((notice) => (
        <NoticeCard key={notice.task_id ?? notice.key} notice={notice} />
      ))}
      {nudge && !pending.some(({ key }) => key === nudge.key) && <NoticeCard notice={nudge} />}
      {linked.isSuccess && linked.data && !isPending && (
        <NoticeCard notice={linked.data} onDealtWith={() => setLinkedId(null)} />
      )}
    </div>
  );
}

function press({ nudge: id, answer }: Schema["NudgeButton"]) {
  const request = { params: { path: { id } }, body: { answer } };
  return change(api.POST("/api/nudges/{id}/answer", request));
}

function NoticeCard({ notice, onDealtWith }: { notice: Notice; onDealtWith?: () => void }) {
  const { key, title, body, task_id, buttons = [] } = notice;
  const own = { ...taskParams(task_id ?? ""), body: {} };
  const close = () =>
    send(api.POST("/api/notices/dismiss", { body: { key, task_id } })).then(onDealtWith);
  const complete = () => change(api.POST("/api/tasks/{id}/complete", own)).then(onDealtWith);
  const snooze = () => change(api.POST("/api/tasks/{id}/snooze", own)).then(onDealtWith);
  return (
    <div className={task_id ? "card actions reminder" : "card actions"}>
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
          <p className="small soft">{withFrenchSpaces(body)}</p>
        </div>
      )}
      <Button icon={X} tone="quiet" label={common.close} onClick={close} />
      {task_id && (
        <div className="actions">
          <Button onClick={complete}>{say.done}</Button>
          <Button onClick={snooze}>{say.snooze}</Button>
        </div>
      )}
      {buttons.length > 0 && (
        <div className="actions">
          {buttons.map((button) => (
            // The key holds the nudge, so that a button is never reused for another block.
            <Button key={button.answer + button.nudge} onClick={() => press(button)}>
              {button.label}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
