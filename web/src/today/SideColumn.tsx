// What needs attention today besides the plan. A part that could not be read says so.

import { type ReactNode, Suspense } from "react";
import { Link } from "wouter";
import { AnswerForm } from "../agents";
import { api, type Today, useRead } from "../api";
import { ChatPanel } from "../assistant";
import { decisionWords, QueuedCard, ReceiptLine } from "../decisions";
import { Button, Loaded, ReadError, Section } from "../design";
import { inboxWords, openCapture, triage } from "../inbox";
import { common, screens } from "../locale";
import { BeforeMeetings } from "../people";
import { StepPlans } from "../steps";
import { TaskLine, tasksUrl } from "../tasks";
import { say } from "./words";

/** The column beside the plan: priorities, cards, questions, the inbox, the chat and activity. */
export function SideColumn({ today, offline }: { today: Today; offline: boolean }) {
  const { date, errors, inbox, due, overdue } = today;
  const part = (name: keyof Today, shown: ReactNode) =>
    errors[name] ? <ReadError cause={errors[name]} /> : shown;
  const all = (href: string) => (
    <Link className="button quiet" href={href}>
      {say.seeAll}
    </Link>
  );
  return (
    <fieldset className="beside" disabled={offline}>
      {part(
        "meetings",
        !!today.meetings?.length && <BeforeMeetings meetings={today.meetings} today={date} />,
      )}

      <Section title={say.priorities}>
        {part(
          "priorities",
          <Rows empty={say.noPriorities}>
            {today.priorities?.map((task) => (
              <li key={task.id}>
                <TaskLine task={task} today={date} />
              </li>
            ))}
          </Rows>,
        )}
        <p className="meta">
          {!!overdue?.count && (
            <Link href={tasksUrl({ view: "overdue" })}>{say.overdue(overdue.count)}</Link>
          )}
          {!!due?.count && <Link href={tasksUrl({ view: "today" })}>{say.due(due.count)}</Link>}
        </p>
        {part("overdue", part("due", null))}
      </Section>

      <Section
        title={screens.decisions}
        count={today.decisions ?? 0}
        action={!!today.decisions && all("/decisions")}
      >
        {part("decisions", <Decisions today={today} offline={offline} />)}
      </Section>

      {(!!today.agents?.count || errors.agents) && (
        <Section title={say.agents} count={today.agents?.count} action={all("/backlog")}>
          {part(
            "agents",
            today.agents?.first.slice(0, 3).map(({ id, title, question, asked_by }) => (
              <article key={id} className="card stack">
                <div>
                  <h3>{question || title}</h3>
                  <p className="small soft">
                    {[id, question && title, asked_by].filter(Boolean).join(" · ")}
                  </p>
                </div>
                <AnswerForm id={id} question={question || title} />
              </article>
            )),
          )}
        </Section>
      )}

      {part("step_plans", !!today.step_plans?.length && <StepPlans plans={today.step_plans} />)}

      <Section title={screens.inbox} count={inbox?.count}>
        {part(
          "inbox",
          <div className="actions">
            <p className="grow clip soft">{inbox?.oldest?.text ?? inboxWords.emptyInbox}</p>
            {inbox?.oldest ? (
              <Button onClick={() => triage()}>{inboxWords.triage}</Button>
            ) : (
              !offline && <Button onClick={openCapture}>{common.capture}</Button>
            )}
          </div>,
        )}
      </Section>

      <Suspense>
        <ChatPanel />
      </Suspense>

      <Section title={say.activity} action={all("/control/log")}>
        {part(
          "activity",
          <Rows empty={say.noActivity}>
            {today.activity?.slice(0, 4).map((receipt) => (
              <ReceiptLine key={receipt.id} receipt={receipt} today={date} />
            ))}
          </Rows>,
        )}
      </Section>
    </fieldset>
  );
}

function Rows({ empty, children }: { empty: string; children?: ReactNode[] }) {
  return children?.length ? (
    <ul className="rows card">{children}</ul>
  ) : (
    <p className="soft">{empty}</p>
  );
}

function Decisions({ today, offline }: { today: Today; offline: boolean }) {
  if (!today.decisions) return <p className="soft">{decisionWords.none}</p>;
  if (offline) return null;
  if (today.coming_back?.cards.length) return <p className="soft">{say.inComingBack}</p>;
  return <Cards date={today.date} />;
}

/** The first two. The card of today's plan already stands by the timeline. */
function Cards({ date }: { date: string }) {
  const query = { limit: 3 };
  const read = useRead(["cards", "first"], () => api.GET("/api/approvals", { params: { query } }));
  return (
    <Loaded read={read}>
      {(cards) => {
        const others = cards.filter(
          ({ type, payload }) => type !== "plan" || payload.date !== date,
        );
        if (!others.length) return <p className="soft">{say.onlyThePlan}</p>;
        return others.slice(0, 2).map((card) => <QueuedCard key={card.id} card={card} />);
      }}
    </Loaded>
  );
}
