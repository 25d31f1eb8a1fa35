// Close a day, with a decision for each task that its plan leaves.

import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api, bodyOf, change, Refusal, type Schema } from "../api";
import { Button, Choices, Loaded, Section } from "../design";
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

function Leftovers({ date, closed, blocks }: { date: string } & Schema["Leftovers"]) {
  const [chosen, setChosen] = useState<Record<string, Outcome>>({});
  const ids = blocks.map((block) => block.task_id ?? "");
  const idsFor = (outcome: Outcome) => ids.filter((id) => chosen[id] === outcome);
  const body = { done: idsFor("done"), tomorrow: idsFor("tomorrow"), drop: idsFor("drop") };
  const prompt = blocks.length ? say.decideEach : say.nothingLeft;
  const hasChoices = Object.values(body).flat().length > 0;

  async function close() {
    await change(api.POST("/api/plans/{date}/close", { ...dayParams(date), body }));
    setChosen({});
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
      {(!closed || hasChoices) && (
        <Button tone="primary" onClick={close}>
          {closed ? say.apply : say.closeDay}
        </Button>
      )}
    </>
  );
}
