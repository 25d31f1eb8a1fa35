// Send documents to the vault.

import { api, change, messageOf, showFailure, Unreachable } from "../api";
import { say } from "./words";

const MOST_MEGABYTES = 100;

/** Keep each file in the vault, with its own receipt or refusal. Tell whether all were kept. */
export async function keepFiles(files: File[]) {
  let areAllKept = true;
  for (const file of files) {
    try {
      await keep(file);
    } catch (error) {
      // Unlike a typed capture, a file does not wait on the device for the server to be back.
      showFailure(error instanceof Unreachable ? say.notKept(file.name, messageOf(error)) : error);
      areAllKept = false;
    }
  }
  return areAllKept;
}

function keep(file: File) {
  // The server would refuse it too, but a browser that is still sending does not hear why.
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(say.tooLarge(file.name, MOST_MEGABYTES));
  return change(
    api.POST("/api/inbox/document", {
      params: { query: { name: file.name } },
      body: "",
      bodySerializer: () => file,
      headers: { "Content-Type": "application/octet-stream" },
    }),
  );
}
