// A form that keeps what was typed when the server refuses it, and its fields.

import { type ComponentProps, type ReactNode, useState } from "react";
import { causeOf } from "../api/client";
import { common } from "../locale/common";
import { Button, useAction } from "./Button";
import { Notice } from "./Notice";

export type Values = Record<string, string>;

type Props = {
  onSubmit: (values: Values, form: HTMLFormElement) => unknown;
  onCancel?: () => void;
  submit?: string;
  /** Other buttons, across from the one that submits. */
  aside?: ReactNode;
  /** One field, with its button beside it. */
  inline?: boolean;
  children: ReactNode;
};

export function Form({ onSubmit, onCancel, submit = common.save, aside, inline, children }: Props) {
  const [failure, setFailure] = useState("");
  const [busy, run] = useAction((error) => setFailure(causeOf(error)));
  return (
    <form
      className={inline ? "form inline" : "form"}
      onKeyDown={(event) => event.key === "Escape" && onCancel?.()}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        setFailure("");
        run(() => onSubmit(Object.fromEntries(new FormData(form)) as Values, form));
      }}
    >
      {children}
      {failure && <Notice tone="failure">{failure}</Notice>}
      <div className="actions">
        {aside}
        <span className="actions end">
          {onCancel && <Button onClick={onCancel}>{common.cancel}</Button>}
          <Button type="submit" tone={inline ? undefined : "primary"} aria-busy={busy}>
            {submit}
          </Button>
        </span>
      </div>
    </form>
  );
}

type Labelled = { label: string; wide?: boolean };

export function Field({ label, wide, ...input }: Labelled & ComponentProps<"input">) {
  return (
    <label className={wide ? "field wide" : "field"}>
      <span>{label}</span>
      <input autoComplete="off" {...input} />
    </label>
  );
}

type Options = { options: Readonly<Record<string, string>> };

export function Select({
  label,
  wide,
  options,
  ...select
}: Labelled & Options & ComponentProps<"select">) {
  return (
    <label className={wide ? "field wide" : "field"}>
      <span>{label}</span>
      <select {...select}>
        {Object.entries(options).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Checkbox({ children, ...input }: ComponentProps<"input">) {
  return (
    <label className="checkbox">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

/** A value of the server's, as a field holds it. */
export function asValue(value: unknown) {
  return String(value ?? "").replace(/^(\d\d:\d\d):00$/, "$1");
}

/** The values that differ from those given. One that was emptied is null. */
export function changedValues(values: Values, given: Record<string, unknown>) {
  const changed = Object.entries(values).filter(([name, text]) => text !== asValue(given[name]));
  const read = (name: string, text: string) => (/_min$|^minutes$/.test(name) ? Number(text) : text);
  return Object.fromEntries(changed.map(([name, text]) => [name, text ? read(name, text) : null]));
}

/** A `ref` for the field that a form was opened to fill. */
export function focus(field: HTMLElement | null) {
  field?.focus();
}
