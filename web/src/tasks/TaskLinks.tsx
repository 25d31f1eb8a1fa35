// The tasks that a number or a bar of a chart counts.

import { Link } from "wouter";
import { tasksUrl } from "./links";
import { say } from "./words";

export type LinkedTask = { task_id: string; title: string; note?: string };

/** A titled list of tasks, each of which links to the Tasks screen. */
export function TaskLinks({ title, tasks }: { title: string; tasks: LinkedTask[] }) {
  return (
    <section aria-label={title} aria-live="polite">
      <h3>
        {title} <span className="soft small">{say.count(tasks.length)}</span>
      </h3>
      <ul className="rows">
        {[...tasks.entries()].map(([n, task]) => (
          <li key={n} className="row">
            <Link className="grow plain" href={tasksUrl({ view: "all", words: task.title })}>
              {task.title}
            </Link>
            <span className="soft small">{task.note}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
