// A bar for each day. Each is a button, named in words, that opens to what is behind it.

import "./bars.css";
import { formatDay } from "../locale/time";

export type Tone = "work" | "event" | "over" | "missed";
export type Bar = {
  day: string;
  label: string;
  figure: string;
  parts: Partial<Record<Tone, number>>;
};

type Props = {
  bars: Bar[];
  legend: Partial<Record<Tone | "limit", string>>;
  selected?: string;
  onSelect: (day: string) => void;
};

/** A chart with one stacked bar for each day. Pressing a bar selects its day. */
export function Bars({ bars, legend, selected, onSelect }: Props) {
  const total = (bar: Bar) => Object.values(bar.parts).reduce((sum, part) => sum + part, 0);
  const tallest = Math.max(1, ...bars.map(total));
  const height = (value: number) => ({ height: `${(100 * value) / tallest}%` });
  return (
    <div className="stack">
      <div className="bars">
        {bars.map((bar) => (
          <button
            key={bar.day}
            type="button"
            aria-pressed={bar.day === selected}
            title={bar.label}
            onClick={() => onSelect(bar.day)}
          >
            <span className="bar-figure">{bar.figure}</span>
            <span className="bar">
              {Object.entries(bar.parts).map(([tone, value]) => (
                <span key={tone} className={`tone-${tone}`} style={height(value)} />
              ))}
            </span>
            <span className="soft">
              {formatDay(bar.day, { weekday: "short" }).replace(".", "")}
            </span>
            <span>{Number(bar.day.slice(8))}</span>
            <span className="unseen">{bar.label}</span>
          </button>
        ))}
      </div>
      <Legend names={legend} />
    </div>
  );
}

/** The key to a chart: what each colour stands for. */
export function Legend({ names }: { names: Props["legend"] }) {
  return (
    <ul className="legend">
      {Object.entries(names).map(([tone, name]) => (
        <li key={tone}>
          <span className={`tone-${tone}`} />
          {name}
        </li>
      ))}
    </ul>
  );
}
