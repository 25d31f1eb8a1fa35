// The home screen. When the server is out of reach, it shows the last copy, dated.

import "./today.css";
import { Moon, RefreshCw } from "lucide-react";
import { lazy, Suspense, useDeferredValue, useState } from "react";
import { Link } from "wouter";
import type * as types from "../api";
import { readAgain, useOfflineCopy } from "../api";
import { Button, Loaded, Notice, Page, ReadError, Skeleton } from "../design";
import { capturing } from "../inbox";
import { common, formatInstant, longDay, screens } from "../locale";
import {
  adjustPlan,
  DayPlan,
  planWords,
  RepairCard,
  Risks,
  TakeOff,
  useCheckedToday,
  useFreshProposal,
} from "../plan";
import { FirstRunOffer } from "../setup";
import { Overruns } from "../worklog";
import { SideColumn } from "./SideColumn";
import { say } from "./words";

const MOST_ALERTS = 3;
const ComingBack = lazy(() => import("./ComingBack"));

/** The Today screen. It asks for a plan when the server says that the day needs one. */
export default function Today() {
  const read = useCheckedToday();
  const copy = useOfflineCopy(read.isError).data;
  const today = read.data ?? (read.isError ? copy : undefined);
  // The first drawing is the app's longest, so it gives way to a capture.
  const [drawn, setDrawn] = useState(false);
  const mayDraw = useDeferredValue(!capturing.use() && !!today);
  if (mayDraw && !drawn) setDrawn(true);
  useFreshProposal(read.isError ? undefined : read.data);
  if (!today || !drawn) {
    return (
      <Page title={screens.today} wide>
        <Loaded read={read}>{() => <Skeleton />}</Loaded>
      </Page>
    );
  }

  const status = today.plan?.status;
  const actions = !read.isError && (
    <>
      {(status === "validated" || status === "in_progress") && (
        <>
          <Button icon={RefreshCw} onClick={() => adjustPlan(today.date)}>
            {planWords.replan}
          </Button>
          <Link className="button" href="/review">
            <Moon />
            {planWords.closeDay}
          </Link>
        </>
      )}
      <TakeOff date={today.date} plan={today.plan} />
    </>
  );
  const subtitle = [longDay(today.date), status && say[status]].filter(Boolean).join(" · ");
  return (
    <Page title={screens.today} subtitle={subtitle} actions={actions} wide>
      {read.error && (
        <Notice tone="warning" action={<Button onClick={readAgain}>{common.retry}</Button>}>
          <strong>{say.copyFrom(formatInstant(today.now))}</strong> {read.error.message}
        </Notice>
      )}
      {today.offers_first_run && !read.isError && <FirstRunOffer />}
      {today.coming_back && !read.isError && (
        <Suspense>
          <ComingBack back={today.coming_back} today={today.date} />
        </Suspense>
      )}
      <RepairCard today={today} offline={read.isError} />
      {today.errors.risks && !today.errors.plan && <ReadError cause={today.errors.risks} />}
      <Risks risks={today.risks ?? []} today={today.date} />
      <Alerts today={today} />
      {today.errors.timers && <ReadError cause={today.errors.timers} />}
      {!read.isError && <Overruns />}
      <div className="today">
        <DayPlan today={today} offline={read.isError} />
        <SideColumn today={today} offline={read.isError} />
      </div>
    </Page>
  );
}

function Alerts({ today: { alerts, errors } }: { today: types.Today }) {
  if (errors.alerts) return <ReadError cause={errors.alerts} />;
  if (!alerts?.length) return null;
  return (
    <Notice tone="warning">
      <ul aria-label={say.alerts}>
        {alerts.slice(0, MOST_ALERTS).map(({ code, message }) => (
          <li key={message}>
            {message} {code === "mail.failing" && <Link href="/control/mail">{say.toMail}</Link>}
            {code.startsWith("dav.") && <Link href="/control/settings">{say.toCalendars}</Link>}
          </li>
        ))}
      </ul>
      {alerts.length > MOST_ALERTS && <Link href="/control">{say.moreAlerts}</Link>}
    </Notice>
  );
}
