// The jobs: add them in words, change, pause, cancel or run them.

import { Bell } from "lucide-react";
import { useState } from "react";
import { api, bodyOf, change, type Schema, send, showFailure, useDate, useRead } from "../api";
import {
  asValue,
  BareField,
  Button,
  Confirm,
  Field,
  Form,
  focus,
  Loaded,
  toasts,
  type Values,
} from "../design";
import { common, formatInstant } from "../locale";
import { PauseButton, PauseForm } from "./Pause";
import { Reminders } from "./Reminders";
import { Syncs } from "./Syncs";
import { say } from "./words";

/** The list of scheduled jobs, below a field that adds one in words. */
export function Schedule() {
  const read = useRead(["schedule"], () => api.GET("/api/schedule"));
  const [permission, setPermission] = useState(globalThis.Notification?.permission);
  const add = ({ text = "" }: Values) => change(api.POST("/api/schedule", { body: { text } }));
  return (
    <>
      <Form inline draft="new job" adds submit={common.add} onSubmit={add}>
        <BareField
          name="text"
          label={say.newJob}
          placeholder={say.example}
          autoComplete="off"
          required
        />
      </Form>
      <Loaded read={read}>
        {(jobs) => (
          <ul className="rows card">
            {jobs.map((job) => (
              <Job key={job.id} {...job} />
            ))}
          </ul>
        )}
      </Loaded>
      <Reminders />
      <Syncs />
      {permission === "default" && (
        <div className="actions">
          <Button icon={Bell} onClick={() => Notification.requestPermission().then(setPermission)}>
            {say.allow}
          </Button>
        </div>
      )}
    </>
  );
}

function Job(job: Schema["Scheduled"]) {
  const { id, summary, active, paused, at, day, repeat, next_run, last_run } = job;
  const today = useDate();
  const [editing, setEditing] = useState(false);
  const [pausing, setPausing] = useState(false);
  const own = { params: { path: { id } } };
  const save = (body: Values) =>
    change(api.PATCH("/api/schedule/{id}", { ...own, body })).then(() => setEditing(false));
  async function run() {
    await send(api.POST("/api/schedule/{id}/run", own));
    const jobs = await bodyOf(api.GET("/api/schedule"));
    const lacked = jobs.find((job) => job.id === id)?.last_run?.error;
    if (lacked) showFailure(`${say.ranPartly} ${lacked}`);
    else toasts.add({ title: say.ran });
  }
  const cancel = (
    <Confirm
      question={say.stopThis}
      consequence={summary}
      verb={say.stop}
      onClick={() => change(api.DELETE("/api/schedule/{id}", own)).then(() => setEditing(false))}
    >
      {say.stop}
    </Confirm>
  );

  return (
    <li className="row wrapping" aria-label={summary}>
      <div className="grow stack">
        <div>
          {summary}
          <p className="meta">
            {next_run && <span>{say.next(formatInstant(next_run, today))}</span>}
            {last_run && <span>{say.last(formatInstant(last_run.due, today))}</span>}
            {!!last_run?.missed && <span>{say.missed(last_run.missed)}</span>}
            {last_run?.error && <span className="late">{last_run.error}</span>}
          </p>
        </div>
        {editing && (
          <Form
            draft={`job ${id}`}
            about={summary}
            onSubmit={save}
            onCancel={() => setEditing(false)}
            aside={cancel}
          >
            <Field
              label={common.time}
              type="time"
              name="at"
              defaultValue={asValue(at)}
              ref={focus}
              required
            />
            {repeat ? (
              <Field label={say.repeat} name="repeat" defaultValue={repeat} required />
            ) : (
              <Field label={common.day} type="date" name="day" defaultValue={day} required />
            )}
          </Form>
        )}
        {pausing && (
          <PauseForm
            onPause={(body) => change(api.POST("/api/schedule/{id}/pause", { ...own, body }))}
            onClose={() => setPausing(false)}
          />
        )}
      </div>
      {!active && <Button onClick={() => save({})}>{say.turnOn}</Button>}
      {active && !editing && !pausing && (
        <div className="actions tight">
          <Button tone="quiet" onClick={run}>
            {say.runNow}
          </Button>
          {(paused || next_run) && (
            <PauseButton
              paused={paused}
              onPause={() => setPausing(true)}
              onResume={() => change(api.POST("/api/schedule/{id}/resume", own))}
            />
          )}
          <Button onClick={() => setEditing(true)}>{say.change}</Button>
        </div>
      )}
    </li>
  );
}
