"""Draw a plan with click alone: rich takes longer to import than a plan takes to make."""

from collections.abc import Iterator
from itertools import islice

from click import style

from tenu.core.saying import Lang, say
from tenu.core.text import printable
from tenu.plan.note_lines import describe_load, describe_overload, describe_risks
from tenu.plan.plan import Block, Plan

BAR_WIDTH = 30
MOST_NAMED = 5
# Leaving these out may surprise, so they are named when they are few.
_WORTH_NAMING = ("no_room", "clash", "at_risk", "blocked", "waiting", "dependent")


def draw_plan(
    plan: Plan, lang: Lang, *, name_all: bool = False, brief: bool = False
) -> Iterator[str]:
    """Return the lines that show a plan in the terminal.

    `brief` leaves out the reasons and deferrals, for when a list of changes follows.
    """
    yield style(say(lang, "plan.title", day=plan.date), bold=True)
    yield f"{draw_bar(plan)}  {describe_load(plan, lang)}"
    yield ""
    for block in plan.blocks:
        yield from islice(draw_block(block, lang), 1 if brief else None)
    if not any(block.kind == "task" for block in plan.blocks) and not plan.overload.minutes:
        yield say(lang, _why_empty(plan))
    if brief:
        if minutes := plan.overload.minutes:
            yield "\n" + style(say(lang, "plan.overloaded", minutes=minutes), fg="red", bold=True)
        yield from _draw_risks(plan, lang)
        return
    for number, line in enumerate(map(printable, describe_overload(plan, lang, every=name_all))):
        yield f"  {line}" if number else "\n" + style(line, fg="red", bold=True)
    yield from _draw_risks(plan, lang)
    if plan.left_out_counts:
        yield "\n" + style(say(lang, "plan.left_out"), bold=True)
        yield from _draw_left_out(plan, name_all)


def _why_empty(plan: Plan) -> str:
    if not plan.capacity_min:
        return "plan.empty_off"
    if not plan.free_min:
        return "plan.empty_full"
    return "plan.empty_calm" if plan.left_out_counts else "plan.empty"


def draw_bar(plan: Plan) -> str:
    """Draw the day's load as a bar: events, tasks, free time and overload."""
    shares = (
        (plan.events_min, "▓", "blue"),
        (plan.planned_min, "█", "green"),
        (0 if plan.overload.minutes else plan.free_min, "░", None),
        (min(plan.overload.minutes, plan.capacity_min or 1), "▒", "red"),
    )
    total, drawn, minutes_so_far, bar = sum(share[0] for share in shares) or 1, 0, 0, ""
    for minutes, character, color in shares:
        minutes_so_far += minutes
        width = round(BAR_WIDTH * minutes_so_far / total) - drawn
        bar += style(character * width, fg=color)
        drawn += width
    return bar + "░" * (BAR_WIDTH - drawn)


def _draw_risks(plan: Plan, lang: Lang) -> Iterator[str]:
    if plan.risks:
        yield "\n" + style(say(lang, "plan.risks_title"), fg="red", bold=True)
        yield from (f"  {printable(risk.text(lang))}" for risk in describe_risks(plan.risks))


def draw_block(block: Block, lang: Lang) -> Iterator[str]:
    """Return a block's line, then that of its reason if it is work still to do."""
    times, title = f"{block.start:%H:%M}-{block.end:%H:%M}", printable(block.title)
    if block.kind == "task":
        stroke = "┆" if block.suggested else "┃"
        rail = style("✓" if block.done else stroke, fg="green")
        id = style(block.task_id, fg="cyan")
        clash = f"  {printable(say(lang, 'plan.under_event', event=block.clash))}"
        warning = style(clash, fg="red") if block.clash else ""
        yield f"{times} {rail} {style(title, bold=not block.done)}  {id}{warning}"
        if not block.done:
            yield f"{'':11} {rail} {style(printable(f'{block.reason} · {block.source}'), dim=True)}"
    elif block.kind == "event":
        source = style(printable(block.source), dim=True)
        yield f"{times} {style('█', fg='blue')} {title}  {source}"
    else:
        yield style(f"{times} · {title}", dim=True)


def _draw_left_out(plan: Plan, name_all: bool) -> Iterator[str]:
    deferred = {deferral.task_id for deferral in plan.overload.deferrals}
    for group in plan.left_out_counts:
        yield f"{group.count:>5}  {group.reason}"
        named = [task for task in plan.left_out if task.code == group.code]
        if not name_all:
            named = [t for t in named if t.task_id not in deferred or t.code == "clash"]
        if name_all or (group.code in _WORTH_NAMING and len(named) <= MOST_NAMED):
            for task in named:
                reason = style(printable(task.reason), dim=True)
                yield f"       {style(task.task_id, fg='cyan')} {printable(task.title)}  {reason}"
