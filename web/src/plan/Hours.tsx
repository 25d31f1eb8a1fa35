// The hours that blocks are drawn against, and the line at now.

import "./timeline.css";
import { clockTime } from "../locale";
import type { Scale } from "./scale";
import { say } from "./words";

/** A line and a label for each hour. The label nearest to `now` gives way to that one's. */
export function Hours({ scale, now }: { scale: Scale; now?: number }) {
  const { hours, folds, yOf, areClose } = scale;
  return (
    <div aria-hidden>
      {folds.map(({ start, end }) => (
        <div
          key={start}
          className="folded"
          style={{ top: yOf(start), height: yOf(end) - yOf(start) }}
        />
      ))}
      {hours.map((hour) => (
        <div key={hour} className="hour" style={{ top: yOf(hour) }}>
          {(now === undefined || !areClose(hour, now)) && <time>{clockTime(hour)}</time>}
        </div>
      ))}
    </div>
  );
}

/** The line at the present minute. Outside the hours that are shown, it rests on the edge. */
export function NowLine({ scale, now }: { scale: Scale; now: number }) {
  return (
    <div className="hour now" style={{ top: scale.yOf(now) }}>
      <time title={say.now}>{clockTime(now)}</time>
    </div>
  );
}
