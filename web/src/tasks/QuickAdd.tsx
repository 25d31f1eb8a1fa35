// Add a task in words, with what was understood shown before anything is written.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import { api, bodyOf, change, showFailure } from "../api";
import { Button, useDebounced, useDraft, useShortcuts } from "../design";
import { common } from "../locale";
import { FitHint } from "./FitHint";
import { say } from "./words";

/** The field that adds a task from a sentence, with a preview of how it is understood and fits. */
export function QuickAdd() {
  const draft = useDraft("new task");
  const text = draft.fields.text?.text ?? "";
  const setText = (typed: string) =>
    draft.set("text", typed ? { label: say.newTask, text: typed, seen: "" } : undefined);
  const field = useRef<HTMLInputElement>(null);
  const query = { text: useDebounced(text.trim()) };
  const preview = useQuery({
    queryKey: ["preview", query],
    queryFn: () => bodyOf(api.GET("/api/tasks/preview", { params: { query } })),
    placeholderData: keepPreviousData,
    enabled: Boolean(query.text),
  });
  useShortcuts({ n: () => field.current?.focus() });

  const add = () => change(api.POST("/api/tasks", { body: { text } }));
  const shown = text.trim() && query.text ? preview : undefined;
  const isCurrent = query.text === text.trim() && !preview.isPlaceholderData;
  const task = isCurrent ? shown?.data?.task : undefined;
  return (
    <form
      className="quick-add"
      onSubmit={(event) => {
        event.preventDefault();
        draft.add(add).catch(showFailure);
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
      <Button type="submit" tone="primary">
        {common.add}
      </Button>
      <div className="understood">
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
        <FitHint text={text.trim()} task={task} readAt={preview.dataUpdatedAt} />
      </div>
    </form>
  );
}
