// What was typed and is not saved yet. It outlives its form, and a reload of the tab.

import { useLayoutEffect } from "react";
import { locale } from "../locale/locale";
import { createStore } from "../store";

/** `seen` is what the field held when the person began to change it. */
export type Typed = { label: string; text: string; seen: string };
export type Fields = Record<string, Typed>;
type Saved = Record<string, string | undefined>;
type Draft = { author: string; screen: string; about: string; fields: Fields };

const STORED = "drafts";
const drafts = createStore<Record<string, Draft>>(load());
/** The keys of the drafts that a form is showing, or that are on their way to the server. */
const inUse = createStore<string[]>([]);
let lastAddition: Promise<unknown> = Promise.resolve();

const author = () => locale.person;

/**
 * Return a form's draft and the means to change it. `about` says what the form is for, as the
 * person saw it when they began to type.
 */
export function useDraft(name: string, about = "") {
  const key = `${author()} ${name}`;
  const draft = drafts.use()[key];
  useLayoutEffect(() => hold(key), [key]);

  const current = () => drafts.get()[key]?.fields ?? {};
  function replace(fields: Fields) {
    const begun = drafts.get()[key] ?? { author: author(), about };
    put(key, { ...begun, screen: location.pathname, fields });
  }

  return {
    fields: draft?.fields ?? {},
    about: draft?.about,
    discard: () => put(key, undefined),

    /** With nothing typed, the field shows the saved value again. */
    set(field: string, typed: Typed | undefined) {
      const { [field]: _, ...others } = current();
      replace(typed ? { ...others, [field]: typed } : others);
    },

    /**
     * The person now means what they typed for something else, whose saved values are given.
     * A field that was in conflict with the `former` values stays so until they choose a text.
     */
    redirect(newAbout: string, saved: Saved = {}, former?: Saved) {
      if (!draft) return;
      const fields = Object.entries(draft.fields).map(([field, typed]) => {
        const inConflict = former && typed.seen !== (former[field] ?? "");
        return [field, inConflict ? typed : { ...typed, seen: saved[field] ?? "" }];
      });
      put(key, { ...draft, about: newAbout, fields: Object.fromEntries(fields) });
    },

    /** Save, and keep only what is typed meanwhile. It gives whether nothing was. */
    async save(send: () => unknown) {
      const sent = current();
      const release = hold(key);
      try {
        await send();
        const newer = Object.entries(current())
          .filter(([field, typed]) => typed.text !== sent[field]?.text)
          .map(([field, typed]) => [field, { ...typed, seen: sent[field]?.text ?? typed.seen }]);
        replace(Object.fromEntries(newer));
        return newer.length === 0;
      } finally {
        release();
      }
    },

    /** Empty the form at once for the next entry, and send this one after those before it. */
    async add(send: () => unknown) {
      const entry = drafts.get()[key];
      const aside = `${key} ${Date.now()} ${Math.random()}`;
      const release = hold(aside);
      put(aside, entry);
      put(key, undefined);
      const sending = lastAddition.then(send);
      lastAddition = sending.catch(() => {});
      try {
        await sending;
        put(aside, undefined);
      } catch (error) {
        // If the form already holds the next entry, this one shows among the unsaved.
        if (!drafts.get()[key]) {
          put(key, entry);
          put(aside, undefined);
        }
        throw error;
      } finally {
        release();
      }
    },
  };
}

/** Whether this person has unsaved text in the form of that name. */
export function hasDraft(name: string) {
  return `${author()} ${name}` in drafts.get();
}

/** The drafts that were typed on a screen, and whose form is no longer there. */
export function useStrayDrafts(screen: string) {
  const used = inUse.use();
  return Object.entries(drafts.use())
    .filter(([key, draft]) => draft.author === author() && !used.includes(key))
    .filter(([, draft]) => draft.screen === screen)
    .map(([key, draft]) => ({ ...draft, key, discard: () => put(key, undefined) }));
}

function hold(key: string) {
  inUse.set([...inUse.get(), key]);
  return () => inUse.set(inUse.get().toSpliced(inUse.get().indexOf(key), 1));
}

function put(key: string, draft: Draft | undefined) {
  const { [key]: _, ...others } = drafts.get();
  const isEmpty = !draft || Object.keys(draft.fields).length === 0;
  drafts.set(isEmpty ? others : { ...others, [key]: draft });
  try {
    sessionStorage.setItem(STORED, JSON.stringify(drafts.get()));
  } catch {
    // A browser that stores nothing still has the draft until the page closes.
  }
}

function load(): Record<string, Draft> {
  try {
    return JSON.parse(sessionStorage.getItem(STORED) ?? "{}");
  } catch {
    return {};
  }
}
