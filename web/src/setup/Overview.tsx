// Today's decisions and their time, the health of the index, and Tenu's own notes.

import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { api, type Run, send, useRead } from "../api";
import { DecidedCards, RunLine } from "../decisions";
import { Button, Figure, Loaded, NoteLink, Section } from "../design";
import { formatNumber } from "../locale";
import { Model } from "./Model";
import { say } from "./words";

/** The first tab of the control centre: decisions, the index, the model and Tenu's own notes. */
export function Overview() {
  const notes = useRead(["notes"], () => api.GET("/api/workspace/notes"));
  return (
    <>
      <DecidedCards />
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
              <Figure value={formatNumber(notes)} name={say.notes} />
              <Figure value={formatNumber(tasks)} name={say.tasks} />
              <Figure value={formatNumber(problem_count)} name={say.problems} />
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
