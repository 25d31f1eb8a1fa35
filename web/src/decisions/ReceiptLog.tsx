// The audit log: every receipt, with the lines that it changed.

import "./log.css";
import { ScrollText } from "lucide-react";
import { api, type Receipt, useDate, usePages } from "../api";
import { Empty, NoteLink, PagedList } from "../design";
import { ReceiptLine } from "./ReceiptLine";
import { say } from "./words";

/** The list of all receipts, each of which unfolds to the lines that it changed. */
export function ReceiptLog() {
  const today = useDate();
  const read = usePages(["receipts"], (query) => api.GET("/api/receipts", { params: { query } }));
  return (
    <PagedList
      read={read}
      empty={<Empty icon={ScrollText} title={say.noReceipts} text={say.noReceiptsText} />}
    >
      {(receipt) => (
        <ReceiptLine key={receipt.id} receipt={receipt} today={today}>
          {receipt.edits.length > 0 && <Edits receipt={receipt} />}
        </ReceiptLine>
      )}
    </PagedList>
  );
}

function Edits({ receipt: { edits } }: { receipt: Receipt }) {
  const signed = (sign: string, lines: string[]) =>
    lines.map((line) => `${sign} ${line.trimEnd()}`).join("\n");
  return (
    <details className="edits small">
      <summary className="soft">{say.edits}</summary>
      {[...edits.entries()].map(([n, edit]) => (
        <div key={n}>
          <NoteLink path={edit.path}>{`${edit.path}:${edit.line}`}</NoteLink>
          <pre className="old">{signed("−", edit.old)}</pre>
          <pre className="new">{signed("+", edit.new)}</pre>
        </div>
      ))}
    </details>
  );
}
