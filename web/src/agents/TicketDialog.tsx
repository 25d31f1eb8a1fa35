// All of one task of the backlog: who did what, its outputs and its log.

import { ArrowDown, ArrowUp } from "lucide-react";
import { Button, Dialog } from "../design";
import { formatInstant } from "../locale";
import { AnswerForm } from "./AnswerForm";
import { type Board, columnOf, moveTo, nameOf, type Ticket } from "./board";
import { say } from "./words";

type Props = { board: Board; ticket: Ticket; onClose: () => void };

/** The details of a backlog task, with ways to answer its question or change its rank. */
export function TicketDialog({ board, ticket, onClose }: Props) {
  const name = (session?: string | null) => session && nameOf(board, session);
  const outputs = ticket.outputs?.map((output) => (
    <p key={output}>
      {/^https?:\/\//i.test(output) ? (
        <a href={output} target="_blank" rel="noreferrer">
          {output}
        </a>
      ) : (
        output
      )}
    </p>
  ));
  const facts = {
    [ticket.status === "waiting_user" ? say.question : say.next]: ticket.next_action,
    [say.source]: ticket.source,
    [say.under]: ticket.parent,
    [say.needs]: ticket.depends_on?.join(", "),
    [say.created]: name(ticket.created_by),
    [say.worked]: ticket.worked_by?.map(name).join(", "),
    [say.finished]: name(ticket.completed_by),
    [say.outputs]: outputs?.length ? outputs : null,
  };
  const todo = board.cards.filter((each) => columnOf(each) === "todo" && each.area === ticket.area);
  const step = (by: number) => {
    const other = todo[todo.indexOf(ticket) + by];
    return { disabled: !other, onClick: () => other && moveTo(board, ticket.id, other.id) };
  };

  return (
    <Dialog title={`${ticket.id} ${ticket.title}`} onClose={onClose}>
      <dl className="facts">
        {Object.entries(facts).map(
          ([label, value]) =>
            value && (
              <div key={label}>
                <dt className="soft">{label}</dt>
                <dd className="as-typed">{value}</dd>
              </div>
            ),
        )}
      </dl>
      {ticket.status === "waiting_user" && (
        <AnswerForm id={ticket.id} question={ticket.next_action || ticket.title} />
      )}
      {todo.includes(ticket) && (
        <div className="actions">
          <Button icon={ArrowUp} data-repeats {...step(-1)}>
            {say.up}
          </Button>
          <Button icon={ArrowDown} data-repeats {...step(1)}>
            {say.down}
          </Button>
        </div>
      )}
      <h3>
        {say.log}{" "}
        {ticket.log_count > ticket.log.length && `${ticket.log.length}/${ticket.log_count}`}
      </h3>
      <ol className="stack">
        {[...ticket.log.entries()].map(([n, { at, session, msg }]) => (
          <li key={n}>
            <p className="small soft">
              {Date.parse(at) ? formatInstant(at) : at} · {name(session)}
            </p>
            <p className="as-typed">{msg}</p>
          </li>
        ))}
      </ol>
    </Dialog>
  );
}
