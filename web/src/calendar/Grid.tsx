// A week as a grid or a list. It is given wall times as if in UTC, so no zone can shift them.

import "@fullcalendar/react/skeleton.css";
import "@fullcalendar/react/themes/classic/theme.css";
import FullCalendar, { type EventApi } from "@fullcalendar/react";
import interaction from "@fullcalendar/react/interaction";
import list from "@fullcalendar/react/list";
import en from "@fullcalendar/react/locales/en-gb";
import fr from "@fullcalendar/react/locales/fr";
import classic from "@fullcalendar/react/themes/classic";
import timeGrid from "@fullcalendar/react/timegrid";
import { useMemo } from "react";
import { type Event, showFailure, useToday } from "../api";
import { addDays, locale, wallClock } from "../locale";
import { type Draft, draftOf, editEvent } from "./events";
import { abridgePeople } from "./people";
import { say } from "./words";

export type View = "week" | "list";
const PLUGINS = [classic, timeGrid, list, interaction];
const TIME = { hour: "2-digit", minute: "2-digit", hour12: false } as const;

type Props = {
  view: View;
  monday: string;
  events: Event[];
  /** Until then, the events are those of the week that was shown before. */
  settled: boolean;
  onOpen: (draft: Draft) => void;
};

/** A week of events. Dragging one moves it, and selecting free time opens a new one. */
export function Grid({ view, monday, events, settled, onOpen }: Props) {
  const now = withoutZone(useToday().data?.now ?? new Date().toISOString());
  const shown = useMemo(() => events.map(toGrid), [events]);
  const dim = ({ isPast }: { isPast: boolean }) => (isPast ? "past" : "");

  function reschedule({ event, revert }: { event: EventApi; revert: () => void }) {
    editEvent(event.extendedProps.own, false, fromGrid(event)).catch((error) => {
      revert();
      showFailure(error);
    });
  }

  return (
    <div className={`calendar ${view}`}>
      <FullCalendar
        key={`${view} ${monday} ${now.slice(0, 10)}`}
        plugins={PLUGINS}
        initialView={view === "week" ? "timeGridWeek" : "listWeek"}
        initialDate={monday}
        locale={locale.lang === "fr" ? fr : en}
        timeZone="UTC"
        now={now}
        nowIndicator
        headerToolbar={false}
        height={view === "week" ? "max(26rem, 100dvh - 15rem)" : "auto"}
        scrollTime="07:45"
        slotHeaderFormat={TIME}
        eventTimeFormat={TIME}
        dayHeaderFormat={{ weekday: "short", day: "numeric" }}
        allDayText={say.allDay}
        noEventsText={settled ? say.noEvents : " "}
        dayLaneClass={dim}
        dayHeaderClass={dim}
        listDayClass={dim}
        events={shown}
        eventInteractive
        displayEventTime={view === "list" || innerWidth >= 1000}
        displayEventEnd={view === "list"}
        listItemEventClass="listed"
        listItemEventTimeClass="listed-time"
        listItemEventTitleClass="listed-title"
        slotHeaderClass="soft"
        eventClick={({ event }) => onOpen(draftOf(event.extendedProps.own))}
        eventAllow={(span, event) => span.allDay === event?.allDay}
        eventDrop={reschedule}
        eventResize={reschedule}
        selectable
        select={(span) => onOpen(fromGrid(span))}
      />
    </div>
  );
}

function withoutZone(instant: string) {
  const { day, time } = wallClock(instant);
  return `${day}T${time}`;
}

function toGrid(own: Event) {
  const [start, end] = own.all_day
    ? [own.start, own.end]
    : [withoutZone(own.start), withoutZone(own.end)];
  const { location, people = [], editable, all_day: allDay } = own;
  // Of a link to a call, the site is enough here.
  const place = location?.replace(/https?:\/\/([^/?\s]+)\S*/g, "$1");
  const title = [own.title, place, abridgePeople(people)].filter(Boolean).join(" · ");
  const color = editable ? "var(--accent)" : "var(--event)";
  return { title, start, end, allDay, editable, color, extendedProps: { own } };
}

function fromGrid({ startStr, endStr, allDay }: Pick<EventApi, "startStr" | "endStr" | "allDay">) {
  const [day, last_day] = [startStr.slice(0, 10), (endStr || startStr).slice(0, 10)];
  if (allDay) return { day, last_day: addDays(last_day, -1) };
  if (!endStr) return { day, start: startStr.slice(11, 16) };
  return { day, last_day, start: startStr.slice(11, 16), end: endStr.slice(11, 16) };
}
