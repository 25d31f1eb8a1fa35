"""Print the command reference, from the commands themselves: `python docs/reference.py`."""

from collections.abc import Iterator

import click

from tenu.cli.main import tenu


def write_reference() -> str:
    head = "# Commands\n\n<!-- Generated: python docs/reference.py > docs/commands.md -->\n"
    root = click.Context(tenu, info_name="tenu", terminal_width=100)
    return "\n".join([head, *describe(root)])


def describe(ctx: click.Context) -> Iterator[str]:
    yield f"## {ctx.command_path}\n\n```text\n{ctx.get_help()}\n```\n"
    if isinstance(ctx.command, click.Group):
        for name in ctx.command.list_commands(ctx):
            command = ctx.command.get_command(ctx, name)
            yield from describe(click.Context(command, info_name=name, parent=ctx))


if __name__ == "__main__":
    print(write_reference(), end="")
