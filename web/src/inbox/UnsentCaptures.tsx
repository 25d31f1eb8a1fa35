// The captures that the server does not have yet, above every screen.

import { Button, Confirm } from "../design";
import { common, formatInstant } from "../locale";
import { keepDraft, openCapture, readDraft } from "./draft";
import {
  dismiss,
  otherVaultOutbox,
  outbox,
  sendHere,
  sendOutbox,
  type UnsentCapture,
} from "./outbox";
import { say } from "./words";

/** A banner that lists this person's unsent captures, with a button to send them now. */
export function UnsentCaptures() {
  const held = outbox.use();
  if (!held.length) return null;
  return (
    <section className="waiting" aria-label={say.waiting(held.length)}>
      <div className="actions">
        <strong className="grow" role="status">
          {say.waiting(held.length)}
        </strong>
        <Button onClick={() => sendOutbox()}>{say.sendNow}</Button>
      </div>
      <ul>
        {held.map((each) => (
          <li key={each.key} className="actions">
            <span className="grow clip">{each.text}</span>
            <time className="small">{formatInstant(each.at)}</time>
            {each.refusal && <Refused held={each} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

/**
 * A banner for each other vault that has unsent captures in this browser. Only the owner can say
 * that such a vault was theirs too, so the captures' text is not shown.
 */
export function OtherVaultCaptures() {
  const held = otherVaultOutbox.use();
  const vaults = [...new Set(held.map((each) => each.vault ?? ""))];
  return vaults.map((vault) => {
    const captures = held.filter((each) => (each.vault ?? "") === vault);
    return (
      <section key={vault} className="waiting actions">
        <span className="grow">{say.forAnotherVault(captures.length, vault)}</span>
        <Button onClick={() => sendHere(captures)}>{say.sendHere}</Button>
      </section>
    );
  });
}

function Refused({ held }: { held: UnsentCapture }) {
  async function edit() {
    keepDraft([readDraft(), held.text].filter(Boolean).join("\n\n"));
    await dismiss(held.key);
    openCapture();
  }
  return (
    <div className="actions refused">
      <span className="grow">{held.refusal}</span>
      <Button onClick={edit}>{say.edit}</Button>
      <Confirm
        question={say.deleteIt}
        consequence={say.onlyCopy}
        verb={common.delete}
        onClick={() => dismiss(held.key)}
      >
        {common.delete}
      </Confirm>
    </div>
  );
}
