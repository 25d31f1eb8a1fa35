// The button that starts a task's timer, or stops it.

import "./timer.css";
import { Play, Square } from "lucide-react";
import { useTodayPart } from "../api";
import { Button } from "../design";
import { startTimer, stopTimer } from "./timers";
import { say } from "./words";

type Props = { taskId: string; title: string };

/** Start this task's timer, or stop it if it is the one that runs. */
export function TimerButton({ taskId, title }: Props) {
  // Only the row that is being timed is drawn again as the minutes pass.
  const own = useTodayPart(({ timers }) =>
    timers?.running?.task_id === taskId ? timers.running : null,
  );
  return (
    <span className={own ? "timer-button timing" : "timer-button"}>
      <Button
        tone="quiet"
        icon={own ? Square : Play}
        label={own ? say.stopTimer : say.startTimer}
        aria-description={title}
        onClick={() => (own ? stopTimer(own) : startTimer(taskId))}
      />
    </span>
  );
}
