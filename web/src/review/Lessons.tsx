// What a week teaches, and the changes that it suggests. Each sentence opens to its tasks.

import { useEffect } from "react";
import type * as types from "../api";
import { api, readAgain, send } from "../api";
import { QueuedCard } from "../decisions";
import { Section } from "../design";
import { duration, shortDay, withFrenchSpaces } from "../locale";
import { type LinkedTask, TaskLinks } from "../tasks";
import { outcomes, say } from "./words";

/** A week's promises, time, estimates and odds, then the cards that wait. */
export function Lessons({ review }: { review: types.Review }) {
  useEffect(() => {
    // The review is whole without its cards, so a failure is not shown.
    send(api.POST("/api/reviews/cards")).then(readAgain, () => {});
  }, []);
  if (!review.lessons) return null;

  const { words } = review.lessons;
  const length = (minutes: number) => (minutes ? duration(minutes) : "–");
  const promises = review.promises.map((each) => ({
    ...each,
    note: `${outcomes[each.outcome]} · ${shortDay(each.due)}`,
  }));
  const time = review.time.map((each) => ({
    ...each,
    task_id: each.task_id ?? "",
    note: say.plannedAndSpent(length(each.planned_min), length(each.spent_min)),
  }));
  const estimates = review.estimates.map((each) => ({
    ...each,
    note: say.saidAndTook(length(each.estimate_min), length(each.spent_min)),
  }));
  const odds = review.promises.flatMap((each) => {
    if (each.odds === null || each.outcome === "to_come") return [];
    const percent = Math.floor(each.odds * 20 + 1e-9) * 5;
    return { ...each, note: `${say.percent(percent)} · ${outcomes[each.outcome]}` };
  });
  return (
    <>
      <Section title={say.lessons}>
        <Lesson text={words.promises} title={say.deadlines} tasks={promises} />
        <Lesson text={words.time} title={say.byTask} tasks={time} />
        <Lesson text={words.estimates} title={say.byTask} tasks={estimates} />
        <Lesson text={words.odds} title={say.deadlines} tasks={odds} />
        {review.frozen && <p className="soft small">{say.frozen}</p>}
      </Section>
      {review.cards.length > 0 && (
        <Section title={say.changes}>
          {review.cards.map((card) => (
            <QueuedCard key={card.id} card={card} />
          ))}
        </Section>
      )}
    </>
  );
}

function Lesson({ text, title, tasks }: { text: string; title: string; tasks: LinkedTask[] }) {
  if (tasks.length === 0) return <p className="card soft">{withFrenchSpaces(text)}</p>;
  return (
    <details className="card">
      <summary>
        <span className="grow">{withFrenchSpaces(text)}</span>
      </summary>
      <TaskLinks title={title} tasks={tasks} />
    </details>
  );
}
