// All that a day's column has no room for: its load, its clashes, and every deadline on it.

import type { Deadline, WeekDay } from "../api";
import { Dialog, Notice } from "../design";
import { longDay } from "../locale";
import { describeLoad } from "./DayNames";
import { type Choice, DeadlineList } from "./Deadlines";
import { say } from "./words";

const FIRST_DEADLINES = 30;

type Props = { day: WeekDay; deadlines: Deadline[]; choice: Choice; onClose: () => void };

/** The dialog of a day. Choosing one of its deadlines closes it, to show the sittings. */
export function DayDialog({ day, deadlines, choice, onClose }: Props) {
  const due = deadlines.filter((deadline) => deadline.due === day.date);

  function choose(task?: string) {
    onClose();
    choice.onChoose(task);
  }

  return (
    <Dialog title={longDay(day.date)} onClose={onClose}>
      <div className="stack week-dialog">
        <p className="soft">{describeLoad(day)}</p>
        {day.clashes.map(({ task_id, title, reason }) => (
          <Notice key={task_id} tone="warning">
            {say.cannotBe(title, reason)}
          </Notice>
        ))}
        <h3>{due.length ? say.deadlines : say.nothingDue}</h3>
        {due.length > 0 && (
          <DeadlineList deadlines={due} atFirst={FIRST_DEADLINES} {...choice} onChoose={choose} />
        )}
      </div>
    </Dialog>
  );
}
