// The notice by which Today offers the first run.

import { Link } from "wouter";
import { api, send } from "../api";
import { Button, Notice } from "../design";
import { firstRun as say } from "./words";

/** Stop offering the first run. */
export const finishFirstRun = () => send(api.POST("/api/first-run/finish"));

/** A notice that leads to the first run, or turns it down. */
export function FirstRunOffer() {
  return (
    <Notice>
      <div className="stack">
        <p>{say.offer}</p>
        <div className="actions">
          <Link className="button primary" href="/control/start">
            {say.title}
          </Link>
          <Button tone="quiet" onClick={finishFirstRun}>
            {say.notNow}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
