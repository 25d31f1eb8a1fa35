// Add a task from a phrase, to the list or the project where it was typed.

import { api, bodyOf, type Schema, send, showReceipts, type Task } from "../api";
import { say } from "./words";

type Fields = Schema["AddTask"];
/** A phrase, and the words of it that stay in the title. */
export type Phrase = { text: string; keep: string[] };
/** What a task takes from where it is typed, unless its phrase says otherwise. */
export type Defaults = {
  project?: string;
  context?: string;
  tag?: string;
  scheduled?: string;
  someday?: boolean;
};

/** Ask which words of a phrase are read as what. */
export const readPhrase = (query: Phrase) =>
  bodyOf(api.GET("/api/tasks/reading", { params: { query } }));

/** Return the defaults that a task leaves room for. */
export function defaultsFor(fields: Fields, defaults: Defaults): Defaults {
  const isDated = Boolean(fields.due || fields.scheduled || fields.start || fields.repeat);
  const words = fields.title.toLowerCase().split(/\s+/);
  const hasTag = (tag = "") => words.includes(`#${tag.toLowerCase()}`);
  const hasOwnTime = isDated || hasTag(say.somedayTag);
  return {
    project: fields.project ? undefined : defaults.project,
    context: fields.context ? undefined : defaults.context,
    tag: hasTag(defaults.tag) ? undefined : defaults.tag,
    scheduled: hasOwnTime ? undefined : defaults.scheduled,
    someday: hasOwnTime ? undefined : defaults.someday,
  };
}

/** Add a task whose phrase has been read, and return it. */
export function addFields(fields: Fields, defaults: Defaults) {
  const { project, context, tag, scheduled, someday } = defaultsFor(fields, defaults);
  const tags = [tag, someday && say.somedayTag].filter(Boolean).map((name) => `#${name}`);
  return post({
    ...fields,
    title: [fields.title, ...tags].join(" "),
    project: project ?? fields.project,
    context: context ?? fields.context,
    scheduled: scheduled ?? fields.scheduled,
  });
}

/** Read a phrase, add its task, and return it. A phrase that is in doubt is refused. */
export async function addPhrase(phrase: Phrase, defaults: Defaults) {
  const isAsTyped = phrase.keep.length === 0;
  if (isAsTyped && !Object.values(defaults).some(Boolean)) return post({ text: phrase.text });
  const { problem, fields } = await readPhrase(phrase);
  if (fields && !problem) return addFields(fields, defaults);
  // The server refuses it too, and says how to keep the words in the title.
  if (isAsTyped) return post({ text: phrase.text });
  throw new Error(problem ?? "");
}

async function post(body: Fields | Schema["Phrase"]) {
  const receipt = await send(api.POST("/api/tasks", { body }));
  showReceipts([receipt]);
  return (receipt.details.tasks as [Task])[0];
}
