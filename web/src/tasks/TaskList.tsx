// A list of any length: only the rows in view are drawn, and only their pages are read.

import { useQueries } from "@tanstack/react-query";
import { defaultRangeExtractor, useWindowVirtualizer } from "@tanstack/react-virtual";
import {
  type Dispatch,
  memo,
  type SetStateAction,
  useCallback,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import { flushSync } from "react-dom";
import { api, pageOf, type paths, type Task, useDate } from "../api";
import { ReadError, useDebounced } from "../design";
import { TaskEditor } from "./TaskEditor";
import { TaskLine } from "./TaskLine";

export type Query = NonNullable<paths["/api/tasks"]["get"]["parameters"]["query"]>;
const PAGE = 100;

/** Return the query that reads one page of the tasks that match a filter. Pages count from 0. */
export function readPage(filter: Query, number: number) {
  const query = { ...filter, limit: PAGE, offset: number * PAGE };
  return {
    queryKey: ["tasks", query],
    queryFn: () => pageOf(api.GET("/api/tasks", { params: { query } })),
  };
}

/** The task that is open. It keeps its place, whatever the list does meanwhile. */
export type Edited = { task: Task; index: number; draft: string };
type SetEdited = Dispatch<SetStateAction<Edited | undefined>>;
type RowProps = { task: Task; index: number; today: string; onEdit: SetEdited };

/** Scrolling draws the list at every frame, and only the rows that come into view need it. */
const Row = memo(({ task, index, today, onEdit }: RowProps) => (
  <TaskLine
    task={task}
    today={today}
    onEdit={() => onEdit({ task, index, draft: `task ${task.id}` })}
  />
));

type Props = { query: Query; total: number; edited?: Edited; setEdited: SetEdited };

/** The tasks that match `query`, with the editor in the place of the one that is open. */
export function TaskList({ query, total, edited, setEdited }: Props) {
  const today = useDate();
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  const count = Math.max(total, edited ? 1 : 0);
  const kept = edited && Math.min(edited.index, count - 1);
  const follow = useCallback(
    (task: Task) => setEdited((opened) => opened && { ...opened, task }),
    [setEdited],
  );

  const rows = useWindowVirtualizer({
    count,
    estimateSize: () => 58,
    overscan: 10,
    scrollMargin: top,
    useFlushSync: false,
    rangeExtractor: (range) => {
      const indexes = new Set(defaultRangeExtractor(range));
      if (kept !== undefined) indexes.add(kept);
      return [...indexes].sort((a, b) => a - b);
    },
  });
  useLayoutEffect(() => {
    if (!rows.isScrolling) setTop(list.current?.offsetTop ?? 0);
  });
  // Dragging the scroll bar passes over pages that nobody will see.
  const near = useDebounced(Math.round((rows.range?.startIndex ?? 0) / PAGE), 60);
  const numbers = [near - 1, near, near + 1].filter((n) => n >= 0 && n * PAGE < total);
  const pages = useQueries({ queries: numbers.map((number) => readPage(query, number)) });
  const taskAt = (n: number) => pages[numbers.indexOf(Math.floor(n / PAGE))]?.data?.items[n % PAGE];
  const failure = pages.find((each) => each.error && !each.data)?.error;

  function close() {
    const row = list.current?.querySelector(`[data-index="${kept}"]`);
    // A slow save may end after another task was opened.
    flushSync(() => setEdited((opened) => (opened?.draft === edited?.draft ? undefined : opened)));
    row?.querySelector("button")?.focus({ preventScroll: true });
  }

  return (
    <ul ref={list} className="task-list rows" style={{ height: rows.getTotalSize() }}>
      {rows.getVirtualItems().map(({ index, start }) => {
        const task = taskAt(index);
        const isOpen = edited && index === kept;
        return (
          <li
            key={index}
            ref={rows.measureElement}
            data-index={index}
            aria-setsize={count}
            aria-posinset={index + 1}
            style={{ top: start - top }}
          >
            {isOpen && (
              <TaskEditor
                key={edited.draft}
                task={edited.task}
                draft={edited.draft}
                today={today}
                onFollow={follow}
                onClose={close}
              />
            )}
            {task && task.id !== edited?.task.id && (
              <Row key={task.id} task={task} today={today} index={index} onEdit={setEdited} />
            )}
            {!task && !isOpen && (
              <div className="unread-task">
                {failure && index % 10 === 0 && <ReadError cause={failure.message} />}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
