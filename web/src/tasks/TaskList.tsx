// A list of any length: only the rows in view are drawn, and only their pages are read.

import { useQueries } from "@tanstack/react-query";
import { defaultRangeExtractor, useWindowVirtualizer } from "@tanstack/react-virtual";
import { memo, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { api, page } from "../api/client";
import type { paths } from "../api/schema";
import { useDate } from "../api/today";
import type { Task } from "../api/types";
import { Unread } from "../design/Loaded";
import { useSettled } from "../design/settled";
import { TaskEditor } from "./TaskEditor";
import { TaskLine } from "./TaskLine";

export type Query = NonNullable<paths["/api/tasks"]["get"]["parameters"]["query"]>;
const PAGE = 100;

export function readPage(filter: Query, number: number) {
  const query = { ...filter, limit: PAGE, offset: number * PAGE };
  return {
    queryKey: ["tasks", query],
    queryFn: () => page(api.GET("/api/tasks", { params: { query } })),
  };
}

type Placed = { task: Task; index: number };
type RowProps = Placed & { today: string; onEdit: (placed: Placed) => void };

/** Scrolling draws the list at every frame, and only the rows that come into view need it. */
const Row = memo(({ task, index, today, onEdit }: RowProps) => (
  <TaskLine task={task} today={today} onEdit={() => onEdit({ task, index })} />
));

export function TaskList({ query, total }: { query: Query; total: number }) {
  const today = useDate();
  const list = useRef<HTMLUListElement>(null);
  const [top, setTop] = useState(0);
  // The task as it was opened. It keeps its row, whatever the list does meanwhile.
  const [edited, setEdited] = useState<Placed>();
  const kept = edited && Math.min(edited.index, total - 1);

  const rows = useWindowVirtualizer({
    count: total,
    estimateSize: () => 58,
    overscan: 10,
    scrollMargin: top,
    useFlushSync: false,
    rangeExtractor: (range) => {
      const indexes = new Set([
        ...defaultRangeExtractor(range),
        ...(kept === undefined ? [] : [kept]),
      ]);
      return [...indexes].sort((a, b) => a - b);
    },
  });
  useLayoutEffect(() => void (rows.isScrolling || setTop(list.current?.offsetTop ?? 0)));
  // Dragging the scroll bar passes over pages that nobody will see.
  const near = useSettled(Math.round((rows.range?.startIndex ?? 0) / PAGE), 60);
  const numbers = [near - 1, near, near + 1].filter((n) => n >= 0 && n * PAGE < total);
  const pages = useQueries({ queries: numbers.map((number) => readPage(query, number)) });
  const taskAt = (n: number) => pages[numbers.indexOf(Math.floor(n / PAGE))]?.data?.items[n % PAGE];
  const failure = pages.find((each) => each.error && !each.data)?.error;

  function close() {
    const row = list.current?.querySelector(`[data-index="${kept}"]`);
    flushSync(() => setEdited(undefined));
    row?.querySelector("button")?.focus({ preventScroll: true });
  }

  return (
    <ul ref={list} className="task-list rows" style={{ height: rows.getTotalSize() }}>
      {rows.getVirtualItems().map(({ index, start }) => {
        const task = taskAt(index);
        return (
          <li
            key={index}
            ref={rows.measureElement}
            data-index={index}
            aria-setsize={total}
            aria-posinset={index + 1}
            style={{ top: start - top }}
          >
            {edited && index === kept ? (
              <TaskEditor task={edited.task} today={today} onClose={close} />
            ) : task ? (
              <Row key={task.id} task={task} today={today} index={index} onEdit={setEdited} />
            ) : (
              <div className="unread-task">
                {failure && index % 10 === 0 && <Unread cause={failure.message} />}
              </div>
            )}
          </li>
        );
      })}
    </ul>
  );
}
