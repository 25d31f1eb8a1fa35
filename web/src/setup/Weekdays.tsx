// Seven columns, from Monday to Sunday.

import "./settings.css";
import type { ReactNode } from "react";
import { addDays, formatDay } from "../locale";

const A_MONDAY = "2024-01-01";

/** The name of each weekday, above what `children` draws for it. */
export function Weekdays<T>({ days, children }: { days: T[]; children: (day: T) => ReactNode }) {
  return (
    <ul className="weekdays small">
      {[...days.entries()].map(([n, day]) => (
        <li key={n}>
          <strong>{formatDay(addDays(A_MONDAY, n), { weekday: "short" })}</strong>
          {children(day)}
        </li>
      ))}
    </ul>
  );
}
