// What a card would do, a line for each thing.

import { withFrenchSpaces } from "../locale";

/** A bulleted list of short texts, or nothing if there are none. */
export function Lines({ lines }: { lines: string[] }) {
  if (!lines.length) return null;
  return (
    <ul className="lines small">
      {[...lines.entries()].map(([n, line]) => (
        <li key={n}>{withFrenchSpaces(line)}</li>
      ))}
    </ul>
  );
}
