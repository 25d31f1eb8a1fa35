// The controls that pause a job or a reminder, and resume it.

import { useDate } from "../api";
import { Button, Field, Form, focus, type Values } from "../design";
import { addDays } from "../locale";
import { say } from "./words";

type ButtonProps = { paused: boolean; onPause: () => void; onResume: () => unknown };

/** "Pause", or "Resume" for what is paused. */
export function PauseButton({ paused, onPause, onResume }: ButtonProps) {
  if (paused) return <Button onClick={onResume}>{say.resume}</Button>;
  return (
    <Button tone="quiet" onClick={onPause}>
      {say.pause}
    </Button>
  );
}

type FormProps = {
  onPause: (body: { until: string | null }) => Promise<unknown>;
  onClose: () => void;
};

/** Asks for the day on which a pause ends, which may be left empty. */
export function PauseForm({ onPause, onClose }: FormProps) {
  const tomorrow = addDays(useDate(), 1);
  const pause = ({ day }: Values) => onPause({ until: day ? `${day}T00:00` : null }).then(onClose);
  return (
    <Form submit={say.pause} onSubmit={pause} onCancel={onClose}>
      <Field label={say.startsAgain} type="date" name="day" min={tomorrow} ref={focus} />
      <p className="soft small">{say.noEnd}</p>
    </Form>
  );
}
