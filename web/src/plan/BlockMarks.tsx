// What is special about a block, to stand in a line of details.

import { Moon, Pin, TriangleAlert } from "lucide-react";
import type { Block } from "../api";
import { say } from "./words";

/** The marks of a block that clashes, has slipped, is suggested, pinned or outside working hours. */
export function BlockMarks({ block }: { block: Block }) {
  return (
    <>
      {block.clash && (
        <span className="clash" title={say.clashesWith(block.clash)}>
          <TriangleAlert />
          {say.clash}
        </span>
      )}
      {block.pinned && <Pin role="img" aria-label={say.kept} />}
      {block.slipped && !block.done && <span>{say.slipped}</span>}
      {block.suggested && <span>{say.suggested}</span>}
      {block.own_hours && (
        <span title={say.outside}>
          <Moon role="img" aria-label={say.outside} />
        </span>
      )}
    </>
  );
}
