// Hear of changes from the server, for as long as the app is in view.

import { useEffect } from "react";
import { locale } from "../locale/locale";
import { createStore } from "../store";
import { readAgain } from "./reads";

const RETRY_MS = 3000;

/** How many times the notes have changed since the app opened. */
export const noteChanges = createStore(0);

/**
 * Read everything again when the server reports a change. `onConnected` runs at each connection.
 */
export function useServerEvents(onConnected: () => void) {
  useEffect(() => {
    let source: EventSource | undefined;
    let retry: number | undefined;
    let connected = false;

    function stop() {
      source?.close();
      clearTimeout(retry);
    }

    function listen() {
      stop();
      // A browser opens six connections to a server, which six hidden tabs would use up.
      if (document.hidden) return;
      source = new EventSource(`/api/events?person=${locale.person}`);
      source.addEventListener("ready", () => {
        connected = true;
        readAgain();
        onConnected();
      });
      source.addEventListener("change", ({ data }) => {
        if (JSON.parse(data).changed.includes("notes")) noteChanges.set(noteChanges.get() + 1);
        readAgain();
      });
      // By itself, a browser gives up on any answer but a stream, such as a proxy's error page.
      source.onerror = () => {
        stop();
        if (connected) readAgain();
        connected = false;
        retry = window.setTimeout(listen, RETRY_MS);
      };
    }

    const ended = new AbortController();
    document.addEventListener("visibilitychange", listen, ended);
    window.addEventListener("online", listen, ended);
    window.addEventListener("offline", readAgain, ended);
    listen();
    return () => {
      ended.abort();
      stop();
    };
  }, [onConnected]);
}
