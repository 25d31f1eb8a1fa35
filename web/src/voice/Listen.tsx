// The button that speaks a reply, and stops it.

import { Square, Volume2 } from "lucide-react";
import { useEffect } from "react";
import { api, bodyOf, showFailure } from "../api";
import { Button } from "../design";
import { speak, speaking, stop } from "./speech";
import { say } from "./words";

/** A button that reads aloud turn `number` of conversation `id`, or stops reading it. */
export function Listen({ id, number }: { id: string; number: number }) {
  const key = `${id}/${number}`;
  const on = useSpeaking(key);
  function start() {
    const params = { path: { id, number } };
    const script = bodyOf(api.GET("/api/conversations/{id}/turns/{number}/script", { params }));
    speak(key, script).catch(showFailure);
  }
  return (
    <Button
      tone="quiet"
      icon={on ? Square : Volume2}
      label={on ? say.stop : say.listen}
      onClick={on ? stop : start}
    />
  );
}

/** Whether the text with this key is being spoken. Speech stops when the component goes. */
export function useSpeaking(key: string) {
  useEffect(() => {
    return () => {
      if (speaking.get() === key) stop();
    };
  }, [key]);
  return speaking.use() === key;
}
