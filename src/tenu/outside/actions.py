"""What reaches beyond the workspace. A handler only checks: `carry_out` acts, after the yes."""

import json
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tenu.core.errors import Invalid, TenuError, describe_failure
from tenu.core.saying import Message, Tell
from tenu.door.cards import Card
from tenu.door.catalogue import ASSISTANT, Outcome, handles
from tenu.door.receipts import Receipt, find_receipt, read_receipt
from tenu.outside import shell
from tenu.vault.draft import Draft
from tenu.workspace import Workspace

LONGEST_QUERY = 400


@dataclass(frozen=True)
class RunCommand:
    words: tuple[str, ...]
    folder: str

    def describe(self) -> Message:
        """Say which command would run, and where."""
        return Message("outside.run", command=shlex.join(self.words), folder=self.folder)


@dataclass(frozen=True)
class SearchWeb:
    query: str
    url: str

    def describe(self) -> Message:
        """Say which words would be sent, and where."""
        return Message("outside.send", query=self.query, url=self.url)


def carry_out(ws: Workspace, card: Card, receipt: Receipt, tell: Tell) -> Receipt:
    """Run the command or the search of an approved card, and return the updated receipt.

    The card is already closed, so a crash here cannot make it act twice.

    Its receipt only said that it was allowed, and now gets what came of it.
    """
    found: dict[str, Any]
    try:
        if card.action == "shell.run":
            ran = shell.run(card.payload["words"], Path(card.payload["folder"]))
            command = shlex.join(card.payload["words"])
            said = Message(f"outside.{ran.ending}", command=command, code=ran.code)
            found = vars(ran)
        else:
            from tenu.outside.web_search import search_web

            results = search_web(card.payload["url"], card.payload["query"], ws.lang)
            said = Message("outside.searched", **card.payload, n=len(results))
            found = {"results": [*map(vars, results)]}
    except (TenuError, OSError) as error:
        said, found = Message("outside.failed", cause=describe_failure(error)), {"failed": True}
    number = find_receipt(ws, receipt.id or "")["number"]
    sql = "UPDATE receipts SET summary = ?, details = ? WHERE number = ?"
    ws.state.execute(sql, (said.text(ws.lang), json.dumps(receipt.details | found), number))
    return read_receipt(ws, str(number))


@handles(
    RunCommand,
    "shell.run",
    "outside",
    callers=ASSISTANT,
    terminal_only=True,
    after_approval=carry_out,
)
def check_command(action: RunCommand, ws: Workspace, draft: Draft) -> Outcome:
    """Refuse a command that is not allowed. Nothing runs until its card is approved."""
    shell.check(action.words, Path(action.folder), (ws.vault.root, *ws.settings.folders))
    return _allowed(action.describe())


@handles(SearchWeb, "web.search", "outside", callers=ASSISTANT, after_approval=carry_out)
def check_query(action: SearchWeb, ws: Workspace, draft: Draft) -> Outcome:
    """Refuse a search that is too long, or for another server. Nothing is sent yet."""
    if action.url != ws.settings.searxng_url:
        raise TenuError("outside.other_recipient", url=action.url)
    if len(action.query) > LONGEST_QUERY:
        raise Invalid("outside.query_too_long", most=LONGEST_QUERY)
    return _allowed(action.describe())


def _allowed(what: Message) -> Outcome:
    return Outcome(Message("outside.allowed", what=what), {"outside": True})
