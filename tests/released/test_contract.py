"""All that programs rely on, a fact on each line."""

import asyncio
import json
import os
import zipfile
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

import click

from tenu.api.app import create_api
from tenu.backlog.cli import run as run_bl
from tenu.backlog.commands import COMMANDS
from tenu.cli.main import run, tenu
from tenu.mcp.server import Server

HERE = Path(__file__).parent
READS = (
    "today,plan,tasks,projects,inbox,approvals,log,agenda,week,review,memory,schedule,briefing"
    ",conversations,runs,search catalogue,chat hello,add bread,capture thought,undo"
)

BL = (
    "where,version,session --id s,add --session s --title A,add --session s --title B --parent A"
    " --depends-on 1,claim B --session s --force,update B --session s --log Half --output a.txt"
    ",done B --session s,next --session s,schedule A --session s --in 1d,drop A --session s"
    " --reason No,open --session s,footer --session s,list --all,show 1,search shop,stats,areas"
    ",order 1,board,init"
)
CALLS = {
    **dict.fromkeys(("today", "plan_today", "plan_propose", "plan_update", "plan_review"), ()),
    **dict.fromkeys(("task_list", "project_status", "goal_review", "backlog_list"), ()),
    "task_create": {"title": "Pay", "due": "2026-10-12"},
    "task_update": {"id": "A.md:1", "title": "Pay more"},
    "task_complete": {"id": "A.md:1"},
    "inbox_add": {"text": "Call Jo tomorrow by Friday"},
    "inbox_list": (),
    "inbox_triage": (),
    "memory_add": {"text": "I live in Laval"},
    "memory_search": {"query": "Laval"},
    "backlog_add": {"session_id": "s", "tasks": [{"title": "C"}]},
}
"""The other `backlog_` tools give what `bl` does."""


def type_of(schema):
    if "anyOf" in schema:
        return "|".join(map(type_of, schema["anyOf"]))
    named = schema.get("$ref", schema.get("type", "any")).rpartition("/")[2]
    return f"[{type_of(schema['items'])}]" if "items" in schema else named


def describe_fields(name, schema):
    for field, own in schema.get("properties", {}).items():
        yield f"{name}.{field} {type_of(own)}"
        yield from (f"{name}.{field} = {value}" for value in own.get("enum", ()))


def describe_api():
    document = create_api().openapi()
    schemas = document["components"]["schemas"]
    for name, schema in schemas.items():
        yield from describe_fields(f"http {name}", schema)
    for path, routes in document["paths"].items():
        for method, route in routes.items():
            name, needed = f"http {method.upper()} {path}", []
            for each in route.get("parameters", ()):
                yield f"{name} ?{each['name']} {type_of(each['schema'])}"
                needed += [each["name"]] * each.get("required", False)
            for kind in route.get("requestBody", {}).get("content", {}).values():
                yield f"{name} takes {(body := type_of(kind['schema']))}"
                needed += schemas.get(body, {}).get("required", [])
            given = route["responses"].get("200", {}).get("content", {}).values()
            answers = " ".join(type_of(kind.get("schema", {})) for kind in given)
            yield f"{name} needs ({' '.join(needed)}) gives {answers}".strip()


def describe_tools():
    for tool in asyncio.run(Server({}).list_tools()):
        yield f"mcp {tool.name} needs ({' '.join(tool.input_schema.get('required', ()))})"
        yield from describe_fields(f"mcp {tool.name}", tool.input_schema)


def describe_commands(command=tenu, name="tenu"):
    ctx = click.Context(command)
    yield f"{name} needs ({' '.join(each.name for each in command.params if each.required)})"
    options = (
        each for each in command.params if isinstance(each, click.Option) and not each.hidden
    )
    yield from (f"{name} {flag}" for each in options for flag in each.opts)
    for own in command.list_commands(ctx) if isinstance(command, click.Group) else ():
        yield from describe_commands(command.get_command(ctx, own), f"{name} {own}")


def describe_keys(name, value):
    if isinstance(value, list):
        for each in value:
            yield from describe_keys(f"{name}[]", each)
    elif isinstance(value, dict):
        for key in filter(str.isidentifier, value):
            yield from describe_keys(f"{name}.{key}", value[key])
    elif value is not None:
        yield f"{name} {'number' if type(value) in (int, float) else type(value).__name__}"


def describe_json(folder):
    with zipfile.ZipFile(HERE / "vault-1.zip") as vault:
        vault.extractall(folder / "vault")
    for command in [["restore", str(HERE / "backup-1.zip")], *map(str.split, READS.split(","))]:
        with redirect_stdout(out := StringIO()):
            assert run([*command, "--json"]) == 0
        yield from describe_keys(f"json {command[0]} ", json.loads(out.getvalue()))


def describe_bl():
    for name, command in COMMANDS.items():
        yield from (f"bl {name} {word}" for word in command.arguments.split())
    for command in map(str.split, BL.split(",")):
        with redirect_stdout(out := StringIO()):
            assert run_bl([*command, "--json"]) == 0
        yield from describe_keys(f"json bl {command[0]} ", json.loads(out.getvalue()))


def describe_results(folder):
    (folder / "vault/A.md").write_text("- [ ] Pay\n")
    for name, arguments in CALLS.items():
        result = asyncio.run(Server({}).call_tool(name, dict(arguments)))
        assert not result.is_error, result.content
        yield from describe_keys(f"json mcp {name} ", result.structured_content)


def describe_all(folder):
    shapes = (*describe_json(folder), *describe_bl(), *describe_results(folder))
    return {*describe_api(), *describe_tools(), *describe_commands(), *shapes}


def test_nothing_that_was_released_has_gone_or_changed(tmp_path):
    found = describe_all(tmp_path)
    if os.environ.get("ADD_TO_CONTRACT"):
        found_before = (HERE / "contract.txt").read_text("utf-8").splitlines()
        (HERE / "contract.txt").write_text(
            "\n".join(sorted({*found, *found_before})) + "\n", "utf-8"
        )
    released = {*(HERE / "contract.txt").read_text("utf-8").splitlines()}
    assert sorted(released - found) == []
    assert sorted(found - released) == [], "These are new: run this test with ADD_TO_CONTRACT=1"
