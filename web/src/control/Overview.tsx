// Today's decisions and their time, the health of the index, and Tenu's own notes.

import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { send } from "../api/changes";
import { api } from "../api/client";
import { usePages, useRead } from "../api/reads";
import { useDate } from "../api/today";
import type { Run } from "../api/types";
import { Button } from "../design/Button";
import { Figure } from "../design/Figure";
import { Loaded, More } from "../design/Loaded";
import { NoteLink, Section } from "../design/Page";
import { figure } from "../locale/locale";
import { moment, shortDuration } from "../locale/time";
import { Model } from "./Model";
import { RunLine } from "./Runs";
import { say, statuses } from "./words";

export function Overview() {
  const notes = useRead(["notes"], () => api.GET("/api/workspace/notes"));
  return (
    <>
      <Decided />
      <Index />
      <Model />
      <Section title={say.ownNotes}>
        <Loaded read={notes}>
          {(paths) =>
            paths.length ? (
              <ul className="rows card">
                {paths.map((path) => (
                  <li key={path} className="row">
                    <NoteLink path={path}>{path}</NoteLink>
                  </li>
                ))}
              </ul>
            ) : (
              <p className="soft">{say.noNotes}</p>
            )
          }
        </Loaded>
      </Section>
    </>
  );
}

function Decided() {
  const today = useDate();
  const week = useRead(["time"], () => api.GET("/api/approvals/time"));
  const decided = usePages(
    ["decided"],
    (query) => api.GET("/api/approvals/decided", { params: { query } }),
    10,
  );
  return (
    <Section title={say.decisionsToday}>
      <Loaded read={week}>
        {(days) => (
          <div className="figures">
            <Figure value={figure(days.at(-1)?.decisions ?? 0)} name={say.decided} />
            <Figure value={shortDuration(days.at(-1)?.seconds ?? 0)} name={say.timeTaken} />
            <Figure
              value={shortDuration(days.reduce((sum, day) => sum + day.seconds, 0) / days.length)}
              name={say.average}
            />
          </div>
        )}
      </Loaded>
      <Loaded read={decided}>
        {(cards) =>
          cards.length > 0 && (
            <ul className="rows card small">
              {cards.map(({ id, summary, status, at, seconds }) => (
                <li key={id} className="row">
                  <div className="grow">
                    {summary}
                    <p className="meta">
                      <time>{moment(at, today)}</time>
                      <span>{shortDuration(seconds)}</span>
                    </p>
                  </div>
                  <span className={status === "approved" ? "chip good" : "chip"}>
                    {statuses[status]}
                  </span>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <More read={decided} />
    </Section>
  );
}

function Index() {
  const health = useRead(["index"], () => api.GET("/api/index"));
  const [run, setRun] = useState<Run>();
  const rebuild = (
    <Button icon={RefreshCw} onClick={() => send(api.POST("/api/reindex")).then(setRun)}>
      {say.rebuild}
    </Button>
  );
  return (
    <Section title={say.index} action={rebuild}>
      <Loaded read={health}>
        {({ notes, tasks, problems, problem_count }) => (
          <>
            <div className="figures">
              <Figure value={figure(notes)} name={say.notes} />
              <Figure value={figure(tasks)} name={say.tasks} />
              <Figure value={figure(problem_count)} name={say.problems} />
            </div>
            {problems.length > 0 && (
              <ul className="rows card small">
                {problems.map(({ message, path }) => (
                  <li key={message} className="row">
                    <span className="grow">{message}</span>
                    {path && <NoteLink path={path} />}
                  </li>
                ))}
              </ul>
            )}
          </>
        )}
      </Loaded>
      {run && (
        <ul className="rows card" aria-live="polite">
          <RunLine run={run} />
        </ul>
      )}
    </Section>
  );
}
