// When a day is closed: the planned length of each ticked block, to confirm or correct.

import "./timer.css";
import { useState } from "react";
import type { Schema } from "../api";
import { Button, Checkbox } from "../design";
import { duration } from "../locale";
import { requireMinutes } from "./LengthField";
import { say } from "./words";

type Offered = Schema["PlannedLength"];
type Answer = { confirmed: boolean; typed: string };

const keyOf = (block: Offered) => `${block.task_id} ${block.start}`;

/** Keep the answers about these blocks. None is confirmed until the person says so. */
export function useLengths(blocks: Offered[]) {
  const [answers, setAnswers] = useState<Record<string, Answer>>({});
  const answerFor = (block: Offered) =>
    answers[keyOf(block)] ?? { confirmed: false, typed: duration(block.minutes) };
  const confirmed = blocks.filter((block) => answerFor(block).confirmed);
  return {
    blocks,
    answerFor,
    hasAny: confirmed.length > 0,
    answer(some: Offered[], changed: Partial<Answer>) {
      const given = some.map((block) => [keyOf(block), { ...answerFor(block), ...changed }]);
      setAnswers({ ...answers, ...Object.fromEntries(given) });
    },
    /** Return the lengths to send. It throws if one cannot be read. */
    read: () =>
      confirmed.map((block) => ({
        task_id: block.task_id,
        minutes: requireMinutes(answerFor(block).typed),
      })),
    clear: () => setAnswers({}),
  };
}

/** A row for each block. Typing a length confirms it. */
export function Lengths({ lengths }: { lengths: ReturnType<typeof useLengths> }) {
  const { blocks, answerFor, answer } = lengths;
  if (!blocks.length) return null;
  return (
    <>
      <div className="row wrapping">
        <p className="soft grow">{say.confirmLengths}</p>
        <Button onClick={() => answer(blocks, { confirmed: true })}>{say.confirmAll}</Button>
      </div>
      <ul className="rows card lengths">
        {blocks.map((block) => (
          <li key={keyOf(block)} className="row">
            <div className="grow">
              <Checkbox
                checked={answerFor(block).confirmed}
                onChange={({ target }) => answer([block], { confirmed: target.checked })}
              >
                <time className="soft">{block.start.slice(0, 5)}</time> {block.title}
              </Checkbox>
            </div>
            <input
              aria-label={say.timeOn(block.title)}
              autoComplete="off"
              value={answerFor(block).typed}
              onChange={({ target }) => answer([block], { confirmed: true, typed: target.value })}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
