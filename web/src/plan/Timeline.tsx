// The day's blocks against its hours, with a line at now. Dragging a block proposes to move it.

import "./timeline.css";
import { DndContext, useDraggable } from "@dnd-kit/core";
import { Pin } from "lucide-react";
import { useState } from "react";
import { type Block, type Plan, showFailure } from "../api";
import { Tick, useDragging } from "../design";
import { clockTime, duration, minuteOf } from "../locale";
import { taskWords } from "../tasks";
import { BlockDialog } from "./BlockDialog";
import { moveBlock, tickBlock } from "./plans";
import { giveLanes, makeScale, type Span } from "./scale";
import { say } from "./words";

const DAY = 24 * 60;
const SNAP_MINUTES = 15;

type Props = {
  plan: Plan;
  now: string;
  /** The tasks whose blocks differ from the plan that was validated. */
  changed: (string | null)[];
  frozen: boolean;
};

/** The blocks of a plan, drawn against the hours. With `frozen`, none can be ticked or moved. */
export function Timeline({ plan, now, changed, frozen }: Props) {
  const [opened, setOpened] = useState<Block>();
  const [dragged, setDragged] = useState<{ id: string; start: number }>();
  const dragging = useDragging();

  const placed = giveLanes(plan.blocks.map((block, n) => place(block, plan.date, n)));
  const minute = minuteOf(now, plan.date);
  const bounds = placed.flatMap(({ start, end }) => [start, end]);
  // Far from any block, the line at now rests on the edge.
  if (bounds.some((bound) => Math.abs(bound - minute) <= 120)) bounds.push(minute);
  const first = Math.floor(Math.min(...bounds) / 60);
  const last = Math.min(Math.floor(Math.max(...bounds) / 60) + 1, 24);
  const hours = Array.from({ length: last - first + 1 }, (_, n) => (first + n) * 60);
  const { height, yOf, minuteAt } = makeScale(placed, { start: first * 60, end: last * 60 });

  function landing({ active, delta }: { active: { id: string | number }; delta: { y: number } }) {
    const from = placed.find(({ id }) => id === active.id);
    if (!from || Math.abs(delta.y) < 8) return from;
    const start = Math.round(minuteAt(yOf(from.start) + delta.y) / SNAP_MINUTES) * SNAP_MINUTES;
    return { ...from, start: Math.min(start, DAY - SNAP_MINUTES) };
  }

  async function drop(at: ReturnType<typeof landing>) {
    const moved = at && at.start !== minuteOf(at.block.start, plan.date);
    if (moved) await moveBlock(plan.date, at.block, clockTime(at.start)).catch(showFailure);
    setDragged(undefined);
  }

  return (
    <DndContext
      {...dragging}
      onDragMove={(event) => setDragged(landing(event))}
      onDragEnd={(event) => drop(landing(event))}
      onDragCancel={() => setDragged(undefined)}
    >
      <div className="timeline" style={{ height }}>
        {hours.map((hour) => (
          <div key={hour} className="hour" style={{ top: yOf(hour) }} aria-hidden>
            {Math.abs(yOf(hour) - yOf(minute)) > 14 && <time>{clockTime(hour)}</time>}
          </div>
        ))}
        <ol aria-label={say.timeline}>
          {placed.map(({ id, block, start, end, lane, lanes }) => {
            const shown = dragged?.id === id ? dragged.start : start;
            const style = {
              top: yOf(shown),
              height: yOf(end) - yOf(start),
              left: `${(100 * lane) / lanes}%`,
              width: `${100 / lanes}%`,
            };
            return (
              <li key={id} style={style} className={dragged?.id === id ? "dragged" : undefined}>
                <BlockView
                  id={id}
                  date={plan.date}
                  block={block}
                  span={{ start: shown, end: shown + end - start }}
                  changed={changed.includes(block.task_id)}
                  frozen={frozen}
                  onOpen={() => setOpened(block)}
                />
              </li>
            );
          })}
        </ol>
        <div className="hour now" style={{ top: yOf(minute) }}>
          <time title={say.now}>{clockTime(minute)}</time>
        </div>
      </div>
      {opened && (
        <BlockDialog
          block={opened}
          date={plan.date}
          frozen={frozen}
          onClose={() => setOpened(undefined)}
        />
      )}
    </DndContext>
  );
}

function place(block: Block, date: string, n: number) {
  const start = Math.min(Math.max(minuteOf(block.start, date), 0), DAY - 1);
  const end = Math.max(Math.min(minuteOf(block.end, date), DAY), start + 1);
  return { id: `${block.task_id ?? n}@${start}`, block, start, end };
}

type SlabProps = {
  id: string;
  date: string;
  block: Block;
  span: Span;
  changed: boolean;
  frozen: boolean;
  onOpen: () => void;
};

function BlockView({ id, date, block, span, changed, frozen, onOpen }: SlabProps) {
  const work = block.kind === "task";
  const { setNodeRef, listeners } = useDraggable({ id, disabled: frozen || !work || block.done });
  return (
    <div className={`block ${block.kind} ${work && changed ? "changed" : ""}`}>
      {work && (
        <Tick
          label={taskWords.done(block.title)}
          done={block.done}
          disabled={frozen}
          onChange={(done) => tickBlock(date, block, done)}
        />
      )}
      <button type="button" ref={setNodeRef} onClick={onOpen} {...listeners}>
        <span className={block.done ? "clip struck" : "clip"}>{block.title}</span>
        <span className="meta">
          <time>
            {clockTime(span.start)}–{clockTime(span.end)}
          </time>
          {work && <span>{`${block.assumed ? "~" : ""}${duration(span.end - span.start)}`}</span>}
          {block.suggested && <span>{say.suggested}</span>}
          {block.pinned && <Pin role="img" aria-label={say.kept} />}
        </span>
      </button>
    </div>
  );
}
