// A card of the queue, which can be corrected before it is approved.

import {
  Bell,
  BookOpen,
  CalendarDays,
  ChartColumn,
  CircleCheck,
  FileText,
  Globe,
  Handshake,
  ListChecks,
  type LucideIcon,
  Mail,
  Terminal,
  Trash2,
} from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { api, type Card, send, useRead } from "../api";
import { Button, hasDraft, Loaded, Notice } from "../design";
import { Correction, canCorrect, draftNameOf } from "./Correction";
import { decide } from "./decide";
import { Lines } from "./Lines";
import { PlanCard } from "./PlanCard";
import { ProposalCard } from "./ProposalCard";
import { say } from "./words";

const ICONS: Record<string, LucideIcon> = {
  reminder: Bell,
  event: CalendarDays,
  sync: CalendarDays,
  note: FileText,
  fact: BookOpen,
  contradiction: BookOpen,
  web_search: Globe,
  shell: Terminal,
  discard: Trash2,
  delegation: Handshake,
  review: ChartColumn,
  batch: ListChecks,
  follow_up: Mail,
};

/** In a conversation, `onVerdict` decides instead, so that the reply follows. */
type Props = { card: Card; onVerdict?: (approve: boolean) => unknown; inChat?: boolean };

/** An open card, drawn with the buttons that its type calls for. */
export function QueuedCard({ card, onVerdict, inChat }: Props) {
  const verdict = (approve: boolean) => () =>
    onVerdict ? onVerdict(approve) : decide(card, approve ? "approve" : "reject");
  const [correcting, setCorrecting] = useState(() => hasDraft(draftNameOf(card)));
  if (card.type === "plan") return <QueuedPlan card={card} date={String(card.payload.date)} />;

  if (card.type === "overdue") {
    return <Notice action={<Link href="/decisions">{say.goThrough}</Link>}>{card.summary}</Notice>;
  }

  if (card.type === "mission") {
    if (inChat) return <Seen id={card.id} />;
    return (
      <Notice action={<Button onClick={verdict(true)}>{say.seen}</Button>}>
        <Link href={`/chat/${card.conversation_id}`}>{card.summary}</Link>
      </Notice>
    );
  }

  if (card.type === "direction") {
    return (
      <ProposalCard
        icon={Mail}
        title={card.summary}
        approve={{ name: say.received, run: verdict(true) }}
        reject={{ name: say.written, run: verdict(false) }}
      >
        <blockquote className="soft small as-typed">{card.quote}</blockquote>
      </ProposalCard>
    );
  }

  if (card.action === "review.postponed") {
    return (
      <ProposalCard
        icon={ChartColumn}
        title={card.summary}
        approve={{ name: say.split, run: verdict(true) }}
        reject={{ name: say.leave, run: verdict(false) }}
        other={{ name: say.drop, run: () => decide(card, "approve", { choice: "drop" }) }}
      >
        {card.error && <Notice tone="warning">{card.error}</Notice>}
      </ProposalCard>
    );
  }

  // Rejecting the review of a delegation takes back what was done under it.
  const isDelegation = card.type === "delegation";
  const correct = canCorrect(card) && { name: say.correct, run: () => setCorrecting(true) };
  const both = { name: say.keepBoth, run: () => decide(card, "approve", { replaces: null }) };
  const changes = card.type === "batch" ? card.summary.split("\n") : [];
  return (
    <ProposalCard
      icon={ICONS[card.type] ?? CircleCheck}
      title={changes.length > 1 ? say.together(changes.length) : card.summary}
      approve={{ name: isDelegation ? say.keep : say.approve, run: verdict(true) }}
      reject={{ name: isDelegation ? say.takeBack : say.reject, run: verdict(false) }}
      open={card.type === "contradiction" ? both : correct || undefined}
      form={correcting && <Correction card={card} onCancel={() => setCorrecting(false)} />}
    >
      {changes.length > 1 && <Lines lines={changes} />}
      {card.quote && <blockquote className="soft small as-typed">{card.quote}</blockquote>}
      {card.origin === "agent" && <p className="meta">{say.agentAsks}</p>}
      {card.conversation_id && !inChat && (
        <Link className="small" href={`/chat/${card.conversation_id}`}>
          {say.fromChat}
        </Link>
      )}
      {card.error && !correcting && <Notice tone="warning">{card.error}</Notice>}
    </ProposalCard>
  );
}

/** To open a mission's answer is to have seen it. If that is not recorded, its card stays. */
function Seen({ id }: { id: string }) {
  useEffect(() => {
    const seen = { params: { path: { id } }, body: { decision: "approve", seconds: 0 } } as const;
    send(api.POST("/api/approvals/{id}/decide", seen)).catch(() => {});
  }, [id]);
  return null;
}

function QueuedPlan({ card, date }: { card: Card; date: string }) {
  const params = { path: { date } };
  const read = useRead(["proposal", date], () => api.GET("/api/plans/{date}/proposal", { params }));
  return (
    <Loaded read={read}>
      {(proposal) => (
        <PlanCard
          proposal={proposal}
          title={card.summary}
          onApprove={(choice) => decide(card, "approve", choice)}
          onReject={() => decide(card, "reject")}
        />
      )}
    </Loaded>
  );
}
