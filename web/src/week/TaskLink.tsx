// The way from the week plan to a task.

import { Link } from "wouter";
import { api, useRead } from "../api";
import { taskParams, tasksUrl } from "../tasks";
import { say } from "./words";

/** A link to a task on the Tasks screen. The task is read, as a block's title may add to its own. */
export function TaskLink({ id }: { id: string }) {
  const task = useRead(["task", id], () => api.GET("/api/tasks/{id}", taskParams(id))).data;
  return (
    <Link className="button" href={tasksUrl({ view: "all", words: task?.title })}>
      {say.openTask}
    </Link>
  );
}
