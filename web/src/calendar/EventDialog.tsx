// Create, change or delete an event. One of a subscribed calendar can only be read.

import type { Event } from "../api";
import { Dialog } from "../design";
import { longDay } from "../locale";
import { EditForm, NewForm } from "./EventForms";
import { type Draft, wordsOf } from "./events";
import { say } from "./words";

type Props = { draft: Draft; onClose: () => void };

/** The dialog of an event: a form if it is new or editable, and its times otherwise. */
export function EventDialog({ draft, onClose }: Props) {
  const { event } = draft;
  return (
    <Dialog title={event?.title ?? say.newEvent} onClose={onClose}>
      {!event && <NewForm given={draft} onClose={onClose} />}
      {event?.editable && <EditForm occurrence={event} onClose={onClose} />}
      {event && !event.editable && <Facts draft={draft} event={event} />}
    </Dialog>
  );
}

function Facts({ draft, event }: { draft: Draft; event: Event }) {
  const { day, last_day = day, start, end } = draft;
  const { location, people } = wordsOf(event);
  const from = [longDay(day), start].filter(Boolean).join(", ");
  const to = [last_day !== day && longDay(last_day), end].filter(Boolean).join(", ");
  return (
    <>
      <p>{to ? `${from} – ${to}` : from}</p>
      {location && <p>{location}</p>}
      {people && <p>{say.withPeople(people)}</p>}
      <p className="soft">{say.readOnly(event.source)}</p>
    </>
  );
}
