// The next 14 days: work and events against capacity, and the deadlines that cannot be met.

import { useState } from "react";
import { api, type Schema, useRead } from "../api";
import { type Bar, Bars, Loaded, Notice, Section } from "../design";
import { duration, longDay, shortDay } from "../locale";
import { TaskLinks } from "../tasks";
import { loadLegend, say } from "./words";

const MOST_RISKS = 5;

/** A chart of the load of the next 14 days, with the deadlines that cannot be met. */
export function LoadChart({ today }: { today: string }) {
  const read = useRead(["week"], () => api.GET("/api/week"));
  const [selected, setSelected] = useState<string>();
  const day = read.data?.days.find(({ date }) => date === selected);
  return (
    <Section title={say.load}>
      <Loaded read={read}>
        {({ days, risks }) => (
          <div className="card stack">
            <Bars
              bars={days.map(toBar)}
              legend={loadLegend}
              selected={selected}
              onSelect={setSelected}
            />
            {day && (
              <TaskLinks
                title={longDay(day.date)}
                tasks={day.tasks.map((task) => ({ ...task, note: duration(task.minutes) }))}
              />
            )}
            {risks.length > 0 && (
              <Notice tone="warning">
                <strong>{say.risks(risks.length)}</strong>
                <ul>
                  {risks.slice(0, MOST_RISKS).map(({ task_id, title, due, minutes }) => (
                    <li key={task_id}>
                      {say.risk(title, shortDay(due, today), duration(minutes))}
                    </li>
                  ))}
                </ul>
              </Notice>
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}

function toBar({ date, load_min, room_min, events_min, capacity_min }: Schema["DayLoad"]): Bar {
  const over = Math.max(load_min - room_min, 0);
  const lengths = [load_min, room_min, events_min].map(duration) as [string, string, string];
  return {
    day: date,
    label: `${longDay(date)}. ${say.dayLoad(...lengths)}`,
    figure: load_min + events_min ? duration(load_min + events_min) : "",
    parts: { event: events_min, work: load_min - over, over },
    limit: capacity_min,
  };
}
