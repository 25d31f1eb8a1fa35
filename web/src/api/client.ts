// Calls to the server, whose failures become errors that can be shown as they are.

import createClient from "openapi-fetch";
import { common } from "../locale/common";
import { locale } from "../locale/locale";
import { access } from "./person";
import type { paths } from "./schema";
import type { Schema } from "./types";

/** The HTTP client, typed from the server's OpenAPI document. */
export const api = createClient<paths>();

// The server refuses a request that names someone else than the cookie does.
api.use({
  onRequest({ request, schemaPath }) {
    const asksWhoIsSignedIn = schemaPath === "/api/workspace";
    if (locale.person && !asksWhoIsSignedIn) request.headers.set("Tenu-Person", locale.person);
  },
});

/** An error that the server answered with. Its message is ready to be shown. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The error for a request that Tenu's server did not answer. */
export class Unreachable extends Error {
  constructor() {
    super(common.unreachable);
  }
}

export type Call<T> = Promise<{ data?: T; error?: Schema["Failure"]; response: Response }>;

/** Return the body of a call's response, or throw `Refusal` or `Unreachable`. */
export async function bodyOf<T>(call: Call<T>): Promise<T> {
  const { data, error, response } = await call.catch(() => Promise.reject(new Unreachable()));
  if (response.ok) return data as T;
  if (response.status === 401) {
    access.set(error?.error?.code === "server.other_person" ? "replaced" : "signed out");
  }
  // A proxy whose server is down answers with a page of its own.
  throw error?.error ? new Refusal(response.status, error.error.message) : new Unreachable();
}

/** Return one page of a list, with the length of the whole list. */
export async function pageOf<T>(call: Call<T[]>) {
  const items = await bodyOf(call);
  return { items, total: Number((await call).response.headers.get("X-Total-Count")) };
}

/** Return the text to show for anything that was thrown. */
export function messageOf(error: unknown) {
  return error instanceof Error ? error.message : String(error);
}
