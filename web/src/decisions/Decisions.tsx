// The one queue of cards, and the inbox that feeds it.

import { CheckCheck, Layers, Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { change } from "../api/changes";
import { api } from "../api/client";
import { usePages } from "../api/reads";
import { useDate, useToday } from "../api/today";
import type { Card, Item } from "../api/types";
import { openCapture } from "../capture/draft";
import { Button } from "../design/Button";
import { Confirm } from "../design/Dialog";
import { useShortcuts } from "../design/keys";
import { Listed, Loaded, More } from "../design/Loaded";
import { Empty } from "../design/Notice";
import { Page, Section } from "../design/Page";
import { common, screens } from "../locale/common";
import { moment } from "../locale/time";
import { decideAll, startStopwatch, triage } from "./decide";
import { Lines } from "./Lines";
import { Keys, ProposalCard, stepCards } from "./ProposalCard";
import { QueuedCard } from "./QueuedCard";
import { say } from "./words";

const MOST_FOLDED = 8;

export default function Decisions() {
  const cards = usePages(
    ["cards"],
    (query) => api.GET("/api/approvals", { params: { query } }),
    200,
  );
  useEffect(startStopwatch, []);
  useShortcuts({ j: () => stepCards(1), k: () => stepCards(-1) });
  return (
    <Page title={screens.decisions} actions={!!cards.data?.length && <Keys />}>
      <div className="stack">
        <Loaded read={cards}>
          {(all) =>
            all.length ? (
              [...Map.groupBy(all, (card) => card.run_id ?? card.id)].map(([key, batch]) => (
                <Batch key={key} cards={batch} />
              ))
            ) : (
              <Empty icon={CheckCheck} title={say.none} text={say.noneText} />
            )
          }
        </Loaded>
        <More read={cards} />
      </div>
      <Inbox />
    </Page>
  );
}

/** The cards of one run. */
function Batch({ cards }: { cards: Card[] }) {
  const [unfolded, setUnfolded] = useState(false);
  const each = cards.map((card) => <QueuedCard key={card.id} card={card} />);
  if (cards.length === 1) return each;

  const lines = cards.slice(0, MOST_FOLDED).map((card) => card.summary);
  if (cards.length > MOST_FOLDED) lines.push(say.andMore(cards.length - MOST_FOLDED));
  return (
    <>
      <ProposalCard
        icon={Layers}
        title={say.batch(cards.length)}
        approve={{ name: say.approveAll, run: () => decideAll(cards, "approve") }}
        reject={{ name: say.rejectAll, run: () => decideAll(cards, "reject") }}
        open={{ name: unfolded ? say.fold : say.unfold, run: () => setUnfolded(!unfolded) }}
      >
        {!unfolded && <Lines lines={lines} />}
      </ProposalCard>
      {unfolded && <div className="stack unfolded">{each}</div>}
    </>
  );
}

function Inbox() {
  const items = usePages(["inbox"], (query) => api.GET("/api/inbox", { params: { query } }));
  const count = useToday().data?.inbox?.count;
  const action = items.data?.length ? (
    <Button onClick={() => triage()}>{say.triageAll}</Button>
  ) : (
    <Button onClick={openCapture}>{common.capture}</Button>
  );
  return (
    <Section title={screens.inbox} count={count} action={action}>
      <Listed read={items} empty={<p className="soft">{say.emptyInbox}</p>}>
        {(item) => <Captured key={item.id} item={item} />}
      </Listed>
    </Section>
  );
}

function Captured({ item: { id, text, captured_at } }: { item: Item }) {
  const [first = "", ...rest] = text.trim().split("\n");
  return (
    <li className="row">
      <div className="grow">
        {rest.length ? (
          <details>
            <summary>{first}</summary>
            <p className="as-typed">{rest.join("\n")}</p>
          </details>
        ) : (
          <p>{first}</p>
        )}
        <time className="soft small">{moment(captured_at, useDate())}</time>
      </div>
      <Button onClick={() => triage(id)}>{say.triage}</Button>
      <Confirm
        tone="quiet"
        icon={Trash2}
        label={say.discardThis(first)}
        question={say.discardIt}
        consequence={first}
        verb={say.discard}
        onClick={() => change(api.DELETE("/api/inbox/{id}", { params: { path: { id } } }))}
      />
    </li>
  );
}
