// Put a thought down, and decide nothing about it.

import "./capture.css";
import { Mic, Square } from "lucide-react";
import { useRef, useState } from "react";
import { Button, Dialog, Form, Notice } from "../design";
import { KeepButton } from "../documents";
import { common } from "../locale";
import { useDictation } from "./dictation";
import { capturing, keepDraft, readDraft } from "./draft";
import { capture } from "./outbox";
import { say } from "./words";

/** The dialog in which a capture is typed or dictated. Its text is kept until it is saved. */
export function CaptureDialog() {
  const [text, setText] = useState(readDraft);
  const field = useRef<HTMLTextAreaElement>(null);
  const dictation = useDictation((heard) => write(`${text.trimEnd()} ${heard.trim()}`.trimStart()));

  function write(next: string) {
    setText(next);
    keepDraft(next);
  }

  async function save() {
    if (!text.trim()) throw new Error(say.blank);
    await capture(text);
    keepDraft("");
    capturing.set(false);
  }

  const dictate = dictation.available && (
    <Button
      icon={dictation.listening ? Square : Mic}
      aria-pressed={dictation.listening}
      aria-describedby="audio-note"
      onClick={dictation.toggle}
    >
      {dictation.listening ? say.listening : say.dictate}
    </Button>
  );
  const aside = (
    <>
      <KeepButton onKept={() => capturing.set(false)} />
      {dictate}
    </>
  );
  return (
    <Dialog title={common.capture} onClose={() => capturing.set(false)} initialFocus={field}>
      <Form onSubmit={save} aside={aside}>
        <textarea
          ref={field}
          className="thought"
          aria-label={say.thought}
          placeholder={say.hint}
          value={text}
          onChange={(event) => write(event.target.value)}
          onKeyDown={(event) => {
            // A phone has no Shift+Enter, so there Enter starts a line.
            const saves = matchMedia("(hover: hover)").matches || event.ctrlKey || event.metaKey;
            if (event.key !== "Enter" || !saves || event.shiftKey) return;
            if (event.nativeEvent.isComposing) return;
            event.preventDefault();
            event.currentTarget.form?.requestSubmit();
          }}
        />
        {dictation.failure && <Notice tone="warning">{say.deaf(dictation.failure)}</Notice>}
      </Form>
      <p className="soft small">
        <span className="keys">{say.keys} </span>
        {dictation.available && <span id="audio-note">{say.audioNote}</span>}
      </p>
    </Dialog>
  );
}
