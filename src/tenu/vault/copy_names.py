"""The names that sync tools and file managers give to the copy of a note or a folder."""

import re
from functools import lru_cache

_CONFLICTS = (
    r"\.sync-conflict-",  # Syncthing
    r"(?:\([^()/]*)?(?:conflicted copy|copie en conflit)",  # Dropbox, Nextcloud, Obsidian Sync
    r"\((?:case conflict|conflict(?: \d{4}-[^()]*)?\))",
    r"_conflict-\d{8}-\d{6}",  # ownCloud
    r"\.conflict\d*\.md$",
    r"_(?:BACKUP|BASE|LOCAL|REMOTE)_\d+(?:\.md)?$",  # git mergetool
)
CONFLICT = re.compile("|".join(_CONFLICTS), re.IGNORECASE)
"""Only a conflict gives such a name. What comes before the match is the original's name."""

_MACHINE = r"laptop|desktop|portable|pc|i?mac|macbook|iphone|ipad|phone|thinkpad"
_ENDINGS = (
    r"[ _-]\d+$",  # iCloud and Finder: "Journal 2"
    r" ?\([^()]*\)$",  # Google Drive and browsers: "Journal (1)"
    r"(?i)[ _-]+(?:copy|copie|backup|old|bak)$",
)
_BEGINNING = re.compile(r"(?i)^(?:copy of|copie de) ")
# OneDrive adds the machine's name, which may have dashes of its own: "Journal-DESKTOP-4F2K".
_MACHINE_NAME = re.compile(rf"[A-Z\d]|(?i:\b(?:{_MACHINE})\b)")


def is_conflict_copy(path: str) -> bool:
    """Tell whether a path has a name that only the conflict of a sync or a merge gives."""
    # Every note of a vault comes here, and few have any of these signs.
    has_a_sign = "onfli" in path.lower() or "_" in path
    return has_a_sign and bool(CONFLICT.search(path))


@lru_cache(4096)
def list_originals(name: str) -> tuple[str, ...]:
    """Return the names that this one may be a copy of. It is given without `.md`."""
    names = [name]
    for each in names:
        shorter = [re.sub(ending, "", each) for ending in _ENDINGS]
        shorter.append(_BEGINNING.sub("", each))
        if conflict := CONFLICT.search(each):
            shorter.append(each[: conflict.start()].strip())
        for dash in re.finditer(r"(?<=\S)-(?=\S)", each):
            if _MACHINE_NAME.search(each, dash.end()):
                shorter.append(each[: dash.start()])
        names += [found for found in dict.fromkeys(shorter) if found and found not in names]
    return tuple(names[1:])
