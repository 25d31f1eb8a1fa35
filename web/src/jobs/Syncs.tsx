// The mail and calendar accounts, which sync by themselves.

import { api, useDate, useRead } from "../api";
import { Section } from "../design";
import { formatInstant } from "../locale";
import { say } from "./words";

/** How often each account syncs, and when it last did. With no account, it shows nothing. */
export function Syncs() {
  const today = useDate();
  const { data } = useRead(["syncs"], () => api.GET("/api/schedule/syncs"));
  if (!data?.length) return null;
  return (
    <Section title={say.syncs}>
      <ul className="rows card">
        {data.map(({ id, summary, synced_at, problem }) => (
          <li key={id} className="row">
            <div className="grow">
              {summary}
              <p className="meta">
                {synced_at && <span>{say.last(formatInstant(synced_at, today))}</span>}
                {problem && <span className="late">{problem}</span>}
              </p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}
