// A button that stays busy until what it started has ended, and shows why if that failed.

import { Check, type LucideIcon } from "lucide-react";
import { type ComponentProps, useRef, useState } from "react";
import { showFailure } from "../api/changes";

type Props = Omit<ComponentProps<"button">, "onClick"> & {
  onClick?: () => unknown;
  tone?: "primary" | "quiet" | "danger";
  icon?: LucideIcon;
  /** The name of a button that shows only its icon. */
  label?: string;
};

/** A button that ignores clicks until `onClick` has finished, and shows its error if it fails. */
export function Button({ onClick, tone, icon: Icon, label, children, ...rest }: Props) {
  const [busy, run] = useAction();
  return (
    <button
      type="button"
      className={`button ${tone ?? ""} ${children ? "" : "icon"}`}
      aria-label={label}
      title={label}
      aria-busy={busy}
      onClick={onClick && (() => run(onClick))}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}

type TickProps = {
  label: string;
  done: boolean;
  disabled?: boolean;
  onChange: (done: boolean) => unknown;
};

/** The round box of a task. It shows the new state while the server is asked. */
export function Tick({ label, done, disabled, onChange }: TickProps) {
  const [asked, setAsked] = useState<boolean>();
  const [busy, run] = useAction();
  const toggle = async () => {
    setAsked(!done);
    await Promise.resolve(onChange(!done)).finally(() => setAsked(undefined));
  };
  return (
    <label className="tick">
      <input
        type="checkbox"
        aria-label={label}
        aria-busy={busy}
        checked={asked ?? done}
        disabled={disabled}
        onChange={() => run(toggle)}
      />
      <Check />
    </label>
  );
}

/**
 * Return `busy` and `run`. `run` ignores an action while another is under way, so that a double
 * click does not act twice, and passes an error to `onFailure`.
 */
export function useAction(onFailure: (error: unknown) => void = showFailure) {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);

  async function run(action: () => unknown) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    try {
      await action();
    } catch (error) {
      onFailure(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }

  return [busy, run] as const;
}
