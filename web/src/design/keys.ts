// Shortcuts of one key, which never fire while the person is typing.

import { useEffect, useEffectEvent } from "react";

type Press = Pick<KeyboardEvent, "key" | "target" | "ctrlKey" | "metaKey" | "altKey" | "repeat">;
export type Shortcuts = Record<string, (() => unknown) | undefined>;

const TYPING = "input:not([type=checkbox]), textarea, select, form, .dialog";

/**
 * Run the shortcut for a key press, unless the person is typing. A key that is held down acts once,
 * so that it cannot run through a queue of cards.
 */
export function runShortcut(event: Press & { preventDefault(): void }, shortcuts: Shortcuts) {
  const modified = event.ctrlKey || event.metaKey;
  const shortcut = shortcuts[modified ? `mod+${event.key}` : event.key];
  const typing = !modified && (event.target as Element).closest(TYPING);
  if (!shortcut || typing || event.altKey || event.repeat) return;
  event.preventDefault();
  shortcut();
}

/** Listen for these keys on the whole page, for as long as the component is drawn. */
export function useShortcuts(shortcuts: Shortcuts) {
  const onKey = useEffectEvent((event: KeyboardEvent) => runShortcut(event, shortcuts));
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    document.addEventListener("keydown", listener);
    return () => document.removeEventListener("keydown", listener);
  }, []);
}
