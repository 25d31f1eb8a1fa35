// Follow who is signed in to this browser, and clear its copies when that changes.

import { useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import {
  access,
  api,
  belongsTo,
  bodyOf,
  forgetIdentity,
  forgetOfflineCopy,
  IDENTITY_KEY,
  type Identity,
  keepIdentity,
  Refusal,
  readIdentity,
  takeArrival,
} from "../api";
import { takeCommonDraft, takeUnownedDrafts } from "../inbox";
import { locale } from "../locale";
import { forgetNotices } from "../reminders";

/** Whether the server has agreed, since the tab opened, on whose tab it is. */
let confirmed = false;

/** Start as the person last known, so that the app opens at once, and with no network. */
export function openSession() {
  const nobody = { ...locale };
  const known = readIdentity();
  Object.assign(locale, known);
  takeCommonDraft();
  const arrived = takeArrival();
  // With nobody known, copies may be left by a page that closed as it was deleting them.
  if (!known || (arrived && arrived !== known.person)) {
    forgetPerson();
    Object.assign(locale, nobody);
  }
}

/** Read who is signed in, and again whenever that may have changed. */
export function useSignedIn() {
  const read = useQuery({
    queryKey: ["workspace"],
    queryFn: readSignedIn,
    initialData: readIdentity,
    initialDataUpdatedAt: 0,
    refetchOnWindowFocus: () => access.get() === "open" || "always",
  });
  const { refetch } = read;
  const accessState = access.use();

  useEffect(() => {
    if (accessState === "signed out") forgetPerson();
    if (accessState !== "open") refetch();
  }, [accessState, refetch]);

  useEffect(() => {
    // Another tab may have learnt something. This one closes at once, as it may be offline.
    function compare() {
      const known = readIdentity();
      if (locale.person && known?.person !== locale.person) {
        access.set(known ? "replaced" : "signed out");
      }
      refetch();
    }
    const ended = new AbortController();
    const isAboutIdentity = ({ key }: StorageEvent) => key === IDENTITY_KEY;
    window.addEventListener("storage", (event) => isAboutIdentity(event) && compare(), ended);
    // The Back button can bring back a page that heard of nothing meanwhile.
    window.addEventListener("pageshow", (event) => event.persisted && compare(), ended);
    return () => ended.abort();
  }, [refetch]);

  return read;
}

/** Sign this browser out. */
export async function signOut() {
  await bodyOf(api.POST("/api/sign-out"));
  access.set("signed out");
}

async function readSignedIn({ signal }: { signal: AbortSignal }) {
  const found = await bodyOf(api.GET("/api/workspace", { signal })).catch((error) => {
    if (error instanceof Refusal && error.status === 401) forgetPerson();
    throw error;
  });
  const known = readIdentity();
  if (known && !belongsTo(known, found)) forgetCopies();
  keepIdentity(found);
  follow(found);
  return found;
}

function follow(found: Identity) {
  if (!locale.user || belongsTo(locale, found)) {
    confirmed = true;
    Object.assign(locale, found);
    takeUnownedDrafts();
    access.set("open");
    return;
  }
  access.set("replaced");
  // A tab that was in use may hold unsaved text, so it waits for its person to come back.
  if (!confirmed) location.reload();
}

function forgetPerson() {
  forgetIdentity();
  forgetCopies();
}

/** Drafts and waiting captures are no copies: they stay, for their author alone. */
function forgetCopies() {
  forgetOfflineCopy().catch(() => {});
  forgetNotices().catch(() => {});
}
