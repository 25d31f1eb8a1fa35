// Above every screen: the timer that runs, and the question about each that was forgotten.

import "./timer.css";
import { Timer as Stopwatch } from "lucide-react";
import { useState } from "react";
import { Button, Dialog, Form, Notice } from "../design";
import { duration, formatInstant, wallClock } from "../locale";
import { LengthField, requireMinutes } from "./LengthField";
import { stopTimer, type Timer, useTimers } from "./timers";
import { say, taskStates } from "./words";

/** The running timer with its Stop button, and a form for each forgotten timer. */
export function TimerBar() {
  const timers = useTimers();
  if (!timers) return null;
  const today = wallClock(timers.now).day;
  return (
    <>
      {timers.running && <Running key={timers.running.id} timer={timers.running} />}
      {timers.forgotten.map((timer) => (
        <Forgotten key={timer.id} timer={timer} today={today} />
      ))}
    </>
  );
}

function Running({ timer }: { timer: Timer }) {
  const [correcting, setCorrecting] = useState(false);
  const close = () => setCorrecting(false);
  return (
    <section className="timer-bar" aria-label={say.timer}>
      <Stopwatch />
      <strong role="timer">{duration(timer.minutes ?? 0)}</strong>
      <span className="grow clip">
        {timer.title}
        {timer.task_state !== "open" && ` (${taskStates[timer.task_state]})`}
      </span>
      <Button tone="quiet" onClick={() => setCorrecting(true)}>
        {say.adjust}
      </Button>
      <Button onClick={() => stopTimer(timer)}>{say.stop}</Button>
      {correcting && (
        <Dialog title={timer.title} onClose={close}>
          <p className="soft">{say.stopWith(wallClock(timer.started).time)}</p>
          <Answer timer={timer} />
        </Dialog>
      )}
    </section>
  );
}

function Forgotten({ timer, today }: { timer: Timer; today: string }) {
  return (
    <section className="timer-question" aria-label={say.forgotten}>
      <Notice tone="warning">
        <p>{say.leftRunning(timer.title, formatInstant(timer.started, today))}</p>
        <Answer timer={timer} />
      </Notice>
    </section>
  );
}

function Answer({ timer }: { timer: Timer }) {
  return (
    <Form
      inline
      submit={say.record}
      aside={<Button onClick={() => stopTimer(timer, 0)}>{say.recordNothing}</Button>}
      onSubmit={({ length }) => stopTimer(timer, requireMinutes(length))}
    >
      <LengthField label={say.howLong} />
    </Form>
  );
}
