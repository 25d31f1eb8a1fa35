// What a screen says of itself: a warning, a failure, or that there is nothing to show.

import { CircleAlert, Info, type LucideIcon, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";

const ICONS = { note: Info, warning: TriangleAlert, failure: CircleAlert };

type Props = { tone?: keyof typeof ICONS; action?: ReactNode; children: ReactNode };

/** A boxed note, warning or failure, with room for a button. */
export function Notice({ tone = "note", action, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div className={`notice ${tone}`} role={tone === "failure" ? "alert" : undefined}>
      <Icon />
      <div className="grow">{children}</div>
      {action}
    </div>
  );
}

type EmptyProps = { icon: LucideIcon; title: string; text?: string; children?: ReactNode };

/** What a list shows when it was read and holds nothing. Its children offer the next step. */
export function Empty({ icon: Icon, title, text, children }: EmptyProps) {
  return (
    <div className="empty">
      <Icon />
      <strong>{title}</strong>
      {text && <p className="soft">{text}</p>}
      {children && <div className="actions">{children}</div>}
    </div>
  );
}
