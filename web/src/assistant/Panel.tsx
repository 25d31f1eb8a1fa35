// The small chat on Today. Its conversation lasts as long as the app is open, or until deleted.

import { Link } from "wouter";
import { Section } from "../design";
import { screens } from "../locale";
import { createStore } from "../store";
import { useUnlessDeleted } from "./conversation";
import { Thread } from "./Thread";
import { say } from "./words";

const conversation = createStore<string | undefined>(undefined);

/** A conversation in a section of Today, with a link that opens it on the Chat screen. */
export default function Panel() {
  const id = useUnlessDeleted(conversation.use());
  const open = (
    <Link className="button quiet" href={`/chat/${id}`}>
      {say.open}
    </Link>
  );
  return (
    <Section title={screens.chat} action={id && open}>
      <Thread id={id} onStart={conversation.set} />
    </Section>
  );
}
