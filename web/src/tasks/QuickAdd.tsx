// Add a task in words, with what was understood shown before anything is written.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef, useState } from "react";
import { change } from "../api/changes";
import { answer, api } from "../api/client";
import { Button, useAction } from "../design/Button";
import { useShortcuts } from "../design/keys";
import { useSettled } from "../design/settled";
import { common } from "../locale/common";
import { say } from "./words";

export function QuickAdd() {
  const [text, setText] = useState("");
  const [busy, run] = useAction();
  const field = useRef<HTMLInputElement>(null);
  const query = { text: useSettled(text.trim()) };
  const preview = useQuery({
    queryKey: ["preview", query],
    queryFn: () => answer(api.GET("/api/tasks/preview", { params: { query } })),
    placeholderData: keepPreviousData,
    enabled: Boolean(query.text),
  });
  useShortcuts({ n: () => field.current?.focus() });

  async function add() {
    await change(api.POST("/api/tasks", { body: { text } }));
    // The next task may have been begun while this one was written.
    setText((typed) => (typed.startsWith(text) ? typed.slice(text.length) : typed));
  }

  const shown = text.trim() && query.text ? preview : undefined;
  return (
    <form
      className="quick-add"
      onSubmit={(event) => {
        event.preventDefault();
        run(add);
      }}
    >
      <input
        ref={field}
        aria-label={say.newTask}
        aria-keyshortcuts="N"
        placeholder={say.newHint}
        autoComplete="off"
        required
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" tone="primary" aria-busy={busy}>
        {common.add}
      </Button>
      <output className="actions small">
        {shown?.error?.message}
        {shown?.data && (
          <>
            <strong>{shown.data.task.title}</strong>
            {shown.data.understood.map((part) => (
              <span key={part} className="chip good">
                {part}
              </span>
            ))}
          </>
        )}
      </output>
    </form>
  );
}
