// The frame of a screen: its heading, its tabs and its sections.

import { ChevronLeft, ChevronRight, FileText } from "lucide-react";
import { type ReactNode, useId } from "react";
import { Link, useLocation } from "wouter";
import { common } from "../locale/common";
import { formatNumber, locale } from "../locale/locale";
import { Button } from "./Button";
import { Unsaved } from "./Unsaved";

type PageProps = {
  title: string;
  subtitle?: ReactNode;
  actions?: ReactNode;
  tabs?: Record<string, string>;
  wide?: boolean;
  children: ReactNode;
};

/** The frame of a screen: its title, buttons and tabs. `tabs` maps each path to its caption. */
export function Page({ title, subtitle, actions, tabs, wide, children }: PageProps) {
  const [location] = useLocation();
  return (
    <div className={wide ? "page wide" : "page"}>
      <title>{`${title} · Tenu`}</title>
      <header>
        <div>
          <h1>{title}</h1>
          {subtitle && <p className="soft">{subtitle}</p>}
        </div>
        {actions && <div className="actions">{actions}</div>}
      </header>
      {tabs && (
        <nav className="tabs" aria-label={title}>
          {Object.entries(tabs).map(([href, name]) => (
            <Link key={href} href={href} aria-current={href === location ? "page" : undefined}>
              {name}
            </Link>
          ))}
        </nav>
      )}
      <Unsaved screen={location} />
      {children}
    </div>
  );
}

type SectionProps = { title: string; count?: number; action?: ReactNode; children: ReactNode };

/** A part of a screen under its own heading, with an optional count and button. */
export function Section({ title, count, action, children }: SectionProps) {
  const id = useId();
  return (
    <section className="section" aria-labelledby={id}>
      <header>
        <h2 id={id}>{title}</h2>
        {!!count && <span className="soft">{formatNumber(count)}</span>}
        {action && <div className="actions end">{action}</div>}
      </header>
      {children}
    </section>
  );
}

type ChoicesProps<T extends string> = {
  label: string;
  options: Readonly<Record<T, string>>;
  value: T;
  onChange: (value: T) => void;
};

/** A row of buttons, of which one is chosen. `options` maps each value to its caption. */
export function Choices<T extends string>({ label, options, value, onChange }: ChoicesProps<T>) {
  return (
    <fieldset className="choices" aria-label={label}>
      {(Object.keys(options) as T[]).map((key) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {options[key]}
        </button>
      ))}
    </fieldset>
  );
}

type StepperProps = { onStep: (by: -1 | 1) => void; onToday: () => void; last?: boolean };

/** The buttons for the previous period, today, and the next period. `last` disables the next. */
export function Stepper({ onStep, onToday, last }: StepperProps) {
  return (
    <div className="actions tight">
      <Button icon={ChevronLeft} label={common.previous} data-repeats onClick={() => onStep(-1)} />
      <Button onClick={onToday}>{common.today}</Button>
      <Button
        icon={ChevronRight}
        label={common.next}
        data-repeats
        disabled={last}
        onClick={() => onStep(1)}
      />
    </div>
  );
}

/** A link that opens a note in Obsidian. With no children, it shows as an icon. */
export function NoteLink({ path, children }: { path: string; children?: ReactNode }) {
  const [vault, file] = [locale.vault, path].map(encodeURIComponent);
  return (
    <a
      className={children ? "note-link" : "button quiet icon"}
      href={`obsidian://open?vault=${vault}&file=${file}`}
      title={common.openNote(path)}
    >
      <FileText />
      {children}
    </a>
  );
}
