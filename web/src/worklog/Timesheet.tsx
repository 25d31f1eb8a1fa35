// Where the time went, over any span of days.

import "./timesheet.css";
import { Download, Timer } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { api, bodyOf, type Schema, useDate, useRead } from "../api";
import {
  Button,
  Choices,
  Empty,
  Field,
  Loaded,
  NoteLink,
  Notice,
  Page,
  Section,
  Stepper,
} from "../design";
import { addDays, common, duration, screens, shortDay } from "../locale";
import { Chart } from "./Chart";
import { earlier, type Period, type Span, spanAround } from "./spans";
import { groupings, periods, say, unnamed } from "./words";

type Sheet = Schema["Timesheet"];

const SITTINGS_AT_A_TIME = 50;
const DAYS = { min: "1900-01-01", max: "2999-12-31" };

/** The Time screen: a chart, totals by project, context, task or day, the sittings, and the CSV. */
export default function Timesheet() {
  const today = useDate();
  const [period, setPeriod] = useState<Period | "other">("week");
  const [span = spanAround(today, "week"), setSpan] = useState<Span>();
  const [by, setBy] = useState<Sheet["by"]>("project");
  const query = { ...span, by };
  const read = useRead(["timesheet", query], () => api.GET("/api/time", { params: { query } }));

  function choose(chosen: Period | "other") {
    setPeriod(chosen);
    if (chosen !== "other") setSpan(spanAround(earlier(span.last, today), chosen));
  }
  const stepper = period !== "other" && (
    <Stepper
      onStep={(to) => setSpan(spanAround(addDays(to < 0 ? span.first : span.last, to), period))}
      onToday={() => setSpan(spanAround(today, period))}
      last={span.last >= today}
    />
  );
  return (
    <Page
      title={screens.time}
      subtitle={`${shortDay(span.first, today)} – ${shortDay(span.last, today)}`}
      actions={stepper}
    >
      <div className="actions time-span">
        <Choices label={say.period} options={periods} value={period} onChange={choose} />
        {period === "other" &&
          (["first", "last"] as const).map((end) => (
            <Field
              key={end}
              label={say[end]}
              type="date"
              defaultValue={span[end]}
              required
              {...DAYS}
              onChange={({ target }) =>
                target.validity.valid && setSpan({ ...span, [end]: target.value })
              }
            />
          ))}
      </div>
      <Loaded read={read}>
        {(sheet) => (
          <Contents key={sheet.first + sheet.last} sheet={sheet} today={today} onGroup={setBy} />
        )}
      </Loaded>
    </Page>
  );
}

type ContentsProps = { sheet: Sheet; today: string; onGroup: (by: Sheet["by"]) => void };

function Contents({ sheet, today, onGroup }: ContentsProps) {
  const [selected, setSelected] = useState<Span>();
  const { first, last } = selected ?? sheet;
  const problems = sheet.problems.length > 0 && (
    <Notice tone="warning">
      <ul>
        {sheet.problems.map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ul>
    </Notice>
  );
  if (!sheet.sittings.length) {
    return (
      <>
        {problems}
        <Empty icon={Timer} title={say.noTime} text={say.howToTime}>
          <Link className="button" href="/tasks">
            {say.seeTasks}
          </Link>
        </Empty>
      </>
    );
  }
  return (
    <>
      {problems}
      <div className="card stack">
        <p className="time-total">
          <strong>{duration(sheet.minutes)}</strong> <span className="soft">{say.inAll}</span>
        </p>
        <Chart sheet={sheet} selected={selected} onSelect={setSelected} />
      </div>
      <Section title={say.totals}>
        <div className="actions">
          <Choices label={say.totals} options={groupings} value={sheet.by} onChange={onGroup} />
        </div>
        <Totals sheet={sheet} today={today} />
      </Section>
      <Sittings
        sittings={sheet.sittings.filter(({ day }) => first <= day && day <= last)}
        today={today}
      />
      <div className="actions">
        <Button icon={Download} onClick={() => download(sheet, "en")}>
          {say.csvEnglish}
        </Button>
        <Button icon={Download} onClick={() => download(sheet, "fr")}>
          {say.csvFrench}
        </Button>
      </div>
    </>
  );
}

function Totals({ sheet: { groups, by }, today }: { sheet: Sheet; today: string }) {
  const most = Math.max(...groups.map((group) => group.minutes));
  const nameOf = (name: string | null) =>
    by === "day" ? shortDay(name ?? today, today) : (name ?? unnamed[by]);
  return (
    <ul className="rows card">
      {groups.map(({ name, minutes }, position) => (
        <li key={position} className="row">
          <span className="grow">{nameOf(name)}</span>
          <span className="time-share">
            <span style={{ width: `${(100 * minutes) / most}%` }} />
          </span>
          <span className="time-length">{duration(minutes)}</span>
        </li>
      ))}
    </ul>
  );
}

function Sittings({ sittings, today }: { sittings: Sheet["sittings"]; today: string }) {
  const [most, setMost] = useState(SITTINGS_AT_A_TIME);
  const latest = sittings.toReversed().slice(0, most);
  return (
    <Section title={say.sittings} count={sittings.length}>
      <p className="soft small">{sittings.length ? say.toCorrect : say.noTime}</p>
      <ul className="rows card" hidden={!sittings.length}>
        {latest.map(({ path, line, title, day, start, project, context, minutes }) => (
          <li key={`${path}:${line}`} className="row">
            <span className="grow">
              {title || unnamed.task}
              <span className="meta">
                <time>{[shortDay(day, today), start?.slice(0, 5)].filter(Boolean).join(", ")}</time>
                {project && <span>{project}</span>}
                {context && <span>@{context}</span>}
              </span>
            </span>
            <span className="time-length">{duration(minutes)}</span>
            <NoteLink path={path} />
          </li>
        ))}
      </ul>
      {most < sittings.length && (
        <Button onClick={() => setMost(most + SITTINGS_AT_A_TIME)}>{common.more}</Button>
      )}
    </Section>
  );
}

/** A plain link could not say whose tab this is, so the file is fetched like any other read. */
async function download({ first, last }: Span, lang: "en" | "fr") {
  const params = { query: { first, last, lang } };
  const file = await bodyOf(api.GET("/api/time.csv", { params, parseAs: "blob" }));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = `time-${first}-${last}.csv`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
