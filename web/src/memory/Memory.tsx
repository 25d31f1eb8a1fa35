// What Tenu remembers, by section, and what it would like to know.

import "./memory.css";
import { BookOpen, Pencil, Trash2 } from "lucide-react";
import { api, change, type Schema, send, showReceipts, useDate, useRead } from "../api";
import { QueuedCard } from "../decisions";
import {
  Button,
  Confirm,
  Empty,
  Field,
  Fold,
  Form,
  Loaded,
  Page,
  Section,
  Select,
  type Values,
} from "../design";
import { common, formatNumber, screens, shortDay } from "../locale";
import { Editor, openEditor } from "./Editor";
import { Questions } from "./Questions";
import { say, sections } from "./words";

type Fact = Schema["Fact"];

/** The Memory screen: the facts by section, a form that adds one, and Tenu's questions. */
export default function Memory() {
  const read = useRead(["memory"], () => api.GET("/api/memory"));
  const params = { query: { limit: 1000 } };
  const cards = useRead(["cards", "all"], () => api.GET("/api/approvals", { params }));
  const memory = read.data;
  const editing = memory && (
    <Button icon={Pencil} onClick={() => openEditor(memory)}>
      {say.edit}
    </Button>
  );

  async function add({ text = "", section }: Values) {
    const body = { text, section: (section || null) as Fact["section"] | null };
    const { receipt } = await send(api.POST("/api/memory", { body }));
    if (receipt) showReceipts([receipt]);
  }

  return (
    <Page title={screens.memory} subtitle={memory?.path} actions={editing}>
      <Form draft="new fact" adds onSubmit={add} submit={common.add}>
        <Field label={say.fact} name="text" required wide />
        <Select label={say.section} name="section" options={{ "": say.guess, ...sections }} />
      </Form>
      {cards.data
        ?.filter(({ action }) => action === "memory.remember")
        .map((card) => (
          <QueuedCard key={card.id} card={card} />
        ))}
      <Loaded read={read}>
        {(memory) => (
          <>
            {!memory.facts.length && <Empty icon={BookOpen} title={say.none} text={say.how} />}
            {[...Map.groupBy(memory.facts, (fact) => fact.heading)].map(([heading, facts]) => (
              <Section key={heading} title={heading} count={facts.length}>
                <ul className="rows card">
                  {facts.map((fact) => (
                    <FactLine key={fact.line} fact={fact} />
                  ))}
                </ul>
              </Section>
            ))}
            <Questions />
            <Weights weights={memory.weights.search ?? {}} />
            <Editor memory={memory} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function FactLine({ fact: { id, text, date, source } }: { fact: Fact }) {
  const today = useDate();
  return (
    <li className="row">
      <div className="grow">
        {text}
        <p className="meta">
          {date && <time>{shortDay(date, today)}</time>}
          {source && <span>{source}</span>}
        </p>
      </div>
      <Confirm
        icon={Trash2}
        tone="quiet"
        label={say.forgetThis(text)}
        question={say.forgetIt}
        consequence={text}
        verb={say.forget}
        onClick={() => change(api.DELETE("/api/memory/facts/{id}", { params: { path: { id } } }))}
      />
    </li>
  );
}

function Weights({ weights }: { weights: Record<string, number> }) {
  return (
    <Fold summary={say.weights}>
      <div className="actions">
        {Object.entries(sections).map(([section, name]) => (
          <span key={section} className="chip">
            {name} {formatNumber(Math.round((weights[section] ?? 1) * 100) / 100)}
          </span>
        ))}
        <Button onClick={() => change(api.POST("/api/memory/weights/reset"))}>{say.reset}</Button>
      </div>
    </Fold>
  );
}
