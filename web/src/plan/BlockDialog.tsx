// Why a block is there, and all that can be done to it without dragging.

import { Pin, PinOff } from "lucide-react";
import { useRef } from "react";
import { type Adjustment, api, type Block, useRead } from "../api";
import { Button, Dialog, Field, Form, NoteLink, Notice } from "../design";
import { addDays, wallClock } from "../locale";
import { taskParams } from "../tasks";
import { TimerButton } from "../worklog";
import { adjustPlan, moveBlock } from "./plans";
import { say } from "./words";

type Props = { block: Block; date: string; frozen: boolean; onClose: () => void };

/** The dialog of a block: its reason, and forms to move, resize, postpone or leave out its task. */
export function BlockDialog({ block, date, frozen, onClose }: Props) {
  const { task_id, pinned } = block;
  const reason = useRef<HTMLDivElement>(null);
  const ask = (asked: Adjustment) => adjustPlan(date, { task_id, ...asked }).then(onClose);
  const [start, end] = [block.start, block.end].map((instant) => wallClock(instant).time);
  return (
    <Dialog title={block.title} onClose={onClose} initialFocus={reason}>
      <div className="stack">
        <p className="meta">
          <time>{`${start}–${end}`}</time>
          {task_id ? <Source id={task_id} /> : <span>{block.source}</span>}
        </p>
        {block.clash && <Notice tone="warning">{say.clashesWith(block.clash)}</Notice>}
        <div ref={reason} tabIndex={-1} className="reason">
          <h3>{say.why}</h3>
          <p>{block.reason}</p>
        </div>
      </div>
      {task_id && !block.done && !frozen && (
        <>
          <div className="stack">
            <Form
              submit={say.move}
              inline
              onSubmit={({ at = "" }) => moveBlock(date, block, at).then(onClose)}
            >
              <Field label={say.moveTo} name="at" type="time" defaultValue={start} required />
            </Form>
            <Form
              submit={say.resize}
              inline
              onSubmit={({ minutes }) => ask({ kind: "left", minutes: Number(minutes) })}
            >
              <Field
                label={say.minutesLeft}
                name="minutes"
                type="number"
                min={1}
                defaultValue={block.task_min}
                required
              />
            </Form>
            <Form submit={say.postpone} inline onSubmit={({ to }) => ask({ kind: "defer", to })}>
              <Field
                label={say.postponeTo}
                name="to"
                type="date"
                defaultValue={addDays(date, 1)}
                min={addDays(date, 1)}
                required
              />
            </Form>
          </div>
          <div className="actions end">
            <TimerButton taskId={task_id} title={block.title} />
            <Button onClick={() => ask({ kind: "drop" })}>{say.leaveOut}</Button>
            <Button
              tone={pinned ? undefined : "primary"}
              icon={pinned ? PinOff : Pin}
              onClick={() => ask({ kind: pinned ? "unpin" : "pin" })}
            >
              {pinned ? say.release : say.keep}
            </Button>
          </div>
        </>
      )}
    </Dialog>
  );
}

function Source({ id }: { id: string }) {
  const task = useRead(["task", id], () => api.GET("/api/tasks/{id}", taskParams(id))).data;
  return task && <NoteLink path={task.path}>{task.path}</NoteLink>;
}
