// The cards that were decided today, and the time that deciding took.

import { api, useDate, usePages, useRead } from "../api";
import { Figure, Loaded, Section, ShowMore } from "../design";
import { formatInstant, formatNumber, shortDuration } from "../locale";
import { cardStatuses, say } from "./words";

/** The section that lists decided cards, below today's count and the time spent deciding. */
export function DecidedCards() {
  const today = useDate();
  const week = useRead(["time"], () => api.GET("/api/approvals/time"));
  const decided = usePages(
    ["decided"],
    (query) => api.GET("/api/approvals/decided", { params: { query } }),
    10,
  );
  return (
    <Section title={say.decisionsToday}>
      <Loaded read={week}>
        {(days) => (
          <div className="figures">
            <Figure value={formatNumber(days.at(-1)?.decisions ?? 0)} name={say.decided} />
            <Figure value={shortDuration(days.at(-1)?.seconds ?? 0)} name={say.timeTaken} />
            <Figure
              value={shortDuration(days.reduce((sum, day) => sum + day.seconds, 0) / days.length)}
              name={say.average}
            />
          </div>
        )}
      </Loaded>
      <Loaded read={decided}>
        {(cards) =>
          cards.length > 0 && (
            <ul className="rows card small">
              {cards.map(({ id, summary, status, at, seconds }) => (
                <li key={id} className="row">
                  <div className="grow">
                    <p className="as-typed">{summary}</p>
                    <p className="meta">
                      <time>{formatInstant(at, today)}</time>
                      <span>{shortDuration(seconds)}</span>
                    </p>
                  </div>
                  <span className={status === "approved" ? "chip good" : "chip"}>
                    {cardStatuses[status]}
                  </span>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <ShowMore read={decided} />
    </Section>
  );
}
