// Copy the events of an ICS file into Tenu's own calendar.

import { Upload } from "lucide-react";
import { useRef } from "react";
import { api, change } from "../api";
import { Button, useAction } from "../design";
import { say } from "./words";

/** A button that asks for an ICS file and imports its events. */
export function Import() {
  const field = useRef<HTMLInputElement>(null);
  const [busy, run] = useAction();
  return (
    <>
      <Button icon={Upload} aria-busy={busy} onClick={() => field.current?.click()}>
        {say.import}
      </Button>
      <input
        ref={field}
        type="file"
        accept=".ics,text/calendar"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          // Or choosing the same file again would be no change.
          target.value = "";
          if (file) run(() => send(file));
        }}
      />
    </>
  );
}

function send(file: File) {
  const bytes = {
    body: "",
    bodySerializer: () => file,
    headers: { "Content-Type": "text/calendar" },
  };
  return change(
    api.POST("/api/calendar/import-file", { params: { query: { name: file.name } }, ...bytes }),
  );
}
