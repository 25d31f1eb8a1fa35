// A bar for each day of the timesheet, or for each month or year of a long one.

import type { Schema } from "../api";
import { duration, formatDay, longDay } from "../locale";
import { cutSpan, type Span, type Unit, unitOf } from "./spans";
import { say } from "./words";

const MOST_FIGURES = 12;

type Props = {
  sheet: Schema["Timesheet"];
  selected?: Span;
  onSelect: (span: Span | undefined) => void;
};

/** The chart. Pressing a bar selects its days, and pressing it again selects all. */
export function Chart({ sheet, selected, onSelect }: Props) {
  const unit = unitOf(sheet);
  const bars = cutSpan(sheet, unit).map((span) => {
    const days = sheet.days.filter(({ name }) => name && span.first <= name && name <= span.last);
    return { span, minutes: days.reduce((sum, day) => sum + day.minutes, 0) };
  });
  const tallest = Math.max(1, ...bars.map((bar) => bar.minutes));
  const isCrowded = bars.length > MOST_FIGURES;
  return (
    <fieldset className="time-chart" aria-label={say.chart} data-bars={isCrowded ? "many" : unit}>
      {bars.map(({ span, minutes }, position) => {
        const isSelected = selected?.first === span.first;
        const label = `${nameInFull(span.first, unit)}, ${duration(minutes)}`;
        const isNamed = !isCrowded || position % Math.ceil(bars.length / 8) === 0;
        return (
          <button
            key={span.first}
            type="button"
            aria-pressed={isSelected}
            title={label}
            onClick={() => onSelect(isSelected ? undefined : span)}
          >
            <span className="unseen">{label}</span>
            <span className="time-figure" aria-hidden>
              {minutes > 0 && duration(minutes)}
            </span>
            <span className="time-bar">
              <span style={{ height: `${(100 * minutes) / tallest}%` }} />
            </span>
            <span className="soft" aria-hidden>
              {isNamed && nameBriefly(span.first, unit, isCrowded)}
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}

function nameInFull(day: string, unit: Unit) {
  if (unit === "day") return longDay(day);
  return formatDay(day, { month: unit === "month" ? "long" : undefined, year: "numeric" });
}

function nameBriefly(day: string, unit: Unit, isCrowded: boolean) {
  if (unit === "year") return day.slice(0, 4);
  if (unit === "month") return formatDay(day, { month: "short" }).replace(".", "").slice(0, 4);
  const weekday = isCrowded ? undefined : "short";
  return formatDay(day, { weekday, day: "numeric" }).replace(".", "");
}
