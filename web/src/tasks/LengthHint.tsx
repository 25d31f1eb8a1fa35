// Under a task's estimate: how long it will probably take, and how Tenu knows.

import type { Task } from "../api";
import { duration } from "../locale";
import { bases, say } from "./fitWords";

type Props = {
  id: string;
  task: Task;
  /** Another estimate is typed, so the saved figures no longer apply. */
  isOutdated: boolean;
};

/** The likely and the safe time with their source, or nothing if the length is taken as exact. */
export function LengthHint({ id, task, isOutdated }: Props) {
  const { likely_min, safe_min, basis, basis_count = 0 } = task;
  if (!likely_min || !safe_min || !basis || basis === "stated") return null;
  const lengths = say.lengths(duration(likely_min), duration(safe_min));
  return (
    <p id={id} className="length-hint small soft">
      {isOutdated ? say.saveFirst : `${lengths} ${bases[basis](basis_count)}`}
    </p>
  );
}
