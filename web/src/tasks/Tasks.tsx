// Every task of the vault. The filter is in the address, so that a list can be linked to.

import "./tasks.css";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CircleCheck, X } from "lucide-react";
import { useRef, useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { reads, type Task, useDate } from "../api";
import { Button, Choices, Empty, Loaded, Page, useDebounced, useShortcuts } from "../design";
import { screens } from "../locale";
import type { Defaults } from "./adding";
import { JustAdded } from "./JustAdded";
import { type Filter, tasksUrl } from "./links";
import { Projects } from "./Projects";
import { QuickAdd } from "./QuickAdd";
import { type Edited, type Query, readPage, TaskList } from "./TaskList";
import { say, views } from "./words";

/** The Tasks screen, with one tab for tasks and one for projects. */
export default function Tasks() {
  const [location] = useLocation();
  const tabs = { "/tasks": screens.tasks, "/tasks/projects": screens.projects };
  return (
    <Page title={screens.tasks} tabs={tabs}>
      {location === "/tasks/projects" ? <Projects /> : <Filtered />}
    </Page>
  );
}

function Filtered() {
  const [, navigate] = useLocation();
  const filter: Filter = Object.fromEntries(useSearchParams()[0]);
  const [edited, setEdited] = useState<Edited>();
  function set(part: Filter) {
    setEdited(undefined);
    navigate(tasksUrl({ ...filter, ...part }), { replace: true });
  }
  const view = (Object.keys(views) as (keyof typeof views)[]).find((each) => each === filter.view);
  const field = useRef<HTMLInputElement>(null);
  useShortcuts({ "/": () => field.current?.focus() });

  const words = useDebounced(filter.words ?? "");
  const search = readSearch(words);
  const query: Query = { ...search.labels, words: search.words, project: filter.project };
  if (view && view !== "open") query[view] = true;
  const first = useQuery({ ...readPage(query, 0), placeholderData: keepPreviousData });
  const narrowed = Boolean(words || filter.project || view);
  const today = useDate();
  const defaults: Defaults = {
    ...readSearch(filter.words ?? "").labels,
    project: filter.project,
    scheduled: view === "today" ? today : undefined,
    someday: view === "someday",
  };
  const { unlisted, onAdded } = useAdded(query);

  return (
    <>
      <QuickAdd defaults={defaults} onAdded={onAdded} />
      <div className="stack">
        <Choices
          label={say.show}
          options={views}
          value={view ?? "open"}
          onChange={(next) => set({ view: next === "open" ? "" : next })}
        />
        <div className="actions">
          <input
            ref={field}
            className="grow"
            type="search"
            aria-label={say.search}
            aria-keyshortcuts="/"
            placeholder={say.searchHint}
            value={filter.words ?? ""}
            onChange={(event) => set({ words: event.target.value })}
          />
          {filter.project && (
            <Button
              icon={X}
              label={say.anyProject(filter.project)}
              onClick={() => set({ project: "" })}
            >
              {filter.project}
            </Button>
          )}
          <span className="soft small" role="status">
            {first.data && say.count(first.data.total)}
          </span>
        </div>
        {unlisted.length > 0 && <JustAdded ids={unlisted} listed={first.data?.items ?? []} />}
        <Loaded read={first}>
          {({ total }) => {
            if (total || edited) {
              return (
                <TaskList key={JSON.stringify(query)} {...{ query, total, edited, setEdited }} />
              );
            }
            if (narrowed) return <NoMatch filter={filter} />;
            return <Empty icon={CircleCheck} title={say.none} text={say.noneText} />;
          }}
        </Loaded>
      </div>
    </>
  );
}

/** Keep the ids of the tasks that were added above a list whose first page does not have them. */
function useAdded(query: Query) {
  const list = JSON.stringify(query);
  const [added, setAdded] = useState<{ id: string; list: string }[]>([]);
  async function onAdded({ id }: Task) {
    const page = await reads.fetchQuery(readPage(query, 0)).catch(() => undefined);
    if (page?.items.some((task) => task.id === id)) return;
    setAdded((former) => [{ id, list }, ...former.filter((each) => each.id !== id)]);
  }
  const unlisted = added.filter((each) => each.list === list).map((each) => each.id);
  return { unlisted, onAdded };
}

/** Offer to widen the search to all tasks, or if it already covers them, to clear it. */
function NoMatch({ filter }: { filter: Filter }) {
  const coversAll = filter.view === "all";
  return (
    <Empty icon={CircleCheck} title={say.noMatch}>
      <Link className="button" href={coversAll ? "/tasks" : tasksUrl({ ...filter, view: "all" })}>
        {coversAll ? say.clear : say.searchAll}
      </Link>
    </Empty>
  );
}

/** `#tag` and `@context` filter, and the other words are searched for. */
function readSearch(typed: string) {
  const all = typed.split(/\s+/);
  const tag = all.find((word) => /^#\p{L}/u.test(word));
  const context = all.find((word) => /^@\p{L}/u.test(word));
  const words = all.filter((word) => word !== tag && word !== context).join(" ");
  const labels = { tag: tag?.slice(1), context: context?.slice(1) };
  return { labels, words: words.trim() || undefined };
}
