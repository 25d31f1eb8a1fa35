// Show a read once it has come. One that failed says so, and never looks like an empty list.

import type { UseInfiniteQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { readAgain } from "../api/reads";
import { common } from "../locale/common";
import { Button } from "./Button";
import { Notice } from "./Notice";

type Props<T> = {
  read: { data: T | undefined; error: Error | null };
  children: (data: T) => ReactNode;
};

/** Draw `children` with a read's data. Show a placeholder until it comes, and any error. */
export function Loaded<T>({ read: { data, error }, children }: Props<T>) {
  return (
    <>
      {error && <ReadError cause={error.message} stale={data !== undefined} />}
      {data !== undefined ? children(data) : !error && <Skeleton />}
    </>
  );
}

type ListedProps<T> = {
  read: UseInfiniteQueryResult<T[]>;
  empty: ReactNode;
  children: (item: T) => ReactNode;
};

/** A list that is read a page at a time. Its child draws one `li`. */
export function PagedList<T>({ read, empty, children }: ListedProps<T>) {
  return (
    <div className="stack">
      <Loaded read={read}>
        {(items) => (items.length ? <ul className="rows card">{items.map(children)}</ul> : empty)}
      </Loaded>
      <ShowMore read={read} />
    </div>
  );
}

/** A notice that a read failed, with a button to retry. `stale` means older data is still shown. */
export function ReadError({ cause, stale }: { cause?: string; stale?: boolean }) {
  const retry = <Button onClick={readAgain}>{common.retry}</Button>;
  return (
    <Notice tone={stale ? "warning" : "failure"} action={retry}>
      <strong>{stale ? common.stale : common.unread}</strong> {cause}
    </Notice>
  );
}

/** A placeholder for what is still loading. */
export function Skeleton() {
  return <div className="skeleton" role="status" aria-label={common.loading} />;
}

/** A button that reads the next page of a list, if there is one. */
export function ShowMore({ read }: { read: UseInfiniteQueryResult }) {
  return read.hasNextPage && <Button onClick={read.fetchNextPage}>{common.more}</Button>;
}
