"""The `backlog_` tools, which are `bl`'s commands."""

import webbrowser
from dataclasses import field, make_dataclass
from typing import Annotated, Any, Literal

from pydantic import Field

from tenu.backlog.commands import COMMANDS, run_command
from tenu.backlog.folder import find_folder
from tenu.backlog.replies import Reply
from tenu.core.settings import Settings
from tenu.mcp.backlog_pages import MOST_LISTED, make_page
from tenu.mcp.tool import ON_PAGES, Answer, Effect, OfferedTool

LAST_LOG_LINES = 5
_TYPES: dict[str, Any] = {
    "tasks": list[dict[str, Any]],
    **dict.fromkeys(("outputs", "areas", "exclude", "depends_on"), list[str]),
    **dict.fromkeys(("all", "scheduled", "force", "open"), bool),
    "offset": Annotated[int, Field(ge=0, le=10**9)],
    "surface": Literal["code", "desktop", "cloud", "api", "scheduled"],
}


def _answer(name: str, reply: Reply) -> Answer:
    value: Any = reply.value
    if name in ("add", "claim", "next", "update", "done", "drop"):
        # Only the text tells of such things as a dependency that was dropped.
        value = {"text": reply.text, **value}
    if name != "show" and "log" in value:
        value |= {"log": value["log"][-LAST_LOG_LINES:], "log_count": len(value["log"])}
    if reply.warnings:
        value |= {"warnings": reply.warnings}
    return Answer(value, "\n".join([reply.text, *(f"Warning: {each}" for each in reply.warnings)]))


def _tool(name: str, arguments: str, description: str, command: str | None = None) -> OfferedTool:
    """A `!` marks an argument that is required."""
    required = [word[:-1] for word in arguments.split() if word.endswith("!")]
    optional = [word for word in arguments.split() if not word.endswith("!")]
    fields: list[Any] = [(each, _TYPES.get(each, str)) for each in required]
    fields += [(each, _TYPES.get(each, str) | None, field(default=None)) for each in optional]
    # As at the command line, an id or an ETA may be a bare number.
    config = {"__pydantic_config__": {"coerce_numbers_to_str": True}}
    shape = make_dataclass(name, fields, frozen=True, namespace=config)

    def run(settings: Settings, given: object) -> Answer:
        values = {key: value for key, value in vars(given).items() if value is not None}
        if "session_id" in values:
            values["of_session" if name == "list" else "session"] = values.pop("session_id")
        if name == "list":
            values["limit"] = MOST_LISTED
        if name == "search":
            values["words"] = [values["words"]]
        opening = values.pop("open", False)
        reply = run_command(str(settings.backlog or find_folder()), command or name, **values)
        if opening:
            webbrowser.open(reply.text)
        if name in ("list", "search"):
            return make_page(reply, values.get("offset", 0))
        return _answer(name, reply)

    effect: Effect = "add" if COMMANDS[command or name].access == "write" else "read"
    if name in ("update", "done", "drop"):
        effect = "change"
    return OfferedTool(f"backlog_{name}", description, effect, shape, run)


TOOLS = [
    _tool("where", "", "Give the backlog's folder, version and board."),
    _tool("init", "owner areas title", "Set the owner's name and 3 to 8 areas, once."),
    _tool(
        "session",
        "session_id! label surface url",
        "Call first. Registers this conversation and lists open tasks. Keep one session_id.",
    ),
    _tool("open", "session_id!", "List this session's open tasks, then free ones."),
    _tool(
        "add",
        "session_id! tasks!",
        "Capture requests before working; all or nothing. A task is {title, area?, eta?, status?,"
        " priority?, next?, source?, parent?, depends_on?, children?}. eta: 10m, 1h30m, 1d.",
        command="batch",
    ),
    _tool("claim", "session_id! id! eta force", "Take a task. force only if the owner asks."),
    _tool("next", "session_id! area eta", "Claim the best unblocked task."),
    _tool(
        "update",
        "session_id! id! status eta eta_reason next log outputs area title parent priority"
        " depends_on force",
        "Log progress or change a task. status: inbox, ready (releases it), in_progress, blocked,"
        " waiting_user (put the question in next). priority: P0-P3. eta needs eta_reason.",
    ),
    _tool("done", "session_id! id! log outputs force", "Close a task that you verified."),
    _tool("drop", "session_id! id! reason! force", "Give a task up."),
    _tool(
        "list",
        "all area session_id scheduled offset",
        f"List tasks in brief; backlog_show gives all of one. {ON_PAGES}",
    ),
    _tool(
        "search", "words! offset", f"Find tasks. Do so before adding one that may exist. {ON_PAGES}"
    ),
    _tool("show", "id!", "Give one task, with its log and the owner's answers."),
    _tool("footer", "session_id! exclude", "Give the line to end each reply with."),
    _tool("board", "open", "Give the board's link. open also shows it in the browser."),
]
