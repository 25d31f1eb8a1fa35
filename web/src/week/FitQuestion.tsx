// "Would it fit?": what a new promise would cost, before it is made.

import { useQuery } from "@tanstack/react-query";
import { useId, useRef, useState } from "react";
import { api, bodyOf, change, type Schema } from "../api";
import { Button, classes, Notice, useAction } from "../design";
import { shortDay } from "../locale";
import { toneOfFit } from "../tasks";
import { say } from "./words";

/** The field and its answer. Asking changes nothing, and typing takes the answer away. */
export function FitQuestion() {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [asked, setAsked] = useState("");
  const [adding, run] = useAction();
  const read = useQuery({
    queryKey: ["fit", asked],
    queryFn: ({ signal }) =>
      bodyOf(api.GET("/api/fit", { params: { query: { text: asked } }, signal })),
    // Once the task is added, the answer would count it twice.
    enabled: Boolean(asked) && !adding,
    gcTime: 0,
  });
  const fit = read.isError ? undefined : read.data;

  function type(typed: string) {
    setText(typed);
    setAsked("");
  }

  function add(due?: string) {
    return run(async () => {
      const body = due ? { ...(await readFields(asked)), due } : { text: asked };
      await change(api.POST("/api/tasks", { body }));
      setText((typed) => (typed.trim() === asked ? "" : typed));
      setAsked("");
      field.current?.focus();
    });
  }

  const safeDate = fit?.safe_date === fit?.due ? undefined : fit?.safe_date;
  return (
    <form
      className="fit-question"
      onSubmit={(event) => {
        event.preventDefault();
        if (asked) read.refetch();
        setAsked(text.trim());
      }}
    >
      <div className="actions">
        <label htmlFor={id}>{say.wouldItFit}</label>
        <input
          id={id}
          ref={field}
          placeholder={say.fitHint}
          autoComplete="off"
          required
          value={text}
          onChange={(event) => type(event.target.value)}
        />
        <Button type="submit" aria-busy={read.isLoading}>
          {say.ask}
        </Button>
      </div>
      {read.error && <Notice tone="failure">{read.error.message}</Notice>}
      <div className={classes("fit-answer", fit && toneOfFit(fit))}>
        <p aria-live="polite">{fit?.text}</p>
        {fit && (
          <div className="actions">
            {safeDate && (
              <Button onClick={() => add(safeDate)}>{say.addFor(shortDay(safeDate))}</Button>
            )}
            <Button onClick={() => add()}>{say.addAsTyped}</Button>
          </div>
        )}
      </div>
    </form>
  );
}

/** Return all that a phrase says of its task, but the deadline. */
async function readFields(text: string): Promise<Schema["AddTask"]> {
  const { task } = await bodyOf(api.GET("/api/tasks/preview", { params: { query: { text } } }));
  const { scheduled, start, due_time, end_by, window, repeat } = task;
  const { title, estimate_min, priority, context, project, waiting } = task;
  const timing = { scheduled, start, due_time, end_by, window, repeat };
  return { title, estimate_min, priority, context, project, waiting, ...timing };
}
