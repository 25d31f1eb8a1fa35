// Under the grid: what each look of a block means, and how to move one.

import { Flag, Lock, Pin } from "lucide-react";
import { say } from "./words";

/** The id of the text that tells a screen reader how a sitting is moved. */
export const KEYS_HINT = "week-keys";

/** The key to the grid. During a preview, it also names the blocks that would change. */
export function Key({ isPreview }: { isPreview: boolean }) {
  return (
    <div className="week-key small soft">
      <ul aria-hidden>
        <li>
          <span className="slab validated">
            <Lock />
          </span>
          {say.validated}
        </li>
        <li>
          <span className="slab tentative" />
          {say.tentative}
        </li>
        <li>
          <span className="slab event" />
          {say.event}
        </li>
        {isPreview && (
          <li>
            <span className="slab ghost" />
            {say.wouldChange}
          </li>
        )}
        <li>
          <Pin />
          {say.pinned}
        </li>
        <li>
          <Flag />
          {say.deadline}
        </li>
      </ul>
      <p id={KEYS_HINT} className="keys">
        {say.keysHint}
      </p>
      <p className="touch-hint">{say.touchHint}</p>
    </div>
  );
}
