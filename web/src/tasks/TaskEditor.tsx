// A task, opened where it stands in the list.

import { change } from "../api/changes";
import { api } from "../api/client";
import type { Schema, Task } from "../api/types";
import { Button } from "../design/Button";
import { changedValues, Field, Form, focus, type Values } from "../design/Form";
import { NoteLink } from "../design/Page";
import { common } from "../locale/common";
import { addDays } from "../locale/time";
import { onTask } from "./links";
import { TaskFields } from "./TaskFields";
import { isClosed } from "./TaskLine";
import { say } from "./words";

type Props = { task: Task; today: string; onClose: () => void };

/** It sends only the fields that were changed here, so an edit of the others in the note stays. */
export function TaskEditor({ task, today, onClose }: Props) {
  const own = onTask(task.id);
  const then = (call: Parameters<typeof change>[0]) => change(call).then(onClose);

  function save(values: Values) {
    const changed = changedValues(values, task);
    const names = Object.keys(changed);
    if (!names.length) return onClose();
    const body = { ...changed, clear: names.filter((name) => changed[name] === null) };
    return then(api.PATCH("/api/tasks/{id}", { ...own, body: body as Schema["EditTasksBody"] }));
  }

  const [tomorrow, shelved] = [{ to: addDays(today, 1) }, { someday: !task.someday }];
  const aside = !isClosed(task) && (
    <>
      <Button
        onClick={() => then(api.POST("/api/tasks/{id}/postpone", { ...own, body: tomorrow }))}
      >
        {say.postpone}
      </Button>
      <Button onClick={() => then(api.POST("/api/tasks/{id}/someday", { ...own, body: shelved }))}>
        {task.someday ? say.bringBack : say.shelve}
      </Button>
      <Button onClick={() => then(api.POST("/api/tasks/{id}/cancel", own))}>{say.drop}</Button>
    </>
  );
  return (
    <div className="card task-editor">
      <Form onSubmit={save} onCancel={onClose} aside={aside}>
        <Field
          label={common.title}
          name="title"
          defaultValue={task.title}
          ref={focus}
          required
          wide
        />
        <TaskFields task={task} />
        <p className="small">
          <NoteLink path={task.path}>{`${task.path}:${task.line}`}</NoteLink>
        </p>
      </Form>
    </div>
  );
}
