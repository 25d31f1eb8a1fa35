// One reply: its text, every card that it proposed, its sources, and whether it changed anything.

import { CircleCheck, CircleMinus } from "lucide-react";
import { canUndo, type Schema, undo } from "../api";
import { QueuedCard } from "../decisions";
import { Button } from "../design";
import { common } from "../locale";
import { nameSource, openSource } from "../notes";
import { Listen } from "../voice";
import { Segments } from "./Segments";
import { say } from "./words";

type Props = { reply: Schema["Reply"]; number: number; onVerdict?: (approve: boolean) => unknown };

/** One of Tenu's replies. `number` is its place among the turns of the conversation. */
export function ReplyView({ reply, number, onVerdict }: Props) {
  const { text, segments, proposals, sources, receipts, changed, status } = reply;
  const undoable = receipts.filter(canUndo);
  const Mark = changed ? CircleCheck : CircleMinus;
  const numbered = /\[\d+\]/.test(text);
  return (
    <div className="stack reply">
      <Segments segments={segments.length ? segments : [{ by: "code", text }]} />
      {proposals.map((card) =>
        card.status === "open" ? (
          <QueuedCard
            key={card.id}
            card={card}
            onVerdict={card.type === "web_search" ? onVerdict : undefined}
            inChat
          />
        ) : (
          <p key={card.id} className="small soft as-typed">
            <span className="chip">{say[card.status]}</span> {card.summary}
          </p>
        ),
      )}
      {sources.length > 0 && (
        <ol className="meta" aria-label={say.sources}>
          {[...sources.entries()].map(([n, source]) => (
            <li key={n}>
              {numbered && `[${n + 1}] `}
              <SourceLink {...source} />
            </li>
          ))}
        </ol>
      )}
      <p className={`actions small ${changed ? "changed" : "soft"}`}>
        <Mark /> <span className="status">{status}</span>
        {receipts.some((each) => each.undone_by) && <span className="chip">{common.undone}</span>}
        {undoable.length > 0 && (
          <Button tone="quiet" onClick={() => undo(undoable)}>
            {common.undo}
          </Button>
        )}
        <Listen id={reply.conversation_id} number={number} />
      </p>
    </div>
  );
}

function SourceLink({ kind, path, line, text }: Schema["Source"]) {
  return kind === "web" ? (
    <a href={path} title={text} target="_blank" rel="noreferrer">
      {path}
    </a>
  ) : (
    <button
      type="button"
      className="source"
      title={text}
      onClick={() => openSource({ path, line })}
    >
      {nameSource({ path, line })}
    </button>
  );
}
