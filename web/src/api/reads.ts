// What the app has read. Any change makes all of it stale, and what is on screen is read again.

import { QueryClient, type QueryKey, useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { bodyOf, type Call, pageOf } from "./client";

/** The cache of everything that was read from the server. */
export const reads = new QueryClient({
  defaultOptions: {
    // A server on this machine answers even when the browser believes that it is offline.
    queries: { networkMode: "always", retry: false, staleTime: 30_000, refetchOnReconnect: true },
    mutations: { networkMode: "always" },
  },
});

/** Mark every read as stale, and fetch those that are on screen. */
export const readAgain = () => reads.invalidateQueries();

/** Read from the server, and cache the result under `queryKey`. */
export function useRead<T>(queryKey: QueryKey, call: () => Call<T>) {
  return useQuery({ queryKey, queryFn: () => bodyOf(call()) });
}

/** Read a list a page at a time. Its `data` holds the items of all the pages read so far. */
export function usePages<T>(
  queryKey: QueryKey,
  call: (query: { limit: number; offset: number }) => Call<T[]>,
  limit = 50,
) {
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => pageOf(call({ limit, offset: pageParam })),
    initialPageParam: 0,
    getNextPageParam: (last, _, offset) => (offset + limit < last.total ? offset + limit : null),
    select: ({ pages }) => pages.flatMap((each) => each.items),
  });
}
