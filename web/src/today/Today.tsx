// The home screen. When the server is out of reach, it shows the last copy, dated.

import "./today.css";
import { Moon, RefreshCw } from "lucide-react";
import { useDeferredValue, useEffect, useState } from "react";
import { Link } from "wouter";
import type * as types from "../api";
import { readAgain, showFailure, useCopy, useToday } from "../api";
import { Button, Loaded, Notice, Page, Skeleton, Unread } from "../design";
import { capturing } from "../inbox";
import { common, longDay, moment, screens } from "../locale";
import { adjust, Day, planWords, propose } from "../plan";
import { Beside } from "./Beside";
import { say } from "./words";

const MOST_ALERTS = 3;

/** The Today screen. It asks for a plan when the server says that the day needs one. */
export default function Today() {
  const read = useToday();
  const copy = useCopy(read.isError).data;
  const today = read.data ?? (read.isError ? copy : undefined);
  // The first drawing is the app's longest, so it gives way to a capture.
  const [drawn, setDrawn] = useState(false);
  const mayDraw = useDeferredValue(!capturing.use() && !!today);
  if (mayDraw && !drawn) setDrawn(true);
  const dayToPlan = read.data?.wants_a_plan && read.data.date;
  useEffect(() => {
    if (dayToPlan) propose(dayToPlan).catch(showFailure);
  }, [dayToPlan]);
  if (!today || !drawn) {
    return (
      <Page title={screens.today} wide>
        <Loaded read={read}>{() => <Skeleton />}</Loaded>
      </Page>
    );
  }

  const status = today.plan?.status;
  const actions = !read.isError && (status === "validated" || status === "in_progress") && (
    <>
      <Button icon={RefreshCw} onClick={() => adjust(today.date)}>
        {planWords.replan}
      </Button>
      <Link className="button" href="/review">
        <Moon />
        {planWords.closeDay}
      </Link>
    </>
  );
  const subtitle = [longDay(today.date), status && say[status]].filter(Boolean).join(" · ");
  return (
    <Page title={screens.today} subtitle={subtitle} actions={actions} wide>
      {read.error && (
        <Notice tone="warning" action={<Button onClick={readAgain}>{common.retry}</Button>}>
          <strong>{say.copyFrom(moment(today.now))}</strong> {read.error.message}
        </Notice>
      )}
      <Alerts today={today} />
      <div className="today">
        <Day today={today} offline={read.isError} />
        <Beside today={today} offline={read.isError} />
      </div>
    </Page>
  );
}

function Alerts({ today: { alerts, errors } }: { today: types.Today }) {
  if (errors.alerts) return <Unread cause={errors.alerts} />;
  if (!alerts?.length) return null;
  return (
    <Notice tone="warning">
      <ul aria-label={say.alerts}>
        {alerts.slice(0, MOST_ALERTS).map(({ message }) => (
          <li key={message}>{message}</li>
        ))}
      </ul>
      {alerts.length > MOST_ALERTS && <Link href="/control">{say.moreAlerts}</Link>}
    </Notice>
  );
}
