// For each domain, how much may be done without a card, and until when.

import { api, change, type Schema, useDate, useRead } from "../api";
import { Button, Field, Form, Loaded, Section, type Values } from "../design";
import { addDays } from "../locale";
import { domains, say } from "./words";

/** A form for each domain, which lets triage and agents change it without asking first. */
export function Delegations() {
  const read = useRead(["delegations"], () => api.GET("/api/delegations"));
  return (
    <>
      <p className="soft">{say.delegating}</p>
      <Loaded read={read}>
        {(all) =>
          Object.entries(domains).map(([domain, name]) => (
            <Domain
              key={domain}
              domain={domain}
              name={name}
              given={all.find((each) => each.domain === domain)}
            />
          ))
        }
      </Loaded>
    </>
  );
}

type DomainProps = { domain: string; name: string; given?: Schema["Delegation"] };

function Domain({ domain, name, given }: DomainProps) {
  const today = useDate();
  const params = { path: { domain } };
  const save = ({ per_day, until = "" }: Values) =>
    change(
      api.PUT("/api/delegations/{domain}", { params, body: { per_day: Number(per_day), until } }),
    );
  const end = () => change(api.DELETE("/api/delegations/{domain}", { params }));
  const status = given?.active ? (
    <span className="chip good">{say.used(given.used_today, given.per_day)}</span>
  ) : (
    <span className="chip">{given ? say.ended : say.asksFirst}</span>
  );
  return (
    <Section title={name} action={status}>
      <div className="card">
        <Form
          key={`${given?.per_day} ${given?.until}`}
          onSubmit={save}
          submit={given ? undefined : say.delegate}
          aside={given && <Button onClick={end}>{say.endDelegation}</Button>}
        >
          <Field
            label={say.perDay}
            name="per_day"
            type="number"
            min={1}
            defaultValue={given?.per_day ?? 5}
            required
          />
          <Field
            label={say.until}
            name="until"
            type="date"
            min={today}
            defaultValue={given?.until ?? addDays(today, 7)}
            required
          />
        </Form>
      </div>
    </Section>
  );
}
