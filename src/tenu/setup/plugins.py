from dataclasses import dataclass

from tenu.workspace import Workspace


@dataclass(frozen=True)
class FoundPlugin:
    name: str
    taken: list[str]


def list_plugins(ws: Workspace) -> list[FoundPlugin]:
    return []
