// Take today off, and perhaps the days after it, and see which deadlines that costs.

import { BedDouble } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, canUndo, type Plan, type Receipt, type Schema, send, undo } from "../api";
import { Button, Dialog, Field, Form } from "../design";
import { common } from "../locale";
import { Risks } from "./Risks";
import { say } from "./words";

const MOST_LOST_NAMED = 8;

/** The button that takes today off, with its dialogs. A day with no time left has no button. */
export function TakeOff({ date, plan }: { date: string; plan: Plan | null }) {
  const [asking, setAsking] = useState(false);
  const [receipt, setReceipt] = useState<Receipt>();

  async function takeOff(last: string) {
    setReceipt(await send(api.POST("/api/days-off", { body: { first: date, last } })));
    setAsking(false);
  }

  return (
    <>
      {(!plan || hasTimeLeft(plan)) && (
        <Button icon={BedDouble} tone="quiet" onClick={() => setAsking(true)}>
          {say.takeOff}
        </Button>
      )}
      {asking && (
        <Dialog title={say.takeOff} onClose={() => setAsking(false)}>
          <p className="soft">{say.takeOffText}</p>
          <Form submit={say.takeOffAndReplan} onSubmit={({ last = date }) => takeOff(last)}>
            <Field
              label={say.lastDayOff}
              name="last"
              type="date"
              defaultValue={date}
              min={date}
              required
            />
          </Form>
        </Dialog>
      )}
      {receipt && <Cost receipt={receipt} date={date} onClose={() => setReceipt(undefined)} />}
    </>
  );
}

function hasTimeLeft({ status, capacity_min, blocks }: Plan) {
  const hasWorkLeft = blocks.some((block) => block.own_hours && !block.done);
  return status !== "closed" && (capacity_min > 0 || hasWorkLeft);
}

function Cost({ receipt, date, onClose }: { receipt: Receipt; date: string; onClose: () => void }) {
  const lost = (receipt.details.risks ?? []) as Schema["Risk"][];
  return (
    <Dialog title={say.weekReplanned} onClose={onClose}>
      <Risks risks={lost} today={date} mostNamed={MOST_LOST_NAMED} />
      {!lost.length && <p>{say.nothingLost}</p>}
      <div className="actions end">
        {canUndo(receipt) && (
          <Button onClick={() => undo([receipt]).then(onClose)}>{common.undo}</Button>
        )}
        <Link className="button primary" href="/week">
          {say.seeWeek}
        </Link>
      </div>
    </Dialog>
  );
}
