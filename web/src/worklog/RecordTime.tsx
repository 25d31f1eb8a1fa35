// Record time on a task afterwards.

import "./timer.css";
import { History } from "lucide-react";
import { useState } from "react";
import { api, change, type Task } from "../api";
import { Button, Dialog, Field, Form, type Values } from "../design";
import { common } from "../locale";
import { LengthField, requireMinutes } from "./LengthField";
import { ofTask } from "./timers";
import { say } from "./words";

/** A button that opens a dialog for a length and a day. It may not stand inside another form. */
export function RecordTime({ task, today }: { task: Task; today: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  function record({ length, date }: Values) {
    const body = { minutes: requireMinutes(length), date };
    return change(api.POST("/api/tasks/{id}/spent", { ...ofTask(task.id), body }));
  }
  return (
    <div className="record-time">
      <Button tone="quiet" icon={History} onClick={() => setOpen(true)}>
        {say.addTime}
      </Button>
      {open && (
        <Dialog title={task.title} onClose={close}>
          <Form submit={say.record} onSubmit={record} onSaved={close} onCancel={close}>
            <LengthField label={say.howLong} />
            <Field
              label={common.day}
              name="date"
              type="date"
              defaultValue={today}
              max={today}
              required
            />
          </Form>
        </Dialog>
      )}
    </div>
  );
}
