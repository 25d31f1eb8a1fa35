// The address of a list of tasks, in the app and on the server.

export type Filter = { view?: string; words?: string; project?: string };

/** Return the address of the Tasks screen with this filter. */
export function tasksUrl(filter: Filter) {
  const given = new URLSearchParams(Object.entries(filter).filter(([, value]) => value));
  return given.size ? `/tasks?${given}` : "/tasks";
}

/** Return the request options that name a task. */
export const taskParams = (id: string) => ({ params: { path: { id } } });
