"""`tenu projects` and `tenu goals`."""

import click

from tenu.kit.session import Group, Session
from tenu.kit.tables import Cell, lay_out
from tenu.tasks.actions.projects import AddGoal, AddProject
from tenu.tasks.queries.projects import GoalReport, ProjectReport, report_goals, report_projects


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def projects(ctx: click.Context) -> None:
    """List projects with their next action, or add one."""
    if ctx.invoked_subcommand:
        return
    session: Session = ctx.obj
    reports = report_projects(session.ws)
    rows = [_project_row(session, report) for report in reports]
    heads, empty = session.say("projects.heads"), [session.say("projects.none")]
    session.show(reports, lambda: lay_out(heads, rows, wrapped=(0, 3)) if rows else empty)
    session.warn_of_problems()


@projects.command("add")
@click.argument("name", nargs=-1, required=True)
@click.option("--goal", help="The goal that it serves.")
@click.option("--context", help="The context of its tasks, such as home, whose hours they take.")
@click.pass_obj
def add_project(
    session: Session, name: tuple[str, ...], goal: str | None, context: str | None
) -> None:
    """Create a project's note."""
    session.act(AddProject(" ".join(name), goal, context))


@click.group(cls=Group, invoke_without_command=True)
@click.pass_context
def goals(ctx: click.Context) -> None:
    """List goals with their progress, or add one."""
    if ctx.invoked_subcommand:
        return
    session: Session = ctx.obj
    reports = report_goals(session.ws)
    rows = [_goal_row(report) for report in reports]
    heads, empty = session.say("projects.goal_heads"), [session.say("projects.no_goals")]
    session.show(reports, lambda: lay_out(heads, rows, wrapped=(0, 3, 4)) if rows else empty)
    session.warn_of_problems()


@goals.command("add")
@click.argument("name", nargs=-1, required=True)
@click.option("--horizon", help="By when, such as 2027-06 or Q2.")
@click.option("--measure", help="How you will know that it is reached.")
@click.option("--project", "projects", multiple=True, help="A project that serves it.")
@click.pass_obj
def add_goal(
    session: Session,
    name: tuple[str, ...],
    horizon: str | None,
    measure: str | None,
    projects: tuple[str, ...],
) -> None:
    """Create a goal's note."""
    session.act(AddGoal(" ".join(name), horizon, measure, projects))


def _project_row(session: Session, report: ProjectReport) -> list[Cell]:
    action: Cell = f"{report.next_action.title}" if report.next_action else ""
    if report.no_next_action:
        action = (session.say("projects.no_next_action"), "yellow")
    status = session.say(f"projects.status_{report.status}")
    name = f"{report.name} @{report.context}" if report.context else report.name
    return [name, status, f"{report.done}/{report.done + report.open}", action]


def _goal_row(report: GoalReport) -> list[Cell]:
    progress = "" if report.progress is None else f"{report.progress}%"
    described = (report.horizon or "", report.measure or "", ", ".join(report.projects))
    return [report.name, progress, *described]
