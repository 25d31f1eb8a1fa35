// Speech to text, by the browser, where it has it.

import { useEffect, useEffectEvent, useState } from "react";
import { locale } from "../locale";

/** Return the state of dictation and its `toggle`. Recognised words are passed to `onHeard`. */
export function useDictation(onHeard: (text: string) => void) {
  const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
  const [listening, setListening] = useState<SpeechRecognition>();
  const [failure, setFailure] = useState("");
  const hear = useEffectEvent(onHeard);

  useEffect(() => {
    if (!listening) return;
    listening.onresult = ({ results, resultIndex }) => {
      const phrases = Array.from(results, (each) => each[0]?.transcript);
      hear(phrases.slice(resultIndex).join(" "));
    };
    listening.onerror = ({ error }) => setFailure(error === "aborted" ? "" : error);
    listening.onend = () => setListening(undefined);
    listening.start();
    return () => listening.abort();
  }, [listening]);

  function toggle() {
    // Unlike `abort`, `stop` still gives the last words.
    if (listening) return listening.stop();
    const lang = navigator.languages.find((tag) => tag.startsWith(locale.lang)) ?? locale.lang;
    setFailure("");
    setListening(Object.assign(new Recognition(), { lang, continuous: true }));
  }

  return { available: Boolean(Recognition), listening: Boolean(listening), failure, toggle };
}
