// The button that speaks a reply, and stops it.

import { Square, Volume2 } from "lucide-react";
import { useEffect } from "react";
import { answer, api, showFailure } from "../api";
import { Button } from "../design";
import { speak, speaking, stop } from "./speech";
import { say } from "./words";

export function Listen({ id, number }: { id: string; number: number }) {
  const key = `${id}/${number}`;
  const on = useSpeaking(key);
  function start() {
    const params = { path: { id, number } };
    const script = answer(api.GET("/api/conversations/{id}/turns/{number}/script", { params }));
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

/** Speech ends when the button that could stop it goes. */
export function useSpeaking(key: string) {
  useEffect(() => () => void (speaking.get() === key && stop()), [key]);
  return speaking.use() === key;
}
