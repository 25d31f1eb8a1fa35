// The hours of contexts, such as @home, whose tasks take nothing from the working day.

import { api, change, type Schema } from "../api";
import { Confirm, Field, Form, Section, type Values } from "../design";
import { common } from "../locale";
import { Weekdays } from "./Weekdays";
import { say } from "./words";

type Context = Schema["ContextHours"];

const save = (name: string, hours: string) =>
  change(api.PATCH("/api/routine", { body: { contexts: { [name]: hours } } }));

/** A form for each context that has hours, and one that gives hours to another. */
export function ContextHours({ contexts }: { contexts: Context[] }) {
  return (
    <Section title={say.contextHours}>
      <div className="stack">
        {contexts.map((context) => (
          <OneContext key={context.name} context={context} />
        ))}
        <div className="card stack">
          <p className="soft small">{say.contextHoursText}</p>
          <Form
            draft="new context"
            about={say.contextHours}
            submit={common.add}
            onSubmit={({ context = "", times = "" }: Values) => save(context, times)}
          >
            <Field label={say.context} name="context" placeholder={say.contextHint} required />
            <Field label={say.when} name="times" placeholder={say.whenHint} required />
          </Form>
        </div>
      </div>
    </Section>
  );
}

function OneContext({ context: { name, hours, days } }: { context: Context }) {
  const remove = (
    <Confirm
      question={say.removeContextHours}
      consequence={`@${name}`}
      verb={common.remove}
      onClick={() => save(name, "")}
    >
      {common.remove}
    </Confirm>
  );
  return (
    <div className="card stack">
      <Weekdays days={days}>
        {(slots) => <span className="soft">{slots.join(" ") || say.noHours}</span>}
      </Weekdays>
      <Form
        draft={`hours of ${name}`}
        about={`@${name}`}
        aside={remove}
        onSubmit={({ times = "" }) => save(name, times)}
      >
        <Field label={`@${name}`} name="times" defaultValue={hours} wide />
      </Form>
    </div>
  );
}
