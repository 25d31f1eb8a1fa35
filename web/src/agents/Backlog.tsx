// The agents' board, live: a lane for each area.

import "./backlog.css";
import { DndContext, type DragEndEvent, useDraggable, useDroppable } from "@dnd-kit/core";
import { useQuery } from "@tanstack/react-query";
import { SquareKanban } from "lucide-react";
import { useState } from "react";
import { api, bodyOf, showFailure } from "../api";
import { Empty, Loaded, Page, Section, useDragging } from "../design";
import { formatNumber, screens } from "../locale";
import { type Board, columnOf, moveTo, nameOf, type Ticket, timing } from "./board";
import { TicketDialog } from "./TicketDialog";
import { columns, say } from "./words";

const normalise = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The Backlog screen: the agents' tasks by area and status, with a filter. */
export default function Backlog() {
  const queryFn = () => bodyOf(api.GET("/api/backlog"));
  const read = useQuery({ queryKey: ["backlog"], queryFn, refetchInterval: 30_000 });
  const [filter, setFilter] = useState("");
  const [opened, setOpened] = useState<string>();
  const words = normalise(filter).split(/\s+/);
  const shown = (read.data?.cards ?? []).filter(({ id, title, area, next_action }) =>
    words.every((word) => normalise(`${id} ${title} ${area} ${next_action}`).includes(word)),
  );
  const ticket = read.data?.cards.find(({ id }) => id === opened);
  const field = (
    <input
      type="search"
      aria-label={say.filter}
      placeholder={say.filter}
      onChange={(event) => setFilter(event.target.value)}
    />
  );
  const total = read.data?.total;

  return (
    <Page
      title={screens.backlog}
      subtitle={!!total && say.shown(formatNumber(shown.length), formatNumber(total))}
      actions={!!total && field}
      wide
    >
      <Loaded read={read}>
        {(board) => (
          <>
            {!board.total && (
              <Empty icon={SquareKanban} title={say.none} text={say.teach}>
                <code>bl setup claude</code> <code>bl setup codex</code>
              </Empty>
            )}
            {board.areas.map((area) => {
              const tickets = shown.filter((each) => each.area === area);
              return tickets[0] && <Lane key={area} {...{ board, area, tickets, setOpened }} />;
            })}
            {ticket && <TicketDialog {...{ board, ticket }} onClose={() => setOpened(undefined)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

type Shared = { board: Board; setOpened: (id: string) => void };

function Lane({ area, tickets, ...shared }: Shared & { area: string; tickets: Ticket[] }) {
  function drop({ active, over }: DragEndEvent) {
    if (!over || over.id === active.id) return;
    moveTo(shared.board, String(active.id), String(over.id)).catch(showFailure);
  }
  return (
    <Section title={area}>
      <DndContext {...useDragging()} onDragEnd={drop}>
        <div className="lane">
          {Object.entries(columns).map(([column, title]) => (
            <div key={column}>
              <h3 className="small soft">{title}</h3>
              <ul aria-label={title}>
                {tickets
                  .filter((each) => columnOf(each) === column)
                  .map((ticket) => (
                    <Card key={ticket.id} ticket={ticket} {...shared} />
                  ))}
              </ul>
            </div>
          ))}
        </div>
      </DndContext>
    </Section>
  );
}

function Card({ board, ticket, setOpened }: Shared & { ticket: Ticket }) {
  const place = { id: ticket.id, disabled: columnOf(ticket) !== "todo" };
  const { listeners, setNodeRef, transform } = useDraggable(place);
  const target = useDroppable(place);
  const who = ticket.completed_by ?? ticket.claimed_by;
  return (
    <li ref={target.setNodeRef} className={target.isOver ? "over" : undefined}>
      <button
        type="button"
        className="ticket"
        ref={setNodeRef}
        style={transform ? { translate: `0 ${transform.y}px`, zIndex: 1 } : undefined}
        onClick={() => setOpened(ticket.id)}
        {...listeners}
      >
        <span className={ticket.status === "dropped" ? "struck" : undefined}>{ticket.title}</span>
        {ticket.status === "waiting_user" && <span className="small">{ticket.next_action}</span>}
        <span className="meta">
          <span>{ticket.id}</span>
          {ticket.priority !== "P2" && <span>{ticket.priority}</span>}
          <span className={ticket.late ? "late" : undefined}>{timing(board, ticket)}</span>
          {who && <span className="clip">{nameOf(board, who)}</span>}
        </span>
      </button>
    </li>
  );
}
