// What someone who has been away must see, with the answer to each thing beside it.

import { Link } from "wouter";
import type * as types from "../api";
import { api, change } from "../api";
import { QueuedCard } from "../decisions";
import { Button, Section } from "../design";
import { duration, longDay } from "../locale";
import { TaskLine, tasksUrl } from "../tasks";
import { TimeLeft } from "../worklog";
import { say } from "./words";

type Props = { back: NonNullable<types.Today["coming_back"]>; today: string };

/** The deadlines that passed, the cards that came in, and the long work that may have gone on. */
export default function ComingBack({ back, today }: Props) {
  const close = () => change(api.POST("/api/today/back", { body: { closed: true } }));
  const moreMissed = back.missed_count - back.missed.length;
  const moreCards = back.cards_count - back.cards.length;
  return (
    <Section title={say.welcome} action={<Button onClick={close}>{say.caughtUp}</Button>}>
      <p className="soft">{say.lastHere(longDay(back.since))}</p>
      <div className="coming-back">
        {!!back.missed.length && (
          <div className="stack">
            <h3>{say.fellDue}</h3>
            <ul className="rows card" aria-label={say.fellDue}>
              {back.missed.map((task) => (
                <li key={task.id}>
                  <TaskLine task={task} today={today} />
                </li>
              ))}
            </ul>
            {moreMissed > 0 && (
              <Link href={tasksUrl({ view: "overdue" })}>{say.others(moreMissed)}</Link>
            )}
          </div>
        )}
        {!!back.long_work.length && (
          <div className="stack">
            <h3>{say.wentOn}</h3>
            <ul className="rows card" aria-label={say.wentOn}>
              {back.long_work.map(({ task, left_min }) => (
                <TimeLeft
                  key={task.id}
                  task={task}
                  hint={say.planCounts(duration(left_min))}
                  answers={sharesOf(left_min)}
                />
              ))}
            </ul>
          </div>
        )}
        {!!back.cards.length && (
          <div className="stack came-in">
            <h3>{say.cameIn}</h3>
            {back.cards.map((card) => (
              <QueuedCard key={card.id} card={card} />
            ))}
            {moreCards > 0 && <Link href="/decisions">{say.others(moreCards)}</Link>}
          </div>
        )}
      </div>
    </Section>
  );
}

/** A quarter, a half and three quarters of a length, each to the half hour. */
function sharesOf(minutes: number) {
  return [0.25, 0.5, 0.75].map((share) => Math.round((minutes * share) / 30) * 30);
}
