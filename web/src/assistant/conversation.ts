// Send a message and follow its reply. Once it ends, the stored conversation takes over.

import { useQuery } from "@tanstack/react-query";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { useRef, useState } from "react";
import { api, bodyOf, Refusal, readAgain, reads, type Schema } from "../api";
import { say } from "./words";

type Update = Schema["Update"];
type Segment = Schema["Segment"];
export type Live = { message: string; segments: Segment[]; steps: string[]; after: number };

/** Return the query that reads a stored conversation. It gives `null` for a deleted one. */
export function readTranscript(id: string) {
  const params = { path: { id } };
  return {
    queryKey: ["conversation", id],
    queryFn: () => bodyOf(api.GET("/api/conversations/{id}", { params })).catch(nullIfGone),
  };
}

/** Return this id, unless its conversation has been deleted, on this device or elsewhere. */
export function useUnlessDeleted(id: string | undefined) {
  const read = useQuery({ ...readTranscript(id ?? ""), enabled: Boolean(id) });
  return read.data === null ? undefined : id;
}

function nullIfGone(error: unknown) {
  if (error instanceof Refusal && error.status === 404) return null;
  throw error;
}

/** Return `send` and `stop` for a conversation, and as `live`, the reply while it streams in. */
export function useConversation(
  id: string | undefined,
  onStart: (id: string) => void,
  note?: string,
) {
  const [live, setLive] = useState<Live>();
  const stopper = useRef<AbortController>(undefined);

  /** It fails only if the message was not taken, so that the field may keep it. */
  async function send(message: string, onTaken?: () => void) {
    const known = id && reads.getQueryData<Schema["Transcript"]>(["conversation", id]);
    let reply: Live = { message, segments: [], steps: [], after: known ? known.turns.length : 0 };
    let conversationId = id;
    let ended = false;
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    const body = { message, conversation_id: id, note };
    const stream = await bodyOf(api.POST("/api/chat/stream", { body, signal, parseAs: "stream" }));
    const events = (stream as ReadableStream<BufferSource>)
      .pipeThrough(new TextDecoderStream())
      .pipeThrough(new EventSourceParserStream())
      .getReader();
    onTaken?.();
    try {
      for (let next = await events.read(); !next.done; next = await events.read()) {
        const { kind, text = "", by = "code" }: Update = JSON.parse(next.value.data);
        if (kind === "wait") continue;
        if (kind === "start") conversationId = text;
        if (kind === "start" && !id) onStart(text);
        if (kind === "step") reply = { ...reply, steps: [...reply.steps, text] };
        if (kind === "text") reply = { ...reply, segments: extend(reply.segments, { by, text }) };
        if (kind === "reply") ended = true;
        setLive(reply);
      }
      if (!ended) throw new Error(say.brokeOff);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      await readAgain();
      if (conversationId)
        await reads.prefetchQuery({ ...readTranscript(conversationId), staleTime: 0 });
      setLive(undefined);
    }
  }

  return { live, send, stop: () => stopper.current?.abort() };
}

/** Add a piece of text to the last segment, or start another if its author is not the same. */
function extend(segments: Segment[], piece: Segment) {
  const last = segments.at(-1);
  if (last?.by !== piece.by) return [...segments, piece];
  return [...segments.slice(0, -1), { ...last, text: last.text + piece.text }];
}
