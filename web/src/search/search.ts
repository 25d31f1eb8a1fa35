// Search the vault, and open a result.

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { api, bodyOf, type Schema } from "../api";
import { useDebounced } from "../design";
import { openSource } from "../notes";

/**
 * Search the vault once typing pauses. It returns the best hits, and any notice from the server.
 */
export function useSearch(words: string) {
  const q = useDebounced(words, 250);
  async function queryFn() {
    const call = api.GET("/api/search", { params: { query: { q, limit: 6 } } });
    const hits = await bodyOf(call);
    return {
      hits,
      notice: decodeURIComponent((await call).response.headers.get("X-Notice") ?? ""),
    };
  }
  return useQuery({
    queryKey: ["search", q],
    queryFn,
    placeholderData: keepPreviousData,
    enabled: q.length > 1,
  });
}

/** Find the notes whose name, title or alias has these words, or words that start so. */
export function useTitles(q: string) {
  return useQuery({
    queryKey: ["titles", q],
    queryFn: () => bodyOf(api.GET("/api/search/titles", { params: { query: { q, limit: 4 } } })),
    placeholderData: keepPreviousData,
    enabled: q.length > 1,
  });
}

/** Open a search result, and tell the server that it was used. */
export async function openHit({ path, line }: Schema["Hit"]) {
  openSource({ path, line });
  await bodyOf(api.POST("/api/search/used", { body: { path, line } }));
}
