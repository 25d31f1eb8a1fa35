// The day's blocks against its hours, with a line at now. Dragging a block proposes to move it.

import "./timeline.css";
import { DndContext, useDraggable } from "@dnd-kit/core";
import { useState } from "react";
import { type Block, type Plan, showFailure } from "../api";
import { classes, Tick, useDragging } from "../design";
import { clockTime, duration, minuteOf } from "../locale";
import { taskWords } from "../tasks";
import { TimerButton } from "../worklog";
import { BlockDialog } from "./BlockDialog";
import { BlockMarks } from "./BlockMarks";
import { Hours, NowLine } from "./Hours";
import { type Placed, placeBlocks } from "./placing";
import { moveBlock, tickBlock } from "./plans";
import {
  DAY_MINUTES,
  giveLanes,
  hoursAround,
  makeScale,
  SNAP_MINUTES,
  type Span,
  snap,
} from "./scale";
import { say } from "./words";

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

  const { allDay, timed } = placeBlocks(plan.blocks, plan.date);
  const placed = giveLanes(timed);
  const minute = minuteOf(now, plan.date);
  const scale = makeScale(placed, hoursToShow(placed, minute));
  const { height, yOf, minuteAt } = scale;

  function landing({ active, delta }: { active: { id: string | number }; delta: { y: number } }) {
    const from = placed.find(({ id }) => id === active.id);
    if (!from || Math.abs(delta.y) < 8) return from;
    const start = snap(minuteAt(yOf(from.start) + delta.y));
    return { ...from, start: Math.min(start, DAY_MINUTES - SNAP_MINUTES) };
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
      {allDay.map(({ id, block }) => (
        <p key={id} className="all-day">
          {say.allDay(block.title)}
        </p>
      ))}
      <div className="timeline" style={{ height }} hidden={!placed.length}>
        <Hours scale={scale} now={minute} />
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
        <NowLine scale={scale} now={minute} />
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

/** Far from any block, the line at now rests on the edge. */
function hoursToShow(placed: Placed[], now: number) {
  const bounds = placed.flatMap(({ start, end }) => [start, end]);
  const isNear = bounds.some((bound) => Math.abs(bound - now) <= 120);
  if (isNear || !bounds.length) bounds.push(now);
  return hoursAround([...bounds, Math.max(...bounds) + 1]);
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
    <div
      className={classes(
        "block",
        block.kind,
        work && changed && "changed",
        block.clash && "clashing",
        block.slipped && "slipped",
      )}
    >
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
          <BlockMarks block={block} />
        </span>
      </button>
      {block.task_id && work && !block.done && !frozen && (
        <TimerButton taskId={block.task_id} title={block.title} />
      )}
    </div>
  );
}
