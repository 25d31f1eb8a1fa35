// The tasks behind a figure.

import { Link } from "wouter";
import { tasksAt } from "./links";
import { say } from "./words";

export type Named = { task_id: string; title: string; note?: string };

export function TaskLinks({ title, tasks }: { title: string; tasks: Named[] }) {
  return (
    <section aria-label={title} aria-live="polite">
      <h3>
        {title} <span className="soft small">{say.count(tasks.length)}</span>
      </h3>
      <ul className="rows">
        {[...tasks.entries()].map(([n, task]) => (
          <li key={n} className="row">
            <Link className="grow plain" href={tasksAt({ view: "all", words: task.title })}>
              {task.title}
            </Link>
            <span className="soft small">{task.note}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
