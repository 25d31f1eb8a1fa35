// The reminders that are still to ring, each of which can be paused.

import { useState } from "react";
import { api, change, type Schema, useDate, useRead } from "../api";
import { Section } from "../design";
import { formatInstant } from "../locale";
import { PauseButton, PauseForm } from "./Pause";
import { say } from "./words";

/** The list of reminders. With none, it shows nothing. */
export function Reminders() {
  const { data } = useRead(["reminders"], () => api.GET("/api/reminders"));
  if (!data?.length) return null;
  return (
    <Section title={say.reminders}>
      <ul className="rows card">
        {data.map((reminder) => (
          <Reminder key={reminder.id} {...reminder} />
        ))}
      </ul>
    </Section>
  );
}

function Reminder({ id, summary, next_ring, paused }: Schema["ComingReminder"]) {
  const today = useDate();
  const [pausing, setPausing] = useState(false);
  const own = { params: { path: { id } } };
  return (
    <li className="row wrapping" aria-label={summary}>
      <div className="grow stack">
        <div>
          {summary}
          <p className="meta">{next_ring && say.next(formatInstant(next_ring, today))}</p>
        </div>
        {pausing && (
          <PauseForm
            onPause={(body) => change(api.POST("/api/tasks/{id}/pause", { ...own, body }))}
            onClose={() => setPausing(false)}
          />
        )}
      </div>
      {!pausing && (
        <PauseButton
          paused={paused}
          onPause={() => setPausing(true)}
          onResume={() => change(api.POST("/api/tasks/{id}/resume", own))}
        />
      )}
    </li>
  );
}
