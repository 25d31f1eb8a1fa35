// With very many deadlines, the server gives Today before it has checked the plan. The check follows.

import { useEffect, useState } from "react";
import { api, bodyOf, type Today, useToday } from "../api";

type Check = { of: Today["plan"]; found: Today };

/** Read Today with its plan's repair and risks, which may come a moment after the rest. */
export function useCheckedToday() {
  const { data, error, isError, dataUpdatedAt } = useToday();
  const check = useCheck(data?.is_checked ? undefined : data?.plan, dataUpdatedAt);
  if (!data || !check) return { data, error, isError };
  const { risks, repair, wants_a_plan, errors } = check;
  return { data: { ...data, risks, repair, wants_a_plan, errors }, error, isError };
}

/** It stays out of the cache of reads, as every change waits for those to be read again. */
function useCheck(plan: Today["plan"] | undefined, readAt: number) {
  const [last, setLast] = useState<Check>();
  useEffect(() => {
    if (!plan || !readAt) return;
    const request = new AbortController();
    const call = api.GET("/api/today", {
      params: { query: { check: true } },
      signal: request.signal,
    });
    bodyOf(call).then(
      (found) => setLast({ of: plan, found }),
      // Today's own read says that the server is out of reach, and this is asked again with it.
      () => {},
    );
    return () => request.abort();
  }, [plan, readAt]);
  return plan && last?.of === plan ? last.found : undefined;
}
