// The week plan: what is at risk, then the grid, beside the other deadlines and the routines.

import "./week.css";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { Link, useSearchParams } from "wouter";
import type * as types from "../api";
import { api, bodyOf } from "../api";
import { Loaded, Notice, Page, useShortcuts } from "../design";
import { screens, shortDay } from "../locale";
import { useCheckedToday } from "../plan";
import { Board } from "./Board";
import { ChosenDeadline } from "./ChosenDeadline";
import { AtRisk, OnTrack } from "./Deadlines";
import { FitQuestion } from "./FitQuestion";
import { MovePanel } from "./MovePanel";
import { useMoving } from "./moving";
import { Routines } from "./Routines";
import { standingAs } from "./standing";
import { say } from "./words";

/** The Week screen. It is read again every minute, as time that passes changes the plan. */
export default function Week() {
  const queryFn = () => bodyOf(api.GET("/api/week"));
  const read = useQuery({ queryKey: ["week"], queryFn, refetchInterval: 60_000 });
  const { now, repair } = useCheckedToday().data ?? {};
  return (
    <Page title={screens.week} subtitle={read.data && summarise(read.data)} wide>
      {repair && (
        <Notice
          tone="warning"
          action={
            <Link className="button" href="/">
              {say.seeRepair}
            </Link>
          }
        >
          {say.needsRepair}
        </Notice>
      )}
      <FitQuestion />
      <Loaded read={read}>{(week) => <WeekPlan week={week} now={now} />}</Loaded>
    </Page>
  );
}

function summarise({ deadlines, days }: types.Week) {
  if (!deadlines.length) return say.until(shortDay(days.at(-1)?.date ?? ""));
  const kept = deadlines.filter((deadline) => !deadline.short_min).length;
  const met = kept === deadlines.length ? say.allKept(kept) : say.someKept(kept, deadlines.length);
  const shaky = standingAs("shaky", deadlines).length;
  if (!shaky) return met;
  return `${met}, ${shaky === kept ? say.allShaky : say.someShaky(shaky)}`;
}

function WeekPlan({ week, now }: { week: types.Week; now?: string }) {
  const dates = week.days.map(({ date }) => date);
  const today = dates[0] as string;
  const [picked = today, setPicked] = useState<string>();
  const day = dates.includes(picked) ? picked : today;
  const moving = useMoving(dates, setPicked);
  const board = useRef<HTMLDivElement>(null);

  // The chosen task is in the address, so that Today can link to a deadline.
  const [params, setParams] = useSearchParams();
  const chosen = params.get("task") ?? undefined;
  const choose = (task?: string) =>
    setParams(task && task !== chosen ? { task } : {}, { replace: true });
  const served = week.deadlines.find(({ task_id }) => task_id === chosen)?.task_ids ?? [];
  const serves = (task: string | null) =>
    task !== null && (task === chosen || served.includes(task));
  const [shownTask, setShownTask] = useState<string>();
  const turnToChosen = useEffectEvent(() => {
    const first = week.days.find(({ tasks }) => tasks.some(({ task_id }) => serves(task_id)));
    if (first) setPicked(first.date);
    setShownTask(chosen);
  });
  useEffect(() => turnToChosen(), [chosen]);
  // Its sitting can be scrolled to only once its day is drawn.
  useEffect(() => {
    board.current?.querySelector(".slab.chosen")?.scrollIntoView({ block: "nearest" });
  }, [shownTask]);
  useShortcuts({ Escape: moving.move ? moving.cancel : () => choose() });

  const choice = { today, chosen, serves, onChoose: choose };
  return (
    <div className="week-plan">
      <AtRisk deadlines={week.deadlines} {...choice} />
      <div ref={board} className="week-board">
        <Board week={week} day={day} now={now} moving={moving} choice={choice} onDay={setPicked} />
      </div>
      <div className="week-lists">
        <OnTrack deadlines={week.deadlines} {...choice} />
        {week.default_odds && week.deadlines.length > 0 && (
          <p className="small soft">{say.defaultOdds}</p>
        )}
        <Routines routines={week.routines} {...choice} />
      </div>
      <MovePanel moving={moving} />
      {!moving.move && <ChosenDeadline week={week} now={now} {...choice} />}
    </div>
  );
}
