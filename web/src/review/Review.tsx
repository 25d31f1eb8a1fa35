// What became of a day or a week. Every figure opens to the tasks that it counts.

import { useState } from "react";
import { Link, useLocation } from "wouter";
import type * as types from "../api";
import { api, change, useDate, useRead } from "../api";
import { Bars, Button, Figure, Loaded, Meter, Page, Section, Stepper } from "../design";
import { addDays, common, formatNumber, longDay, screens, shortDay } from "../locale";
import { Closing } from "../plan";
import { type LinkedTask, TaskLinks } from "../tasks";
import { Lessons } from "./Lessons";
import { lists, planOutcomes, say } from "./words";

/** The Review screen: a day's figures and its closing, or a week's figures, goals and plans. */
export default function Review() {
  const today = useDate();
  const period = useLocation()[0] === "/review/week" ? "week" : "day";
  const [date = today, setDate] = useState<string>();
  const params = { path: { period }, query: { date } } as const;
  const read = useRead(["review", params], () => api.GET("/api/reviews/{period}", { params }));

  const { first = date, last = date } = read.data ?? {};
  const span =
    period === "day" ? longDay(date) : `${shortDay(first, today)} – ${shortDay(last, today)}`;
  function step(by: number) {
    const next = addDays(date, period === "day" ? by : 7 * by);
    const isPast = next < today;
    setDate(isPast ? next : today);
  }
  return (
    <Page
      title={screens.review}
      subtitle={span}
      tabs={{ "/review": common.day, "/review/week": common.week }}
      actions={<Stepper onStep={step} onToday={() => setDate(today)} last={last >= today} />}
    >
      <Loaded read={read}>
        {(review) => (
          <>
            {period === "week" && <Lessons review={review} />}
            <Figures key={`${period} ${first}`} review={review} />
            {period === "day" ? <Closing date={date} /> : <Week review={review} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Figures({ review }: { review: types.Review }) {
  const [opened, setOpened] = useState("done");
  const dated = (each: types.Schema["Reviewed"]) => ({
    ...each,
    note: review.period === "week" ? each.days.map((day) => shortDay(day)).join(", ") : "",
  });
  const counted: Record<keyof typeof lists, LinkedTask[]> = {
    done: review.done.map(dated),
    not_done: review.not_done.map(dated),
    postponed: review.postponed.map((each) => ({
      ...each,
      note: each.times.map(({ to }) => `→ ${shortDay(to)}`).join(" "),
    })),
  };
  const names = Object.keys(counted) as (keyof typeof lists)[];
  function tasksOn(day: string, name: "done" | "not_done") {
    // A task that was done late still counts as not done on the day it was planned for.
    const tasks = name === "done" ? review.done : [...review.not_done, ...review.done_late];
    const planned = tasks.filter((each) => each.days.includes(day));
    return planned.map((each) => ({ ...each, note: lists[name] }));
  }
  const bars = [0, 1, 2, 3, 4, 5, 6].map((n) => {
    const day = addDays(review.first, n);
    const done = tasksOn(day, "done").length;
    const missed = tasksOn(day, "not_done").length;
    const label = `${longDay(day)}. ${lists.done}: ${done}. ${lists.not_done}: ${missed}.`;
    return {
      day,
      label,
      figure: done + missed ? `${done}/${done + missed}` : "",
      parts: { work: done, missed },
    };
  });
  const list = names.find((name) => name === opened);
  const tasksOfDay = [...tasksOn(opened, "done"), ...tasksOn(opened, "not_done")];

  return (
    <div className="stack">
      <div className="figures">
        {names.map((name) => (
          <Figure
            key={name}
            value={formatNumber(counted[name].length)}
            name={lists[name]}
            pressed={name === opened}
            onClick={() => setOpened(name)}
          />
        ))}
      </div>
      <div className="card stack">
        {review.period === "week" ? (
          <Bars
            bars={bars}
            legend={{ work: lists.done, missed: lists.not_done }}
            selected={opened}
            onSelect={setOpened}
          />
        ) : (
          <Meter parts={{ work: review.done.length, missed: review.not_done.length }} />
        )}
        <TaskLinks
          title={list ? lists[list] : longDay(opened)}
          tasks={list ? counted[list] : tasksOfDay}
        />
      </div>
    </div>
  );
}

function Week({ review }: { review: types.Review }) {
  const { goals, plans, projects_without_action, first } = review;
  const write = () => change(api.POST("/api/reviews/week", { body: { date: first } }));
  return (
    <>
      {goals.length > 0 && (
        <Section title={say.goals}>
          {goals.map(({ name, progress, done }) => (
            <details key={name} className="card">
              <summary>
                <span className="grow">{name}</span>
                {progress !== null && (
                  <progress className="short" aria-label={name} value={progress} max={100} />
                )}
                <span className="soft small">
                  {progress === null ? say.noTasks : say.percent(progress)}
                </span>
              </summary>
              <TaskLinks title={say.doneThisWeek} tasks={done} />
            </details>
          ))}
        </Section>
      )}
      <Section title={say.plans}>
        <ul className="rows card">
          {Object.entries(planOutcomes).map(([fate, name]) => (
            <li key={fate} className="row">
              <span className="grow">{name}</span>
              <span className="soft small">
                {plans[fate]?.map((day) => shortDay(day)).join(", ") || "–"}
              </span>
            </li>
          ))}
        </ul>
      </Section>
      {projects_without_action.length > 0 && (
        <p>
          <Link href="/tasks/projects">{say.stalled}</Link> {projects_without_action.join(", ")}
        </p>
      )}
      <div className="actions">
        <Button onClick={write}>{say.write}</Button>
      </div>
    </>
  );
}
