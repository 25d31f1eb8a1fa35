// Tasks that were added above a list which does not show them.

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf, type Task, useDate } from "../api";
import { TaskEditor } from "./TaskEditor";
import { TaskLine } from "./TaskLine";
import { say } from "./words";

/** The tasks with these ids, as they now are. Those that `listed` has come to hold are left out. */
export function JustAdded({ ids, listed }: { ids: string[]; listed: Task[] }) {
  return (
    <section className="just-added card" aria-label={say.justAdded}>
      <p className="soft small">{say.justAdded}</p>
      <ul className="rows">
        {ids.map((id) => (
          <Added key={id} id={id} listed={listed} />
        ))}
      </ul>
    </section>
  );
}

function Added({ id, listed }: { id: string; listed: Task[] }) {
  const today = useDate();
  const [edited, setEdited] = useState<Task>();
  const params = { path: { id }, query: { follow: true } };
  const { data: task, isError } = useQuery({
    queryKey: ["added task", id],
    queryFn: () => bodyOf(api.GET("/api/tasks/{id}", { params })),
  });
  if (edited) {
    return (
      <li>
        <TaskEditor
          task={edited}
          draft={`task ${id}`}
          today={today}
          onFollow={setEdited}
          onClose={() => setEdited(undefined)}
        />
      </li>
    );
  }
  // After an undo, the task is no longer found.
  if (!task || isError || listed.some((each) => each.id === task.id)) return null;
  return (
    <li>
      <TaskLine task={task} today={today} onEdit={() => setEdited(task)} />
    </li>
  );
}
