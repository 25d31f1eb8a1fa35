// The step plans that are under way, each with its next step.

import { api, type Schema, send } from "../api";
import { Button, NoteLink, Section, toasts } from "../design";
import { say } from "./words";

async function resume(path: string) {
  const { message } = await send(api.POST("/api/step-plans/run", { body: { path } }));
  toasts.add({ title: message });
}

/** The section that lists unfinished step plans, each with a button to resume it. */
export function StepPlans({ plans }: { plans: Schema["StepPlan"][] }) {
  return (
    <Section title={say.stepPlans}>
      <ul className="rows card">
        {plans.map(({ path, title, steps, blockers }) => (
          <li key={path} className="row">
            <div className="grow">
              {title}
              <p className="small soft">
                {steps.filter((step) => step.done).length}/{steps.length}{" "}
                {blockers[0] ?? steps.find((step) => !step.done)?.text}
              </p>
            </div>
            <NoteLink path={path} />
            <Button onClick={() => resume(path)}>{say.resume}</Button>
          </li>
        ))}
      </ul>
    </Section>
  );
}
