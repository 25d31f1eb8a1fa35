// Speak sentences in order. One plays while the next is fetched, and one text is spoken at a time.

import { api, bodyOf, type Schema } from "../api";
import { toasts } from "../design";
import { createStore } from "../store";

/** The key of what is being spoken. */
export const speaking = createStore<string | undefined>(undefined);
let stopper: AbortController | undefined;

/** Stop whatever is being spoken. */
export function stop() {
  stopper?.abort();
  speaking.set(undefined);
}

/**
 * Speak a script, in place of any other. `key` names it for `speaking`, and `trying` holds voice
 * settings that are not saved yet.
 */
export async function speak(
  key: string,
  script: Schema["Script"] | Promise<Schema["Script"]>,
  trying?: Schema["SetVoice"],
) {
  stop();
  stopper = new AbortController();
  const { signal } = stopper;
  // Made at once, as a browser allows sound only straight after a click.
  const output = new AudioContext();
  const stopped = new Promise((resolve) => signal.addEventListener("abort", resolve));
  let noticed = false;
  speaking.set(key);

  async function fetchSound(text: string, lang: Schema["Script"]["lang"]) {
    const body = { text, lang, trying };
    const call = api.POST("/api/tts", { body, signal, parseAs: "arrayBuffer" });
    const wav = await bodyOf(call);
    const notice = (await call).response.headers.get("X-Notice");
    if (notice && !noticed) toasts.add({ title: decodeURIComponent(notice) });
    noticed ||= Boolean(notice);
    return output.decodeAudioData(wav);
  }

  function play(buffer: AudioBuffer) {
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    source.start();
    return new Promise((resolve) => source.addEventListener("ended", resolve));
  }

  try {
    const { sentences, lang } = await script;
    let playing: Promise<unknown> = Promise.resolve();
    for (const sentence of sentences) {
      const sound = await fetchSound(sentence, lang).finally(() => playing);
      if (signal.aborted) return;
      playing = Promise.race([play(sound), stopped]);
    }
    await playing;
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    void output.close();
    if (!signal.aborted) speaking.set(undefined);
  }
}
