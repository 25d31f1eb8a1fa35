// The text of one page of a document, and a link to the file itself.

import "./documents.css";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { api, bodyOf } from "../api";
import { Button, Dialog, Notice, ReadError } from "../design";
import { say } from "./words";

export type Place = { path: string; page: number };
type Props = Place & { onTurn: (page: number) => void; onClose: () => void };

/** A dialog that shows a page's text, turns the pages, and opens the file. */
export default function DocumentDialog({ path, page, onTurn, onClose }: Props) {
  const params = { query: { path, page_number: page } };
  // The former page stays while the next is read, so that the buttons keep the focus.
  const { data, error } = useQuery({
    queryKey: ["document", path, page],
    queryFn: () => bodyOf(api.GET("/api/document", { params })),
    placeholderData: keepPreviousData,
  });
  if (error || !data) {
    return (
      <Dialog title={path} onClose={onClose}>
        {error && <ReadError cause={error.message} />}
      </Dialog>
    );
  }
  return (
    <Dialog title={path} onClose={onClose}>
      {data.problem ? (
        <Notice tone="warning">{data.problem}</Notice>
      ) : (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        <div key={data.page} className="document-page" tabIndex={0}>
          {[...(data.text || say.blank).split("\n").entries()].map(([n, paragraph]) => (
            <p key={n}>{paragraph}</p>
          ))}
        </div>
      )}
      <div className="actions">
        <Button
          tone="quiet"
          icon={ChevronLeft}
          label={say.former}
          disabled={page <= 1}
          onClick={() => onTurn(page - 1)}
        />
        <span className="small soft" role="status">
          {say.pageOf(data.page, data.pages)}
        </span>
        <Button
          tone="quiet"
          icon={ChevronRight}
          label={say.next}
          disabled={page >= data.pages}
          onClick={() => onTurn(page + 1)}
        />
        <FileLink path={path} page={page} />
      </div>
    </Dialog>
  );
}

function FileLink({ path, page }: Place) {
  const address = `/api/document/file?path=${encodeURIComponent(path)}`;
  return /\.pdf$/i.test(path) ? (
    <a className="button end" href={`${address}#page=${page}`} target="_blank" rel="noreferrer">
      {say.openPdf}
    </a>
  ) : (
    <a className="button end" href={address} download>
      {say.download}
    </a>
  );
}
