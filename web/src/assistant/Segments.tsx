// A reply's text, with what a model wrote and what a note says set apart from Tenu's own words.

import type { Schema } from "../api";
import { say } from "./words";

/** The segments of a reply, each of a model's or a note's under its caption. */
export function Segments({ segments }: { segments: Schema["Segment"][] }) {
  return [...segments.entries()].map(([n, { by, text }]) =>
    by === "code" ? (
      <p key={n} className="as-typed">
        {text.trim()}
      </p>
    ) : (
      <figure key={n} className={`segment by-${by}`}>
        <figcaption className="small soft">{say[by]}</figcaption>
        <p className="as-typed">{text.trim()}</p>
      </figure>
    ),
  );
}
