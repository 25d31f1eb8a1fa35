// Close a day, with a decision for each task that its plan leaves.

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf, change, Refusal, type Schema } from "../api";
import { Button, Choices, Loaded, Section } from "../design";
import { Lengths, useLengths } from "../worklog";
import { dayParams } from "./plans";
import { outcomes, say } from "./words";

type Outcome = keyof typeof outcomes;

/** The section that closes a day, asking what becomes of each unfinished task. */
export function Closing({ date }: { date: string }) {
  const read = useQuery({
    queryKey: ["leftovers", date],
    queryFn: () =>
      bodyOf(api.GET("/api/plans/{date}/leftovers", dayParams(date))).catch((error) =>
        error instanceof Refusal && error.status === 404 ? null : Promise.reject(error),
      ),
  });
  return (
    <Section title={say.closeDay}>
      <Loaded read={read}>
        {(day) =>
          day ? (
            <Leftovers key={date} date={date} {...day} />
          ) : (
            <p className="soft">{say.nothingToClose}</p>
          )
        }
      </Loaded>
    </Section>
  );
}

function Leftovers(props: { date: string } & Schema["Leftovers"]) {
  const { date, closed, blocks } = props;
  const [chosen, setChosen] = useState<Record<string, Outcome>>({});
  const ids = blocks.map((block) => block.task_id ?? "");
  const idsFor = (outcome: Outcome) => ids.filter((id) => chosen[id] === outcome);
  const decided = { done: idsFor("done"), tomorrow: idsFor("tomorrow"), drop: idsFor("drop") };
  const prompt = blocks.length ? say.decideEach : say.nothingLeft;
  const lengths = useLengths(
    props.lengths.filter((block) => block.done || chosen[block.task_id] === "done"),
  );
  const hasChoices = Object.values(decided).flat().length > 0 || lengths.hasAny;

  async function close() {
    const body = { ...decided, lengths: lengths.read() };
    await change(api.POST("/api/plans/{date}/close", { ...dayParams(date), body }));
    setChosen({});
    lengths.clear();
  }

  return (
    <>
      <p className="soft">{closed ? say.closed : prompt}</p>
      {blocks.length > 0 && (
        <ul className="rows card">
          {blocks.map(({ task_id, title }) => (
            <li key={task_id} className="row wrapping">
              <span className="grow">{title}</span>
              <Choices
                label={title}
                options={outcomes}
                value={chosen[task_id ?? ""] ?? "leave"}
                onChange={(outcome) => setChosen({ ...chosen, [task_id ?? ""]: outcome })}
              />
            </li>
          ))}
        </ul>
      )}
      <Lengths lengths={lengths} />
      {(!closed || hasChoices) && (
        <Button tone="primary" onClick={close}>
          {closed ? say.apply : say.closeDay}
        </Button>
      )}
    </>
  );
}
