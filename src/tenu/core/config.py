"""Write one setting into a `config.toml`, keeping its comments and layout."""

from pathlib import Path

import tomlkit

from tenu.core.files import write_durably
from tenu.core.settings import read_config


def write_setting(path: Path, name: str, value: object) -> None:
    """Store a setting in a file. `None` removes it."""
    exists = bool(read_config(path)) or path.is_file()
    document = tomlkit.parse(path.read_text("utf-8-sig") if exists else "")
    if value is None:
        document.pop(name, None)
    else:
        document[name] = value
    write_durably(path.resolve(), tomlkit.dumps(document).encode())
