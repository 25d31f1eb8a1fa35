// The routines, each with how many of its sittings are done and planned.

import type { Week } from "../api";
import { Section } from "../design";
import type { Choice } from "./Deadlines";
import { say } from "./words";

/** The routines' counts, or nothing if there are no routines. */
export function Routines({ routines, chosen, onChoose }: Choice & Pick<Week, "routines">) {
  if (!routines.length) return null;
  return (
    <Section title={say.routines}>
      <ul className="week-list">
        {routines.map(({ task_id, title, times, per, done, planned }) => (
          <li key={task_id}>
            <button
              type="button"
              aria-pressed={task_id === chosen}
              onClick={() => onChoose(task_id)}
            >
              <span className="title">{title}</span>
              <span className="soft small">
                {say.routineCount(
                  done,
                  times,
                  per === "week" ? say.thisWeek : say.thisMonth,
                  planned,
                )}
              </span>
              <span className="pips" aria-hidden>
                {[...Array(times).keys()].map((n) => (
                  <span key={n} className={pipOf(n, done, planned)} />
                ))}
              </span>
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function pipOf(n: number, done: number, planned: number) {
  if (n < done) return "done";
  return n < done + planned ? "planned" : undefined;
}
