// The chat page: one conversation, and the past ones.

import { ListPlus, MessageCircle, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link, useLocation, useSearchParams } from "wouter";
import { api, change, send, useDate, usePages } from "../api";
import { Button, Empty, Notice, Page, PagedList, Section } from "../design";
import { common, formatInstant, screens } from "../locale";
import { Questions } from "../memory";
import { useUnlessDeleted } from "./conversation";
import { Thread } from "./Thread";
import { say } from "./words";

/** The Chat screen: the conversation that the address names, or a new one above the past ones. */
export default function Chat() {
  const [location, navigate] = useLocation();
  const named = location.split("/")[2] || undefined;
  const id = useUnlessDeleted(named);
  const note = useSearchParams()[0].get("note") ?? undefined;
  // A conversation keeps its thread as it gets its id. Any other gets a new one.
  const [{ started, fresh }, setStarted] = useState({ started: "", fresh: "" });
  const thread = !named || named === started ? fresh : `${fresh} ${named}`;
  const [ended, setEnded] = useState<string>();
  const own = { params: { path: { id: id ?? "" } } };

  function onStart(id: string) {
    setStarted({ started: id, fresh: thread });
    navigate(`/chat/${id}`, { replace: true });
  }
  function startAnew() {
    setStarted({ started: "", fresh: `${fresh}+` });
    navigate("/chat");
  }
  const end = () => send(api.POST("/api/conversations/{id}/end", own)).then(() => setEnded(id));
  const remove = () => change(api.DELETE("/api/conversations/{id}", own).finally(startAnew));
  const actions = id && (
    <>
      <Button
        icon={ListPlus}
        onClick={() => send(api.POST("/api/conversations/{id}/propose-task", own))}
      >
        {say.propose}
      </Button>
      <Button onClick={end}>{say.end}</Button>
      <Button icon={Trash2} label={common.delete} onClick={remove} />
      <Button icon={Plus} onClick={startAnew}>
        {say.new}
      </Button>
    </>
  );

  return (
    <Page title={screens.chat} subtitle={note && say.about(note)} actions={actions}>
      {named && !id && <Notice>{say.deleted}</Notice>}
      <Thread key={thread} id={id} note={note} onStart={onStart}>
        {!id && <Empty icon={MessageCircle} title={say.start} text={say.examples} />}
        {id && ended === id && <Questions />}
      </Thread>
      {!id && <Past />}
    </Page>
  );
}

function Past() {
  const today = useDate();
  const read = usePages(
    ["conversations"],
    (query) => api.GET("/api/conversations", { params: { query } }),
    20,
  );
  return (
    <Section title={say.past}>
      <PagedList read={read} empty={<p className="soft">{say.none}</p>}>
        {({ id, title, last_at }) => (
          <li key={id} className="row">
            <Link className="grow clip" href={`/chat/${id}`}>
              {title}
            </Link>
            <time className="small soft">{formatInstant(last_at, today)}</time>
          </li>
        )}
      </PagedList>
    </Section>
  );
}
