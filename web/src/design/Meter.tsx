// Parts of a whole, side by side. The figures beside it say the same in words.

import "./bars.css";
import type { Tone } from "./Bars";

/** A horizontal bar, split in proportion to `parts`. */
export function Meter({ parts }: { parts: Partial<Record<Tone | "limit", number>> }) {
  return (
    <div className="meter">
      {Object.entries(parts).map(
        ([tone, size]) =>
          size > 0 && <span key={tone} className={`tone-${tone}`} style={{ flex: size }} />,
      )}
    </div>
  );
}
