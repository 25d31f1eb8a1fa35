// Where a sitting would land. It holds the focus while arrows steer it, and can be dragged again.

import { useDraggable } from "@dnd-kit/core";
import { useEffect, useRef } from "react";
import { classes } from "../design";
import { clockTime } from "../locale";
import type { Scale } from "../plan";
import type { Held } from "./Dragging";
import { KEYS_HINT } from "./Key";
import { type Move, type Moving, spanOf } from "./moving";

type Props = { move: Move; moving: Moving; scale: Scale; place: number };

/** The sitting that is being moved, drawn at its target in the column at `place`. */
export function Landing({ move, moving, scale, place }: Props) {
  const { sitting, to, stage } = move;
  const held: Held = { sitting, from: to };
  const { setNodeRef, listeners } = useDraggable({ id: "landing", data: held });
  const button = useRef<HTMLButtonElement>(null);
  const { end } = spanOf(move);
  const top = scale.yOf(to.minute);

  useEffect(() => {
    if (stage === "steered") button.current?.focus({ preventScroll: true });
    if (stage !== "dragged") button.current?.scrollIntoView({ block: "nearest" });
  }, [stage, top]);

  return (
    <div
      ref={setNodeRef}
      className="landing"
      style={{ gridColumn: place + 2, marginTop: top }}
      hidden={place < 0}
    >
      <button
        ref={button}
        type="button"
        className={classes("slab", stage, moving.refusal && "refused")}
        style={{ minHeight: scale.yOf(end) - top }}
        aria-describedby={KEYS_HINT}
        onClick={() => moving.aim(sitting, to, "dropped")}
        onKeyDown={(event) => moving.steer(event, sitting)}
        {...listeners}
      >
        <time>{`${clockTime(to.minute)}–${clockTime(end)}`}</time>
        <span className="title">{sitting.block.title}</span>
      </button>
    </div>
  );
}
