// The browsers that are signed in.

import Bowser from "bowser";
import { api, send, useDate, usePages, userFlag } from "../api";
import { Confirm, PagedList } from "../design";
import { formatInstant } from "../locale";
import { Feed } from "./Feed";
import { say } from "./words";

/** The list of signed-in browsers, each with a button that signs it out. */
export function Devices() {
  const today = useDate();
  const read = usePages(["devices"], (query) => api.GET("/api/devices", { params: { query } }));
  return (
    <>
      <PagedList read={read} empty={<p className="soft">{say.noDevices}</p>}>
        {({ id, name, created_at, current }) => (
          <li key={id} className="row">
            <div className="grow">
              {describe(name)} {current && <span className="chip good">{say.thisDevice}</span>}
              <p className="soft small">{say.signedIn(formatInstant(created_at, today))}</p>
            </div>
            <Confirm
              question={current ? say.signOutHere : say.signOutIt}
              consequence={describe(name)}
              verb={say.signOut}
              onClick={() => send(api.DELETE("/api/devices/{id}", { params: { path: { id } } }))}
            >
              {say.signOut}
            </Confirm>
          </li>
        )}
      </PagedList>
      <p className="soft">
        {say.pairing} <code>tenu pair{userFlag()}</code>
      </p>
      <Feed />
    </>
  );
}

/** A device that was given no name goes by its user agent. */
function describe(name: string) {
  if (!name.startsWith("Mozilla/")) return name;
  const { browser, os } = Bowser.parse(name);
  return [browser.name, os.name].filter(Boolean).join(", ") || name;
}
