// The day's tokens against their budget, and how far the search index has come.

import { useQuery } from "@tanstack/react-query";
import { api, bodyOf, useRead } from "../api";
import { Figure, Loaded, Notice, Section } from "../design";
import { formatNumber } from "../locale";
import { say } from "./words";

/**
 * The section of figures on the model and the search index. It refreshes while notes are indexed.
 */
export function Model() {
  const read = useQuery({
    queryKey: ["model"],
    queryFn: () => bodyOf(api.GET("/api/model")),
    refetchInterval: ({ state: { data } }) =>
      data?.search.notes_to_read || data?.search.vectors_to_make ? 3000 : false,
  });
  const honesty = useRead(["honesty"], () => api.GET("/api/chat/honesty")).data;
  return (
    <Section title={say.model}>
      <Loaded read={read}>
        {({ model, tokens, search, problem }) => (
          <>
            <div className="figures">
              <Figure value={formatNumber(search.passages)} name={say.passages} />
              {search.notes_to_read > 0 && (
                <Figure value={formatNumber(search.notes_to_read)} name={say.toRead} />
              )}
              {search.vectors_to_make !== null && (
                <Figure
                  value={formatNumber(search.passages - search.vectors_to_make)}
                  name={say.vectors}
                />
              )}
              {model && (
                <Figure
                  value={formatNumber(tokens.spent)}
                  name={say.tokens(formatNumber(tokens.budget))}
                />
              )}
            </div>
            {honesty && (
              <div className="figures">
                <Figure value={formatNumber(honesty.withheld)} name={say.withheld} />
                <Figure value={formatNumber(honesty.undecided)} name={say.undecided} />
              </div>
            )}
            {problem && <Notice tone="warning">{problem}</Notice>}
            {!model && <p className="soft">{say.noModel}</p>}
          </>
        )}
      </Loaded>
    </Section>
  );
}
