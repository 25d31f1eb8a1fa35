"""A plan as the lines of a note."""

from collections.abc import Iterator, Sequence
from datetime import date

from tenu.core.saying import Lang, Message, say
from tenu.plan.plan import Block, Deferral, Plan, Risk
from tenu.vault.escape import escape
from tenu.vault.managed import SIGN
from tenu.workspace import Workspace

MOST_DEFERRALS_SHOWN = 10
MOST_RISKS_SAID = 5


def plan_path(ws: Workspace, day: date) -> str:
    """Return the path of a day's plan note."""
    return f"{ws.settings.folder}/Plans/{day}.md"


def write_plan_lines(plan: Plan, lang: Lang) -> list[str]:
    """Return the plan as Markdown: its load, its blocks, and what is left out."""
    lines = [f"> {describe_load(plan, lang)}", "", *map(block_line, plan.blocks)]
    if overload := list(describe_overload(plan, lang)):
        lines += ["", f"> [!warning] {overload[0]}", *(f"> - {escape(t)}" for t in overload[1:])]
    if risks := [escape(risk.text(lang)) for risk in describe_risks(plan.risks)]:
        lines += ["", f"> [!warning] {say(lang, 'plan.risks_title')}", *(f"> - {t}" for t in risks)]
    if plan.left_out_counts:
        lines += ["", f"> [!info]- {say(lang, 'plan.left_out')}"]
        lines += [f"> - {group.count} · {escape(group.reason)}" for group in plan.left_out_counts]
    return [*lines, ""]


def describe_load(plan: Plan, lang: Lang) -> str:
    """Return the line that gives a plan's status and how full the day is."""
    return say(
        lang,
        "plan.load_with_events" if plan.events_min else "plan.load",
        status=say(lang, f"plan.status_{plan.status}"),
        planned=plan.planned_min,
        events=plan.events_min,
        capacity=plan.capacity_min,
    )


def describe_risks(risks: Sequence[Risk]) -> list[Message]:
    """Return a sentence for each of the first deadlines that cannot be met."""
    said = [
        Message("plan.risk_held_up" if risk.held_up else "plan.risk", **vars(risk))
        for risk in risks[:MOST_RISKS_SAID]
    ]
    if risks[MOST_RISKS_SAID:]:
        said.append(Message("plan.more_risks"))
    return said


def describe_overload(plan: Plan, lang: Lang, *, every: bool = False) -> Iterator[str]:
    """Give a headline, then a line for each deferral."""
    if not (overload := plan.overload).minutes:
        return
    yield say(lang, "plan.overloaded", minutes=overload.minutes)
    shown = overload.deferrals[: None if every else MOST_DEFERRALS_SHOWN]
    for deferral in shown:
        yield _describe_deferral(deferral, lang)
    if more := len(overload.deferrals) - len(shown):
        yield say(lang, "plan.more_deferrals", n=more)
    if overload.without_room:
        yield say(lang, "plan.without_room", n=overload.without_room)


def _describe_deferral(deferral: Deferral, lang: Lang) -> str:
    key = "plan.deferral_late" if deferral.misses_deadline else "plan.deferral"
    about = {"id": deferral.task_id, "title": deferral.title, "minutes": deferral.minutes}
    return say(lang, key, day=deferral.to, **about)


def sign_of(block: Block) -> str:
    """Give the name by which a block's line is known again, whatever else is done to it."""
    return f"{block.task_id}@{block.start:%H%M}"


def block_line(block: Block) -> str:
    """Return the line that stands for a block in the plan's note."""
    when_and_what = f"{block.start:%H:%M} - {block.end:%H:%M} {escape(block.title)}"
    if block.kind != "task":
        return f"- {when_and_what} {SIGN}{block.kind} -->"
    note = escape(block.source.rpartition(":")[0][:-3])
    box, sign = "x" if block.done else " ", f"{SIGN}{sign_of(block)} -->"
    return f"- [{box}] {when_and_what} · {escape(block.reason)} · [[{note}]] {sign}"
