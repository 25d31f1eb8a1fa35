// The icon that says how a deadline stands, without relying on colour.

import { CircleHelp, Flag, TriangleAlert } from "lucide-react";
import type { Deadline } from "../api";
import { judge } from "./standing";

/** The icon of the worst of these deadlines, or nothing if there are none. */
export function StandingIcon({ deadlines }: { deadlines: Deadline[] }) {
  const standings = deadlines.map(judge);
  if (standings.includes("failing")) return <TriangleAlert className="late" />;
  if (standings.includes("shaky")) return <CircleHelp className="doubtful" />;
  return standings.length > 0 && <Flag />;
}
