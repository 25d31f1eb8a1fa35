// Where a task stands on the board, and how its order is changed.

import { api, type Schema, send } from "../api";
import { duration } from "../locale";
import { type columns, say } from "./words";

export type Board = Schema["Board"];
export type Ticket = Schema["BoardTask"];

/** Return the column of the board in which a task is shown. */
export function columnOf({ status }: Ticket): keyof typeof columns {
  if (status === "inbox" || status === "ready") return "todo";
  return status === "dropped" ? "done" : status;
}

/** Return the name to show for an agent's session, or "you" for the owner. */
export function nameOf(board: Board, session: string) {
  return session === "owner" ? say.you : (board.sessions[session] ?? session);
}

/** Say how long a task took, how long it has left, or how late it is. */
export function timing(board: Board, ticket: Ticket) {
  if (ticket.status === "done") return say.took(formatLength(ticket.actual_minutes ?? 0));
  if (ticket.status === "dropped") return say.dropped;
  if (ticket.status === "waiting_user") return "";
  const minutes = Math.abs(Date.parse(ticket.due_at) - Date.parse(board.now)) / 60_000;
  const length = formatLength(Math.round(minutes));
  return ticket.late ? say.late(length) : say.left(length);
}

function formatLength(minutes: number) {
  return minutes < 48 * 60 ? duration(minutes) : say.days(Math.floor(minutes / 1440));
}

/**
 * Move the task `id` to the rank of the task `place`. Only the tasks down to those two get a fixed
 * order: below them, priorities still decide.
 */
export function moveTo(board: Board, id: string, place: string) {
  const ids = board.cards.filter((each) => columnOf(each) === "todo").map((each) => each.id);
  const [from, to] = [ids.indexOf(id), ids.indexOf(place)];
  const moved = ids.toSpliced(from, 1).toSpliced(to, 0, id);
  const body = { ids: moved.slice(0, Math.max(from, to) + 1) };
  return send(api.POST("/api/backlog/order", { body }));
}
