// One day of the grid: what is due on it, then its events and sittings.

import { useDraggable } from "@dnd-kit/core";
import { Check, Flag, Lock, Pin, TriangleAlert } from "lucide-react";
import type { CSSProperties } from "react";
import type { Block, Deadline } from "../api";
import { classes } from "../design";
import { clockTime, longDay } from "../locale";
import { planWords, type Scale, type Span } from "../plan";
import { type Column, isAhead, isMoved } from "./columns";
import type { Choice } from "./Deadlines";
import type { Held } from "./Dragging";
import { KEYS_HINT } from "./Key";
import { type Moving, type Sitting, sittingKey, spotOf } from "./moving";
import { say } from "./words";

const MOST_MARKS = 3;
const LINE_HEIGHT = 15;

type Shared = {
  scale: Scale;
  now?: string;
  moving: Moving;
  choice: Choice;
  onOpen: (sitting: Sitting) => void;
};
type Props = Shared & {
  column: Column;
  /** Its place among the days in view, or -1. */
  place: number;
  deadlines: Deadline[];
  onOpenDay: () => void;
};

/** The column of a day. While a move is previewed, it shows the day as it would be. */
export function DayColumn({ column, place, deadlines, onOpenDay, ...shared }: Props) {
  const { day, allDay, protectedTimes, blocks, vacated } = column;
  const { scale, moving, choice } = shared;
  const box = ({ start, end }: Span) => ({
    top: scale.yOf(start),
    height: scale.yOf(end) - scale.yOf(start),
  });
  const marked = deadlines.length > MOST_MARKS ? deadlines.slice(0, MOST_MARKS - 1) : deadlines;
  return (
    <section
      className={classes("week-day", day.off && "off", day.date === choice.today && "current")}
      style={{ gridColumn: place + 2 }}
      aria-label={longDay(day.date)}
      data-day={day.date}
      hidden={place < 0}
    >
      <div className="marks">
        {day.off && <p className="mark">{say.dayOff}</p>}
        {allDay.map(({ id, block }) => (
          <p key={id} className="mark event" title={block.title}>
            <span className="clip">{block.title}</span>
          </p>
        ))}
        {marked.map(({ task_id, title, short_min, outlook }) => (
          <button
            key={task_id}
            type="button"
            className={classes("mark", short_min > 0 && "failing")}
            title={`${title}: ${outlook}`}
            aria-label={say.dueMark(title, outlook)}
            aria-pressed={task_id === choice.chosen}
            onClick={() => choice.onChoose(task_id)}
          >
            <span className="two-lines">
              {short_min ? <TriangleAlert /> : <Flag />}
              {title}
            </span>
          </button>
        ))}
        {marked.length < deadlines.length && (
          <button type="button" className="mark" onClick={onOpenDay}>
            {say.moreDue(deadlines.length - marked.length)}
          </button>
        )}
        {day.clashes.length > 0 && (
          <button type="button" className="mark warning" onClick={onOpenDay}>
            <TriangleAlert />
            <span className="clip">{say.clashes(day.clashes.length)}</span>
          </button>
        )}
      </div>
      <div className="blocks">
        {protectedTimes.map((each) => (
          <p
            key={each.id}
            className="protected-time clip"
            style={box(each)}
            hidden={!box(each).height}
          >
            {each.block.title}
          </p>
        ))}
        {vacated.map((each) => (
          <p key={each.id} className="vacated clip" style={box(each)} aria-hidden>
            {each.block.title}
          </p>
        ))}
        {blocks
          .filter((each) => !isMoved(each, moving.move))
          .map(({ lane, lanes, isNew, ...sitting }) => {
            const { top, height } = box(sitting);
            const style = {
              top,
              height,
              left: `${(100 * lane) / lanes}%`,
              width: `${100 / lanes}%`,
            };
            return <Slab key={sitting.id} {...{ sitting, isNew, style, height }} {...shared} />;
          })}
      </div>
    </section>
  );
}

type SlabProps = Shared & {
  sitting: Sitting;
  isNew: boolean;
  style: CSSProperties;
  height: number;
};

function Slab({ sitting, isNew, style, height, now, moving, choice, onOpen }: SlabProps) {
  const { id, block, start, end } = sitting;
  const isFree = moving.move?.stage !== "dropped";
  const movable = isFree && isAhead(block, now);
  const held: Held = { sitting, from: spotOf(sitting) };
  const { setNodeRef, listeners } = useDraggable({ id, data: held, disabled: !movable });
  const times = `${clockTime(start)}–${clockTime(end)}`;
  const name = [block.title, times, ...describeState(block)].join(", ");
  const lines = Math.floor((height - 8) / LINE_HEIGHT);
  return (
    <button
      ref={setNodeRef}
      type="button"
      className={classes(
        "slab",
        block.kind === "task" ? standingOf(block) : "event",
        block.clash && "clashing",
        isNew && "ghost",
        moving.move?.sitting.id === id && isFree && "lifted",
        choice.serves(block.task_id) && "chosen",
      )}
      style={style}
      title={name}
      aria-label={name}
      aria-describedby={movable ? KEYS_HINT : undefined}
      data-sitting={sittingKey(block.task_id, held.from)}
      disabled={!isFree}
      onClick={() => onOpen(sitting)}
      onKeyDown={(event) => movable && moving.steer(event, sitting)}
      {...listeners}
    >
      <span
        className={classes("title", lines <= 2 && "one-line")}
        style={{ WebkitLineClamp: Math.max(lines - 1, 1) }}
      >
        <StateIcon block={block} />
        {block.title}
      </span>{" "}
      {lines > 1 && <time>{times}</time>}
    </button>
  );
}

function standingOf({ done, slipped, validated }: Block) {
  if (done) return "done";
  if (slipped) return "slipped";
  return validated ? "validated" : "tentative";
}

/** Say in words all that the look of a block says. */
export function describeState(block: Block) {
  if (block.kind !== "task") return [say.event];
  const states = [say[standingOf(block)]];
  if (block.pinned) states.push(say.pinned);
  if (block.suggested) states.push(planWords.suggested);
  if (block.own_hours) states.push(planWords.outside);
  if (block.clash) states.push(say.clashingWith(block.clash));
  return states;
}

function StateIcon({ block }: { block: Block }) {
  if (block.clash) return <TriangleAlert />;
  if (block.done) return <Check />;
  if (block.pinned) return <Pin />;
  return block.validated && !block.slipped && <Lock />;
}
