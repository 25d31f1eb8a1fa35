// Why a sitting is there, and all that can be done to it without dragging.

import { PinOff } from "lucide-react";
import { useRef } from "react";
import { api, change, type Week } from "../api";
import { Button, Dialog, Field, Form, Select, type Values } from "../design";
import { clockTime, longDay, shortDay } from "../locale";
import { planWords } from "../plan";
import { TimerButton } from "../worklog";
import { isAhead } from "./columns";
import { describeState } from "./DayColumn";
import { Outlook } from "./Deadlines";
import { dateAndTime, type Sitting, type Spot, spotOf } from "./moving";
import { TaskLink } from "./TaskLink";
import { say } from "./words";

type Props = {
  sitting: Sitting;
  week: Week;
  now?: string;
  onMove: (to: Spot) => void;
  onClose: () => void;
};

/** The dialog of a block. Its form only aims a move: the consequences are shown on the grid. */
export function SittingDialog({ sitting, week, now, onMove, onClose }: Props) {
  const { block, start, end } = sitting;
  const { task_id } = block;
  const reason = useRef<HTMLDivElement>(null);
  const { date, time } = dateAndTime(spotOf(sitting));
  const deadline = week.deadlines.find(
    (each) => each.task_id === task_id && each.due >= sitting.day,
  );
  const openDays = week.days.filter((day) => !day.off || day.date === date);

  function aim({ day = date, at = time }: Values) {
    const [hours = 0, minutes = 0] = at.split(":").map(Number);
    onClose();
    if (day !== date || at !== time) onMove({ day, minute: hours * 60 + minutes });
  }

  async function unpin(task_id: string) {
    await change(api.POST("/api/week/release", { body: { task_id } }));
    onClose();
  }

  return (
    <Dialog title={block.title} onClose={onClose} initialFocus={reason}>
      <div className="stack week-dialog">
        <p className="meta">
          <time>{`${longDay(date)}, ${time}–${clockTime(end)}`}</time>
          <span>{describeState(block).join(", ")}</span>
        </p>
        <div ref={reason} tabIndex={-1} className="reason">
          <h3>{planWords.why}</h3>
          <p>{block.reason}</p>
        </div>
        {deadline && <Outlook deadline={deadline} today={week.days[0]?.date ?? date} />}
        {isAhead(block, now) && (
          <Form submit={say.previewMove} onSubmit={aim}>
            <Select
              label={say.toDay}
              name="day"
              options={Object.fromEntries(openDays.map((day) => [day.date, shortDay(day.date)]))}
              defaultValue={date}
            />
            <Field
              label={say.atTime}
              name="at"
              type="time"
              defaultValue={clockTime(start)}
              required
            />
          </Form>
        )}
        {task_id && (
          <div className="actions">
            <TaskLink id={task_id} />
            {!block.done && <TimerButton taskId={task_id} title={block.title} />}
            {block.pinned && (
              <Button icon={PinOff} onClick={() => unpin(task_id)}>
                {say.unpin}
              </Button>
            )}
          </div>
        )}
      </div>
    </Dialog>
  );
}
