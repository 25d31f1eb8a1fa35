// Under the quick add: whether what is being typed would fit in the week plan.

import { useEffect, useState } from "react";
import { api, bodyOf, type Schema, type Task } from "../api";
import { duration, shortDay } from "../locale";
import { say } from "./fitWords";
import { GOOD_ODDS, roundOdds, toneOfFit } from "./odds";

type Fit = Schema["Fit"];
type Props = {
  text: string;
  /** The words of it that stay in the title. */
  keep: string[];
  /** What this very text would add, once that is known. */
  task?: Task;
  /** When that was last read. Any change reads it again, and so asks again. */
  readAt: number;
};

const PAUSE_MS = 250;
const MOST_SLIPS_NAMED = 2;

/** The answer for a phrase with a deadline or a length. It says nothing if there is none. */
export function FitHint({ text, keep, task, readAt }: Props) {
  const isAsked = Boolean(task?.due || task?.estimate_min);
  const fit = useFit(isAsked ? text : "", keep.join("\n"), readAt);
  return (
    <div className="fit-hint small">
      <p aria-live="polite" aria-atomic>
        {fit && task && (
          <>
            <strong className={toneOfFit(fit)}>{judge(fit)}</strong> {explain(fit, task)}
          </>
        )}
      </p>
      {!text && <p className="soft">{say.invitation}</p>}
    </div>
  );
}

/** It stays out of the cache of reads, as every change waits for those to be read again. */
function useFit(text: string, kept: string, readAt: number) {
  const [answer, setAnswer] = useState<{ text: string; kept: string; fit: Fit }>();
  useEffect(() => {
    if (!text || !readAt) return setAnswer(undefined);
    const request = new AbortController();
    const { signal } = request;
    const timer = setTimeout(async () => {
      const query = { text, keep: kept ? kept.split("\n") : [] };
      const call = api.GET("/api/fit", { params: { query }, signal });
      const fit = await bodyOf(call).catch(() => undefined);
      if (!signal.aborted) setAnswer(fit && { text, kept, fit });
    }, PAUSE_MS);
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [text, kept, readAt]);
  return answer?.text === text && answer.kept === kept ? answer.fit : undefined;
}

function judge({ fits, odds, due, safe_date, finish, short_min }: Fit) {
  const percent = roundOdds(odds);
  if (short_min) return say.short(duration(short_min));
  if (!finish) return fits ? say.hasRoom : say.noRoom;
  if (!due && safe_date) return say.canPromise(shortDay(safe_date), percent);
  if (!fits) return say.atACost(percent);
  return odds < GOOD_ODDS ? say.barely(percent) : say.fits(percent);
}

function explain(fit: Fit, task: Task) {
  const { due, safe_date, slips } = fit;
  const sentences = [];
  // An appointment or a series is not delivered, so it has no date to promise.
  const isDelivered = !task.repeat && !task.due_time;
  if (isDelivered && !safe_date) sentences.push(say.noSafeDate);
  if (isDelivered && safe_date && due) sentences.push(say.safeDate(shortDay(safe_date)));
  if (slips.length) {
    const worstFirst = slips.toSorted((one, other) => other.short_min - one.short_min);
    const names = worstFirst.slice(0, MOST_SLIPS_NAMED).map(nameSlip);
    sentences.push(say.wouldSlip(names.join(", "), slips.length - names.length));
  }
  return sentences.join(" ");
}

function nameSlip({ title, short_min, odds }: Schema["Slip"]) {
  if (short_min) return say.slipShort(title, duration(short_min));
  return say.slipOdds(title, roundOdds(odds));
}
