// Wait for a pause in typing or scrolling before asking the server.

import { useEffect, useState } from "react";

/** Return `value` as it was when it last stayed the same for the given time. */
export function useDebounced<T extends string | number>(value: T, milliseconds = 120) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
