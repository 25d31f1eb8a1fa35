// Dragging a sitting. Over the grid it takes a day and a time; over the name of a day, only the day.

import { DndContext, type DragStartEvent } from "@dnd-kit/core";
import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import { useDragging } from "../design";
import { type Scale, SNAP_MINUTES, snap } from "../plan";
import { LAST_MINUTE, type Moving, type Sitting, type Spot } from "./moving";

/** What a draggable thing says of itself: its sitting, and where it is drawn. */
export type Held = { sitting: Sitting; from: Spot };
type Grip = Held & { to: Spot; offset: number };
type Point = { x: number; y: number };

type Props = {
  moving: Moving;
  scale: Scale;
  /** The element whose top is the top of the scale. */
  origin: RefObject<HTMLElement | null>;
  children: ReactNode;
};

/** Let the sittings inside be dragged to any element with a `data-day`. */
export function Dragging({ moving, scale, origin, children }: Props) {
  const grip = useRef<Grip>(undefined);
  const pointer = usePointer();
  const [isOverName, setOverName] = useState(false);
  const heightInGrid = (y: number) => y - (origin.current?.getBoundingClientRect().top ?? 0);

  function take({ active, activatorEvent }: DragStartEvent) {
    const held = active.data.current as Held;
    const offset = heightInGrid(pointOf(activatorEvent).y) - scale.yOf(held.from.minute);
    grip.current = { ...held, to: held.from, offset };
    moving.aim(held.sitting, held.from, "dragged");
  }

  function follow() {
    if (!grip.current) return;
    const { sitting, from, to, offset } = grip.current;
    const { x, y } = pointer.current;
    const under = document.elementsFromPoint(x, y).find((each) => each.matches("[data-day]"));
    const onName = under?.matches("button") ?? false;
    const top = heightInGrid(y) - offset;
    // A hand that goes sideways keeps the time, even one between two steps.
    const keepsTime = onName || Math.abs(top - scale.yOf(from.minute)) < SNAP_MINUTES / 2;
    const minute = keepsTime ? from.minute : Math.min(snap(scale.minuteAt(top)), LAST_MINUTE);
    const day = under?.getAttribute("data-day") ?? to.day;
    grip.current.to = { day, minute };
    setOverName(onName);
    if (day !== to.day || minute !== to.minute) moving.aim(sitting, { day, minute }, "dragged");
  }

  function drop() {
    // A quick hand may let go before its last place was reported.
    follow();
    if (grip.current) moving.aim(grip.current.sitting, grip.current.to, "dropped");
    grip.current = undefined;
  }

  return (
    <DndContext
      {...useDragging()}
      autoScroll={{
        enabled: !isOverName,
        threshold: { x: 0, y: 0.12 },
        layoutShiftCompensation: false,
      }}
      onDragStart={take}
      onDragMove={follow}
      onDragEnd={drop}
      onDragCancel={moving.cancel}
    >
      {children}
    </DndContext>
  );
}

/** The library gives the way that a thing has gone, which misleads once another day is shown. */
function usePointer() {
  const pointer = useRef<Point>({ x: 0, y: 0 });
  useEffect(() => {
    const ended = new AbortController();
    const options = { capture: true, passive: true, signal: ended.signal };
    const note = (event: Event) => {
      pointer.current = pointOf(event);
    };
    for (const name of ["mousemove", "touchstart", "touchmove"])
      addEventListener(name, note, options);
    return () => ended.abort();
  }, []);
  return pointer;
}

function pointOf(event: Event): Point {
  const at = "touches" in event ? (event as TouchEvent).touches[0] : (event as MouseEvent);
  return { x: at?.clientX ?? 0, y: at?.clientY ?? 0 };
}
