// Where checkboxes come from. Nothing is stored until all the choices are confirmed together.

import "./settings.css";
import { type KeyboardEvent, useState } from "react";
import { Link } from "wouter";
import { api, change, type Schema, useRead } from "../api";
import { Button, Choices, Loaded } from "../design";
import { formatDay } from "../locale";
import { firstRun, roles, say } from "./words";

type Source = Schema["TaskSource"];
type Role = Source["guess"];
const ROLES = Object.keys(roles) as Role[];

/** The tab of sources, with a way back into the first run. */
export function Sources() {
  return (
    <>
      <SourceList />
      <div className="actions">
        <Link href="/control/start">{firstRun.title}</Link>
      </div>
    </>
  );
}

/** Each source with its role, and the button that stores them. */
export function SourceList({ onConfirmed }: { onConfirmed?: () => void }) {
  const read = useRead(["sources"], () => api.GET("/api/sources"));
  const [changed, setChanged] = useState<Record<string, Role>>({});
  const roleOf = ({ path, choice, guess }: Source) => changed[path] ?? choice ?? guess;

  async function confirm(sources: Source[]) {
    const choices = Object.fromEntries(sources.map((each) => [each.path, roleOf(each)]));
    await change(api.PATCH("/api/sources", { body: { choices } }));
    setChanged({});
    onConfirmed?.();
  }

  function list(sources: Source[]) {
    if (!sources.length) return <p className="soft">{say.noSources}</p>;
    return (
      <div className="stack">
        <p className="soft">{say.rolesExplained}</p>
        <p className="meta keys">
          <span>
            <kbd>↑ ↓</kbd> {say.move}
          </span>
          {ROLES.map((role, n) => (
            <span key={role}>
              <kbd>{n + 1}</kbd> {roles[role]}
            </span>
          ))}
        </p>
        <ul className="rows card" aria-label={say.sources}>
          {sources.map((source) => (
            <Row
              key={source.path}
              source={source}
              role={roleOf(source)}
              onChoose={(role) => setChanged({ ...changed, [source.path]: role })}
            />
          ))}
        </ul>
        <div className="actions">
          <Button tone="primary" onClick={() => confirm(sources)}>
            {say.confirmSources}
          </Button>
        </div>
      </div>
    );
  }

  return <Loaded read={read}>{list}</Loaded>;
}

type RowProps = { source: Source; role: Role; onChoose: (role: Role) => void };

function Row({ source, role, onChoose }: RowProps) {
  const { path, count, dated, latest, examples, choice, why } = source;

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const chosen = ROLES[Number(event.key) - 1];
    if (!chosen && event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    if (chosen) onChoose(chosen);
    const { previousElementSibling, nextElementSibling } = event.currentTarget;
    const row = event.key === "ArrowUp" ? previousElementSibling : nextElementSibling;
    row?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }

  return (
    <li className="row wrapping source-row" aria-label={path} onKeyDown={onKeyDown}>
      <div className="grow">
        <strong>{path}</strong>
        <p className="meta">
          <span>{say.openBoxes(count)}</span>
          {dated > 0 && <span>{say.datedBoxes(dated)}</span>}
          <span>{say.written(formatDay(latest, { dateStyle: "medium" }))}</span>
        </p>
        <p className="small as-typed">{examples.join(" · ")}</p>
        {!choice && <p className="small soft">{say.guessed(why)}</p>}
      </div>
      <Choices label={path} options={roles} value={role} onChange={onChoose} />
    </li>
  );
}
