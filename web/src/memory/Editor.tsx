// Edit the whole note. What is typed outlives the screen, and is merged with a newer note.

import { useState } from "react";
import { api, change, Refusal, type Schema } from "../api";
import { Button, Dialog, Form, Notice } from "../design";
import { createStore } from "../store";
import { say } from "./words";

type Memory = Schema["Memory"];
const draft = createStore<{ text: string; opened: Memory } | undefined>(undefined);
const isChanged = () => draft.get()?.text !== draft.get()?.opened.text;

window.addEventListener("beforeunload", (event) => isChanged() && event.preventDefault());

/** Open the editor on the memory note, as it was just read. */
export function openEditor(opened: Memory) {
  draft.set({ text: opened.text, opened });
}

/** The dialog that edits the memory note. It draws nothing until `openEditor` is called. */
export function Editor({ memory }: { memory: Memory }) {
  const typed = draft.use();
  const [leaving, setLeaving] = useState(false);
  const [conflicts, setConflicts] = useState(false);
  if (!typed) return null;

  function close() {
    draft.set(undefined);
    setLeaving(false);
    setConflicts(false);
  }
  const leave = () => (isChanged() ? setLeaving(true) : close());
  const { text } = typed;

  /** `seen` is the note that the text was made from. */
  async function save(seen: Memory) {
    const body = { text, version: seen.version, seen: seen.text };
    try {
      await change(api.PUT("/api/memory", { body }));
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) setConflicts(true);
      throw error;
    }
    const latest = draft.get();
    if (!latest || latest.text === text) return close();
    // More was typed meanwhile, as a change to what has just been saved.
    draft.set({ text: latest.text, opened: { ...seen, text } });
    setConflicts(false);
  }

  return (
    <Dialog title={memory.path} onClose={leave}>
      <Form onSubmit={() => save(typed.opened)} onCancel={leave}>
        <label className="field wide">
          <span className="unseen">{memory.path}</span>
          <textarea
            className="note-editor"
            value={typed.text}
            onChange={(event) => draft.set({ ...typed, text: event.target.value })}
          />
        </label>
      </Form>
      {leaving && (
        <Notice tone="warning" action={<Button onClick={close}>{say.discard}</Button>}>
          {say.unsaved}
        </Notice>
      )}
      {conflicts && memory.text !== typed.text && (
        <div className="stack">
          <h3>{say.nowIs}</h3>
          <pre className="as-typed">{memory.text}</pre>
          <Button onClick={() => save(memory)}>{say.overwrite}</Button>
        </div>
      )}
    </Dialog>
  );
}
