// Create, change or delete an event. One of a subscribed calendar can only be read.

import { useState } from "react";
import type { Event } from "../api/types";
import { Confirm, Dialog } from "../design/Dialog";
import { Checkbox, changedValues, Field, Form, type Values } from "../design/Form";
import { Choices } from "../design/Page";
import { common } from "../locale/common";
import { longDay } from "../locale/time";
import { say as tasks } from "../tasks/words";
import { addEvent, type Draft, deleteEvent, editEvent } from "./events";
import { say } from "./words";

type Props = { draft: Draft; onClose: () => void };

export function EventDialog({ draft, onClose }: Props) {
  const { event } = draft;
  return (
    <Dialog title={event?.title ?? say.newEvent} onClose={onClose}>
      {event && !event.editable ? (
        <Facts draft={draft} event={event} />
      ) : (
        <EventForm draft={draft} onClose={onClose} />
      )}
    </Dialog>
  );
}

function Facts({
  draft: { day, last_day = day, start, end },
  event,
}: {
  draft: Draft;
  event: Event;
}) {
  const from = [longDay(day), start].filter(Boolean).join(", ");
  const to = [last_day !== day && longDay(last_day), end].filter(Boolean).join(", ");
  return (
    <>
      <p>{to ? `${from} – ${to}` : from}</p>
      <p className="soft">{say.readOnly(event.source)}</p>
    </>
  );
}

function EventForm({ draft: { event, ...given }, onClose }: Props) {
  const [timed, setTimed] = useState(Boolean(given.start));
  const [series, setSeries] = useState(false);
  // Left empty, the last day follows the first.
  if (given.last_day === given.day) given.last_day = undefined;

  function save(values: Values) {
    const { title = "", day = "", last_day, start, end, repeat } = values;
    if (!event) {
      return addEvent({
        title,
        day,
        start,
        end,
        last_day: last_day || null,
        repeat: repeat || null,
      }).then(onClose);
    }
    const changed = changedValues(values, { ...given, title: event.title });
    // Given a start alone, the server would keep the length, and so move the end that is shown.
    const moved = Object.keys(changed).some((name) => name !== "title");
    const until = series ? {} : { last_day: last_day || (timed ? null : day) };
    return editEvent(event, series, moved ? { ...changed, end, ...until } : changed).then(onClose);
  }

  const remove = event && (
    <Confirm
      tone="danger"
      question={series ? say.deleteSeries : say.deleteEvent}
      consequence={event.title}
      verb={common.delete}
      onClick={() => deleteEvent(event, series).then(onClose)}
    >
      {common.delete}
    </Confirm>
  );
  return (
    <Form onSubmit={save} aside={remove}>
      <Field label={common.title} name="title" defaultValue={event?.title} required wide />
      {event?.repeats && (
        <Choices
          label={say.applyTo}
          options={{ one: say.thisOne, all: say.wholeSeries }}
          value={series ? "all" : "one"}
          onChange={(value) => setSeries(value === "all")}
        />
      )}
      {timed && (
        <div className="form">
          <Field
            label={say.starts}
            name="start"
            type="time"
            defaultValue={given.start ?? "09:00"}
            required
          />
          <Field
            label={say.ends}
            name="end"
            type="time"
            defaultValue={given.end ?? "10:00"}
            required
          />
        </div>
      )}
      <fieldset className="form" disabled={series}>
        <Field label={common.day} name="day" type="date" defaultValue={given.day} required />
        <Field label={say.lastDay} name="last_day" type="date" defaultValue={given.last_day} />
      </fieldset>
      {!event && <Field label={tasks.repeat} name="repeat" placeholder={tasks.repeatHint} wide />}
      {!event && (
        <Checkbox checked={!timed} onChange={() => setTimed(!timed)}>
          {say.allDay}
        </Checkbox>
      )}
    </Form>
  );
}
