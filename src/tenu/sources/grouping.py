"""Gather notes under as few folders as their guesses allow, so that there is little to decide."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping

from tenu.index.sources import Role


def group_notes(roles: Mapping[str, Role], folder: str = "") -> dict[str, list[str]]:
    """Return the notes of each source, by its path. `roles` has the notes inside `folder`.

    A folder stands for the notes of its commonest role, and the others have sources of their own.
    """
    if folder and len(roles) > 1:
        ((usual, count),) = Counter(roles.values()).most_common(1)
        # What is said of a folder holds for its next notes too, so it takes a clear majority.
        is_clear = count == len(roles) or (usual != "archive" and count > 2 * len(roles) / 3)
        if is_clear:
            others = {path: role for path, role in roles.items() if role != usual}
            own = [path for path in roles if path not in others]
            return {folder: own} | _group_apart(others, folder, own)
    groups: dict[str, list[str]] = {}
    for part, inside in _split(roles, folder).items():
        groups |= {part: [part]} if part in inside else group_notes(inside, part)
    return groups


def _group_apart(
    roles: Mapping[str, Role], folder: str, taken: Collection[str]
) -> dict[str, list[str]]:
    """Group notes under no folder that also holds one of those that are `taken`."""
    groups: dict[str, list[str]] = {}
    for part, inside in _split(roles, folder).items():
        if part in inside:
            groups[part] = [part]
        elif any(path.startswith(f"{part}/") for path in taken):
            groups |= _group_apart(inside, part, taken)
        else:
            groups |= group_notes(inside, part)
    return groups


def _split(roles: Mapping[str, Role], folder: str) -> dict[str, dict[str, Role]]:
    """Part notes by the note or the folder, just below `folder`, that they are or are in."""
    depth = folder.count("/") + 2 if folder else 1
    parts: defaultdict[str, dict[str, Role]] = defaultdict(dict)
    for path, role in roles.items():
        parts["/".join(path.split("/")[:depth])][path] = role
    return parts
