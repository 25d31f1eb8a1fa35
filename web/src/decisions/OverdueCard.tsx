// The card of long-overdue tasks. Nothing is written until all the choices are applied together.

import "./overdue.css";
import { History } from "lucide-react";
import { useCallback, useState } from "react";
import { api, type Card, change, type Task, useDate, useRead } from "../api";
import { Button, Field, Loaded, Notice } from "../design";
import { addDays } from "../locale";
import { createStore } from "../store";
import { decide } from "./decide";
import { type Choice, KINDS, type Kind, OverdueRow } from "./OverdueRow";
import { ProposalCard } from "./ProposalCard";
import { overdueChoices, say } from "./words";

const DAYS_AHEAD = 7;

/** By the id of their task. They outlast a visit to another screen. */
const chosen = createStore<Record<string, Choice | undefined>>({});

type Props = { card?: Card; onPutOff?: () => void };

/** A row for each task that is long overdue now. With no card, putting it off calls `onPutOff`. */
export function OverdueCard(props: Props) {
  const read = useRead(["overdue"], () => api.GET("/api/tasks/overdue"));
  return <Loaded read={read}>{(tasks) => <Pass {...props} tasks={tasks} />}</Loaded>;
}

function Pass({ card, onPutOff, tasks }: Props & { tasks: Task[] }) {
  const today = useDate();
  const choices = chosen.use();
  const [sharedDay, setSharedDay] = useState(addDays(today, DAYS_AHEAD));
  const [focused, setFocused] = useState(0);
  const choose = useCallback((id: string, choice?: Choice) => {
    chosen.set({ ...chosen.get(), [id]: choice });
  }, []);

  const undecided = tasks.filter((task) => !choices[task.id]);
  const decided = tasks.length - undecided.length;
  const isPartial = decided > 0 && undecided.length > 0;
  const withKind = (kind: Kind) =>
    tasks.map(({ id }) => id).filter((id) => choices[id]?.kind === kind);
  const dayOf = (id: string) => choices[id]?.day ?? sharedDay;
  const listed = new Set(tasks.map((task) => task.id));
  const lost = Object.keys(choices).filter((id) => choices[id] && !listed.has(id)).length;

  function chooseForRest(kind: Kind) {
    const rest = (isPartial ? undecided : tasks).map((task) => [task.id, { kind }]);
    chosen.set({ ...choices, ...Object.fromEntries(rest) });
  }

  async function apply() {
    if (tasks.length && !decided) throw new Error(say.chooseFirst);
    const redate = Object.fromEntries(withKind("redate").map((id) => [id, dayOf(id)]));
    if (Object.values(redate).some((day) => day < today)) throw new Error(say.needsDate);
    const body = {
      keep: withKind("keep"),
      someday: withKind("someday"),
      drop: withKind("drop"),
      redate,
    };
    // With tasks still undecided, the card stays for them.
    if (undecided.length || !card) await change(api.POST("/api/tasks/overdue", { body }));
    else await decide(card, "approve", body);
    chosen.set({});
  }

  async function putOff() {
    if (card) await decide(card, "reject");
    chosen.set({});
    onPutOff?.();
  }

  return (
    <ProposalCard
      icon={History}
      title={say.overdue(tasks.length)}
      approve={{
        name: tasks.length ? say.applyChoices(decided, tasks.length) : say.seen,
        run: apply,
      }}
      reject={{ name: say.notThisWeek, run: putOff }}
    >
      {tasks.length > 0 && (
        <>
          <p className="soft small">{say.overdueText}</p>
          <fieldset className="actions overdue-all" aria-label={isPartial ? say.rest : say.all}>
            <span className="soft small">{isPartial ? say.rest : say.all}</span>
            {KINDS.map((kind) => (
              <Button key={kind} onClick={() => chooseForRest(kind)}>
                {overdueChoices[kind]}
              </Button>
            ))}
            {decided > 0 && (
              <Button tone="quiet" onClick={() => chosen.set({})}>
                {say.clearChoices}
              </Button>
            )}
          </fieldset>
          <ul className="overdue" aria-label={say.overdueTasks}>
            {tasks.map((task, position) => (
              <OverdueRow
                key={`${task.path}:${task.line}:${task.id}`}
                task={task}
                today={today}
                choice={choices[task.id]}
                day={choices[task.id]?.kind === "redate" ? dayOf(task.id) : ""}
                position={position}
                isTabStop={position === Math.min(focused, tasks.length - 1)}
                onFocus={setFocused}
                onChoose={choose}
              />
            ))}
          </ul>
          {withKind("redate").filter((id) => choices[id]?.day === undefined).length > 1 && (
            <Field
              label={say.sharedDeadline}
              type="date"
              min={today}
              value={sharedDay}
              onChange={(event) => setSharedDay(event.target.value)}
            />
          )}
          <p className="meta keys">
            <span>
              <kbd>↑ ↓</kbd> {say.moveKeys}
            </span>
            {KINDS.map((kind, n) => (
              <span key={kind}>
                <kbd>{n + 1}</kbd> {overdueChoices[kind]}
              </span>
            ))}
          </p>
        </>
      )}
      {lost > 0 && <Notice tone="warning">{say.choicesLost(lost)}</Notice>}
    </ProposalCard>
  );
}
