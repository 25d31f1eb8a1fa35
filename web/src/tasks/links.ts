// The address of a list of tasks, in the app and on the server.

export type Filter = { view?: string; words?: string; project?: string };

export function tasksAt(filter: Filter) {
  const given = new URLSearchParams(Object.entries(filter).filter(([, value]) => value));
  return given.size ? `/tasks?${given}` : "/tasks";
}

export const onTask = (id: string) => ({ params: { path: { id } } });
