// Wait for a pause in typing or scrolling before asking the server.

import { useEffect, useState } from "react";

export function useSettled<T extends string | number>(value: T, milliseconds = 120) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
