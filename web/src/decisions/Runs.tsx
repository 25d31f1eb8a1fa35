// Runs, each of which opens to its steps, and can be resumed or cancelled.

import { Activity } from "lucide-react";
import { api, type Run, send, useDate, usePages } from "../api";
import { Button, Confirm, Empty, Notice, PagedList } from "../design";
import { formatInstant, origins } from "../locale";
import { cardStatuses, runKinds, runStatuses, say } from "./words";

const TONES: Partial<Record<Run["status"], string>> = {
  done: "good",
  waiting: "warning",
  failed: "failure",
};

/** The list of runs: each triage, planning and rebuild of the index. */
export function Runs() {
  const read = usePages(["runs"], (query) => api.GET("/api/runs", { params: { query } }));
  return (
    <PagedList
      read={read}
      empty={<Empty icon={Activity} title={say.noRuns} text={say.noRunsText} />}
    >
      {(run) => <RunLine key={run.id} run={run} />}
    </PagedList>
  );
}

/** A list item for one run, which unfolds to its steps and the buttons to resume or cancel it. */
export function RunLine({ run }: { run: Run }) {
  const { id, status, steps } = run;
  const own = { params: { path: { id } } };
  const unfinished = status === "running" || status === "failed";
  const cards = Object.entries(cardStatuses).filter(([name]) => run.cards[name]);
  return (
    <li className="row">
      <details className="grow">
        <summary>
          <span className="grow">{runKinds[run.kind]}</span>
          <time className="soft small">{formatInstant(run.started_at, useDate())}</time>
          <span className={`chip ${TONES[status] ?? ""}`}>{runStatuses[status]}</span>
        </summary>
        <div className="stack small">
          <p className="meta">
            <span>{id}</span>
            <span>{origins[run.origin]}</span>
            <span>{say.steps(steps.filter((step) => step.done).length, steps.length)}</span>
            {cards.map(([name, said]) => (
              <span key={name}>{say.cards(run.cards[name] ?? 0, said)}</span>
            ))}
          </p>
          <p className="soft">
            {steps.map(({ subject, done }) => `${done ? "✓" : "○"} ${subject}`).join("  ")}
          </p>
          {run.error && <Notice tone="warning">{run.error}</Notice>}
          {(unfinished || status === "waiting") && (
            <div className="actions">
              {unfinished && (
                <Button onClick={() => send(api.POST("/api/runs/{id}/resume", own))}>
                  {say.resume}
                </Button>
              )}
              <Confirm
                question={say.cancelIt}
                consequence={say.cancelling}
                verb={say.cancelRun}
                onClick={() => send(api.POST("/api/runs/{id}/cancel", own))}
              >
                {say.cancelRun}
              </Confirm>
            </div>
          )}
        </div>
      </details>
    </li>
  );
}
