// The forms of a new event, and of one that is changed. Each saves only what it shows.

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf, type Event } from "../api";
import { Checkbox, Choices, Confirm, Field, Form, Loaded, useDraft, type Values } from "../design";
import { common } from "../locale";
import { taskWords } from "../tasks";
import { CalendarChoice, useDestinations } from "./CalendarChoice";
import { addEvent, type Draft, deleteEvent, draftOf, editEvent, wordsOf } from "./events";
import { followStart } from "./following";
import { readPeople } from "./people";
import { say } from "./words";

/** The form that adds an event, starting from the given days and hours. */
export function NewForm({ given, onClose }: { given: Draft; onClose: () => void }) {
  const [timed, setTimed] = useState(Boolean(given.start));
  const shown = toValues({ ...given, start: given.start ?? "09:00", end: given.end ?? "10:00" });
  const name = `new event ${JSON.stringify(shown)}`;
  const follows = useFollowing(name, shown, timed);

  async function save(values: Values) {
    const { title = "", day = "", last_day, start, end, repeat, location, people = "" } = values;
    const when = { day, start, end, last_day: last_day || null, repeat: repeat || null };
    await addEvent({
      title,
      ...when,
      location,
      people: readPeople(people),
      calendar: values.calendar,
    });
    onClose();
  }

  return (
    <Form draft={name} about={say.newEvent} onSubmit={save}>
      <Field label={common.title} name="title" required wide />
      <CalendarChoice draft={name} />
      {timed && <Hours shown={shown} follows={follows} />}
      <Days shown={shown} follows={follows} />
      <PlaceAndPeople shown={shown} />
      <Field label={taskWords.repeat} name="repeat" placeholder={say.repeatHint} wide />
      <Checkbox checked={!timed} onChange={() => setTimed(!timed)}>
        {say.allDay}
      </Checkbox>
    </Form>
  );
}

/** The form that changes or deletes an event, or the whole series of one that repeats. */
export function EditForm({ occurrence, onClose }: { occurrence: Event; onClose: () => void }) {
  const params = { path: { id: occurrence.id ?? "" }, query: { calendar: occurrence.source } };
  const read = useQuery({
    queryKey: ["event", occurrence.source, occurrence.id],
    queryFn: () => bodyOf(api.GET("/api/calendar/events/{id}", { params })),
    enabled: occurrence.repeats,
    gcTime: 0,
  });
  if (!occurrence.repeats) return <Edit {...{ occurrence, onClose }} />;
  return <Loaded read={read}>{(series) => <Edit {...{ occurrence, series, onClose }} />}</Loaded>;
}

type EditProps = { occurrence: Event; series?: Event; onClose: () => void };

/** A series has its own title and hours, which an occurrence that was changed does not show. */
function Edit({ occurrence, series, onClose }: EditProps) {
  const [whole, setWhole] = useState(false);
  const eventOf = (all: boolean) => (all && series ? series : occurrence);
  const event = eventOf(whole);
  const shown = toValues(draftOf(event));
  // The name stays while the form is open, even if the series gets another hour.
  const [name] = useState(`event ${occurrence.id} ${occurrence.occurrence}`);
  const draft = useDraft(name);
  const follows = useFollowing(name, shown, !event.all_day);
  const isConnected = useDestinations().some(({ name, own }) => !own && name === event.source);

  function applyTo(all: boolean) {
    draft.redirect(occurrence.title, toValues(draftOf(eventOf(all))), shown);
    setWhole(all);
  }

  async function save(values: Values, _: unknown, seen: Values) {
    const { title, day, last_day, start, end, location, people = "", repeat } = values;
    const moved = ["day", "last_day", "start", "end"].some((field) => field in seen);
    // All that is shown of its time is sent, so that what is saved is what was seen.
    const when = {
      day,
      start,
      end,
      last_day: last_day || (event.all_day ? day : undefined),
    };
    // A series shows no days, so only the server can tell on which one it ends.
    const hours = Object.entries({ start, end }).filter(([field]) => field in seen);
    const given = whole ? hours : Object.entries(moved ? when : {}).filter(([, value]) => value);
    const changes = {
      ...("title" in seen && { title }),
      ...("location" in seen && { location }),
      ...("people" in seen && { people: readPeople(people, event.people) }),
      ...(repeat && { repeat }),
      ...Object.fromEntries(given),
    };
    if (Object.keys(changes).length) await editEvent(event, whole, changes, seen);
    onClose();
  }

  async function remove() {
    await draft.save(() => deleteEvent(event, whole));
    onClose();
  }

  const removal = (
    <Confirm
      tone="danger"
      question={whole ? say.deleteSeries : say.deleteEvent}
      consequence={event.title}
      verb={common.delete}
      onClick={remove}
    >
      {common.delete}
    </Confirm>
  );
  return (
    <Form draft={name} about={occurrence.title} onSubmit={save} aside={removal}>
      <Field label={common.title} name="title" defaultValue={shown.title} required wide />
      {isConnected && <p className="soft small wide">{say.inCalendar(event.source)}</p>}
      {series && (
        <Choices
          label={say.applyTo}
          options={{ one: say.thisOne, all: say.wholeSeries }}
          value={whole ? "all" : "one"}
          onChange={(value) => applyTo(value === "all")}
        />
      )}
      {!event.all_day && <Hours shown={shown} follows={follows} />}
      {!whole && <Days shown={shown} follows={follows} />}
      <PlaceAndPeople shown={shown} />
      {(whole || !series) && (
        <Field
          label={series ? say.newRule : taskWords.repeat}
          name="repeat"
          placeholder={say.repeatHint}
          wide
        />
      )}
    </Form>
  );
}

/** Return the end and the last day that follow from what is typed in a form. */
function useFollowing(form: string, shown: Values, timed: boolean) {
  const fields = Object.entries(useDraft(form).fields);
  const typed = Object.fromEntries(fields.map(([name, { text }]) => [name, text]));
  if (timed) return followStart(shown, typed);
  return followStart({ ...shown, start: "", end: "" }, { day: typed.day });
}

type WhenProps = { shown: Values; follows: ReturnType<typeof followStart> };

function Hours({ shown, follows }: WhenProps) {
  return (
    <div className="form">
      <Field label={say.starts} name="start" type="time" defaultValue={shown.start} required />
      <Field
        label={say.ends}
        name="end"
        type="time"
        defaultValue={shown.end}
        follows={follows.end}
        required
      />
    </div>
  );
}

function Days({ shown, follows }: WhenProps) {
  return (
    <div className="form">
      <Field label={common.day} name="day" type="date" defaultValue={shown.day} required />
      <Field
        label={say.lastDay}
        name="last_day"
        type="date"
        defaultValue={shown.last_day}
        follows={follows.last_day}
      />
    </div>
  );
}

function PlaceAndPeople({ shown }: { shown: Values }) {
  return (
    <>
      <Field label={say.place} name="location" defaultValue={shown.location} wide />
      <Field
        label={say.people}
        name="people"
        defaultValue={shown.people}
        placeholder={say.peopleHint}
        wide
      />
    </>
  );
}

function toValues({ event, day, last_day = day, start = "", end = "" }: Draft): Values {
  // Left empty, the last day follows the first.
  return { ...wordsOf(event), day, last_day: last_day === day ? "" : last_day, start, end };
}
