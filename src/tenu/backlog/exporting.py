"""`bl export`: the backlog in the JSON layout of Aapastech Session Backlog."""

from __future__ import annotations

import json
import os
import shutil
from urllib.parse import quote

from .converting import SESSION_FIELDS
from .folder import replace_file
from .objects import task_objects
from .replies import Reply
from .store import Backlog


def export(backlog: Backlog, to: str | None = None) -> Reply:
    """Write the settings, sessions and tasks as JSON files.

    Before the first export to the backlog's own folder, its files are copied to `originals`.
    """
    folder = os.path.abspath(to or backlog.folder)

    kept = os.path.join(folder, "originals")
    if folder == backlog.folder and not os.path.exists(kept):
        others = shutil.ignore_patterns("backlog.sqlite3*", "originals*", "bl.py*")
        os.rename(shutil.copytree(folder, f"{kept}.new", ignore=others, dirs_exist_ok=True), kept)

    def write(path: str, value: object) -> None:
        path = os.path.join(folder, path)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        replace_file(path, json.dumps(value, ensure_ascii=False, indent=2) + "\n")

    own = {name: backlog.settings[name] for name in ("owner", "areas", "title", "stale_hours")}
    write("config.json", {**backlog.settings.get("config", {}), **own})
    for row in backlog.db.execute("SELECT * FROM sessions"):
        write(f"sessions/{quote(row[0], safe='')}.json", dict(zip(SESSION_FIELDS, row)))
    tasks, extras = backlog.select("1"), dict(backlog.db.execute("SELECT * FROM extras"))
    for task, fields in zip(tasks, task_objects(backlog, tasks)):
        del fields["late"]
        write(f"tasks/{task.id}.json", {**json.loads(extras.get(task.number, "{}")), **fields})
    return Reply(
        f"Exported {len(tasks)} tasks to {folder}", {"folder": folder, "tasks": len(tasks)}
    )
