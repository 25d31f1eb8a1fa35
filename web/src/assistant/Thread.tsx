// A conversation and its field. The page and Today's panel are both this, so neither can hide a card.

import "./chat.css";
import { useQuery } from "@tanstack/react-query";
import { ArrowUp, Square } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { showFailure } from "../api";
import { QueuedCard } from "../decisions";
import { Button, ReadError, useAction } from "../design";
import { MissionButton } from "../missions";
import { readTranscript, useConversation } from "./conversation";
import { ReplyView } from "./ReplyView";
import { Segments } from "./Segments";
import { say } from "./words";

type Props = {
  id?: string;
  note?: string;
  onStart: (id: string) => void;
  children?: ReactNode;
};

/**
 * The turns and open cards of a conversation, and the field for the next message. With no `id`, the
 * first message starts a conversation, whose id is passed to `onStart`.
 */
export function Thread({ id, note, onStart, children }: Props) {
  const read = useQuery({ ...readTranscript(id ?? ""), enabled: Boolean(id) });
  const { live, send, stop } = useConversation(id, onStart, note);
  const [draft, setDraft] = useState("");
  const [, run] = useAction(showFailure);
  const foot = useRef<HTMLFormElement>(null);
  const turns = (read.data?.turns ?? []).slice(0, live?.after);
  const cards = read.data?.cards ?? [];
  const sendVerdict = (approve: boolean) => send(approve ? say.yes : say.no);
  const submit = () => draft.trim() && run(() => send(draft, () => setDraft("")));

  const written = live ? [...live.steps, ...live.segments.map((each) => each.text)].join("") : "";
  const length = turns.length + cards.length + written.length;
  useEffect(() => {
    if (length) foot.current?.scrollIntoView({ block: "nearest" });
  }, [length]);

  return (
    <div className="stack thread">
      {read.error && <ReadError cause={read.error.message} />}
      <div className="stack" role="log">
        {[...turns.entries()].map(([n, { text, reply }]) =>
          reply ? (
            <ReplyView
              key={n}
              reply={reply}
              number={n}
              onVerdict={n === turns.length - 1 ? sendVerdict : undefined}
            />
          ) : (
            <p key={n} className="said as-typed">
              {text}
            </p>
          ),
        )}
        {live && (
          <>
            <p className="said as-typed">{live.message}</p>
            <ol className="steps small soft" aria-label={say.steps}>
              {[...live.steps.entries()].map(([n, step]) => (
                <li key={n}>{step}</li>
              ))}
            </ol>
            <Segments segments={live.segments} />
          </>
        )}
      </div>
      {cards.map((card) => (
        <QueuedCard key={card.id} card={card} inChat />
      ))}
      {!live && children}
      <form ref={foot} className="composer" onSubmit={(event) => event.preventDefault()}>
        <textarea
          rows={1}
          aria-label={say.message}
          placeholder={say.hint}
          value={draft}
          onChange={(event) => setDraft(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            submit();
          }}
        />
        <MissionButton label={say.asMission} request={draft} />
        {live ? (
          <Button key="stop" icon={Square} label={say.stop} onClick={stop} />
        ) : (
          <Button icon={ArrowUp} tone="primary" label={say.send} onClick={() => void submit()} />
        )}
      </form>
    </div>
  );
}
