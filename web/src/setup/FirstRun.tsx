// The first run: from a folder of notes to a first week, in steps that can each be skipped.

import { Suspense } from "react";
import { useLocation } from "wouter";
import { api, useRead } from "../api";
import { LongOverdue } from "../decisions";
import { Button, Loaded, Notice, Page, Section, Skeleton } from "../design";
import { longDay, wallClock } from "../locale";
import { finishFirstRun } from "./FirstRunOffer";
import { Calendars, Routine } from "./Settings";
import { SourceList } from "./Sources";
import { firstRun as say } from "./words";

const STEPS = ["sources", "overdue", "hours", "calendar", "plan"] as const;
const DAYS_SHOWN = 7;

/** The step that the address names, with the buttons that lead to the others. */
export function FirstRun() {
  const [location, navigate] = useLocation();
  const place = Math.max(
    STEPS.findIndex((name) => location.endsWith(`/${name}`)),
    0,
  );
  const step = STEPS[place] ?? "sources";
  const next = () => navigate(`/control/start/${STEPS[place + 1]}`);
  const back = () => navigate(`/control/start/${STEPS[place - 1]}`);
  const finish = () => finishFirstRun().then(() => navigate("/"));
  const actions = (
    <>
      {place > 0 && <Button onClick={back}>{say.back}</Button>}
      {step === "plan" ? (
        <Button tone="primary" onClick={finish}>
          {say.finish}
        </Button>
      ) : (
        <Button key={step} onClick={next}>
          {step === "sources" ? say.skip : say.next}
        </Button>
      )}
    </>
  );
  return (
    <Page title={say[step]} subtitle={say.place(place + 1, STEPS.length)} actions={actions}>
      {step === "sources" && <Found />}
      {step === "sources" && <SourceList onConfirmed={next} />}
      {step === "overdue" && <Overdue onPutOff={next} />}
      {step === "hours" && <Routine />}
      {step === "calendar" && <Calendars />}
      {step === "plan" && <FirstWeek />}
    </Page>
  );
}

function Found() {
  const read = useRead(["first run"], () => api.GET("/api/first-run"));
  return (
    <Loaded read={read}>
      {({ notes, tasks, plugins }) => (
        <Notice>
          <p>
            {say.found(notes, tasks)} {say.promise}
          </p>
          <ul className="small" aria-label={say.plugins}>
            {plugins.map(({ name, taken }) => (
              <li key={name}>
                <strong>{name}</strong> {taken.join(" · ")}
              </li>
            ))}
          </ul>
        </Notice>
      )}
    </Loaded>
  );
}

function Overdue({ onPutOff }: { onPutOff: () => void }) {
  const read = useRead(["overdue"], () => api.GET("/api/tasks/overdue"));
  if (read.data?.length === 0) return <p className="soft">{say.noneOverdue}</p>;
  return (
    <Suspense fallback={<Skeleton />}>
      <LongOverdue onPutOff={onPutOff} />
    </Suspense>
  );
}

function FirstWeek() {
  const read = useRead(["week"], () => api.GET("/api/week"));
  return (
    <Loaded read={read}>
      {({ days, deadlines }) => {
        const filled = days
          .slice(0, DAYS_SHOWN)
          .map((day) => ({ ...day, blocks: day.blocks.filter(({ kind }) => kind !== "protected") }))
          .filter((day) => day.blocks.length);
        const atRisk = deadlines.filter((each) => each.short_min).map((each) => each.title);
        return (
          <>
            {atRisk.length > 0 && <Notice tone="warning">{say.atRisk(atRisk.join(", "))}</Notice>}
            <p className="soft">{filled.length ? say.spareTime : say.noBlocks}</p>
            {filled.map(({ date, blocks }) => (
              <Section key={date} title={longDay(date)}>
                <ul className="rows card">
                  {blocks.map(({ start, end, title, reason }) => (
                    <li key={`${start} ${title}`} className="row">
                      <time className="soft small">
                        {wallClock(start).time}–{wallClock(end).time}
                      </time>
                      <div className="grow">
                        {title}
                        <p className="soft small">{reason}</p>
                      </div>
                    </li>
                  ))}
                </ul>
              </Section>
            ))}
          </>
        );
      }}
    </Loaded>
  );
}
