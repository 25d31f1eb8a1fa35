// Add a task in words, with what was understood shown before anything is written.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useRef } from "react";
import { type Schema, showFailure, type Task } from "../api";
import { Button, useDebounced, useDraft, useShortcuts } from "../design";
import { common } from "../locale";
import { addFields, addPhrase, type Defaults, defaultsFor, readPhrase } from "./adding";
import { FitHint } from "./FitHint";
import { PhraseParts } from "./PhraseParts";
import { say, views } from "./words";

type Props = { defaults: Defaults; onAdded: (task: Task) => void };

/** The field that adds a task from a sentence, with a preview of how it is understood and fits. */
export function QuickAdd({ defaults, onAdded }: Props) {
  const { draft, text, keep, setText, setKeep } = usePhrase();
  const field = useRef<HTMLInputElement>(null);
  const query = { text: useDebounced(text.trim()), keep };
  const preview = useQuery({
    queryKey: ["reading", query],
    queryFn: () => readPhrase(query),
    placeholderData: keepPreviousData,
    enabled: Boolean(query.text),
  });
  useShortcuts({ n: () => field.current?.focus() });

  const shown = text.trim() && query.text ? preview : undefined;
  const isCurrent = query.text === text.trim() && !preview.isPlaceholderData;
  const reading = isCurrent ? shown?.data : undefined;
  const taken = shown?.data?.fields ? defaultsFor(shown.data.fields, defaults) : {};

  function add(fields: Schema["AddTask"] | null | undefined) {
    const send = () => (fields ? addFields(fields, defaults) : addPhrase({ text, keep }, defaults));
    draft.add(() => send().then(onAdded)).catch(showFailure);
    field.current?.focus();
  }

  function changeKept(words: string[]) {
    setKeep(words);
    // The button that was pressed is about to go.
    field.current?.focus();
  }

  return (
    <form
      className="quick-add"
      onSubmit={(event) => {
        event.preventDefault();
        add(reading?.problem ? undefined : reading?.fields);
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
            <PhraseParts
              reading={shown.data}
              kept={keep}
              onKeep={(words) => changeKept([...new Set([...keep, words])])}
              onReadAgain={(words) => changeKept(keep.filter((each) => each !== words))}
              onAddAnyway={() => reading && add(reading.fields)}
            />
          )}
          <FromList {...taken} />
        </output>
        <FitHint
          text={text.trim() + spellDefaults(taken)}
          keep={keep}
          task={reading?.problem ? undefined : (reading?.task ?? undefined)}
          readAt={preview.dataUpdatedAt}
        />
      </div>
    </form>
  );
}

/** The typed text, and the words of it that were given back to the title. Both are in the draft. */
function usePhrase() {
  const draft = useDraft("new task");
  const text = draft.fields.text?.text ?? "";
  const keep = draft.fields.keep?.text.split("\n") ?? [];

  function setKeep(words: string[]) {
    const typed = { label: say.inTitle, text: words.join("\n"), seen: "" };
    draft.set("keep", words.length ? typed : undefined);
  }

  function setText(typed: string) {
    draft.set("text", typed ? { label: say.newTask, text: typed, seen: "" } : undefined);
    const oneLine = typed.normalize().replace(/\s+/g, " ");
    setKeep(keep.filter((words) => oneLine.includes(words)));
  }

  return { draft, text, keep, setText, setKeep };
}

/** What the task will take from the list below. */
function FromList({ project, context, tag, scheduled, someday }: Defaults) {
  const names = [
    project,
    context && `@${context}`,
    tag && `#${tag}`,
    scheduled && views.today,
    someday && views.someday,
  ].filter(Boolean);
  if (!names.length) return null;
  return (
    <span className="chip from-list">
      {say.fromList} {names.join(", ")}
    </span>
  );
}

/** The project and the context decide the hours in which a task can fit. */
function spellDefaults({ project, context }: Defaults) {
  return [project && ` +"${project}"`, context && ` @${context}`].filter(Boolean).join("");
}
