"""The vault as a shared workspace reads it."""

from collections.abc import Sequence

from tenu.vault.displaced import Displaced, Record
from tenu.vault.folder import Rewrite, Vault
from tenu.vault.private import WHOLE_NOTE, Privacy, covers_path, find_private


class SharedVault(Vault):
    """It has no private note, and the private lines of the others are blank."""

    _whole: Vault
    _privacy: Privacy

    def __new__(cls, whole: Vault, privacy: Privacy) -> "SharedVault":
        self = super().__new__(cls, whole.root, whole.backups, _NoLateSaves(whole.displaced.folder))
        self._whole, self._privacy = whole, privacy
        return self

    def has(self, path: str) -> bool:
        """Tell whether a file exists, and its path is not private."""
        return super().has(path) and not covers_path(self._privacy.names, path)

    def read_bytes(self, path: str) -> bytes | None:
        """Return a note's public lines, each at its own line number."""
        note = self._whole.read(path) if self.has(path) else None
        if note is None:
            return None
        hidden = find_private(self._privacy, note)
        if WHOLE_NOTE in hidden:
            return None
        lines = (
            "" if any(number in span for span in hidden) else text
            for number, text in enumerate(note.lines, 1)
        )
        # With a note's own line ends, a blank line could turn "\r" and "\n" into one.
        return "".join(f"{text}\n" for text in lines).encode() if hidden else note.encode()

    def write(self, rewrites: Sequence[Rewrite]) -> None:
        """Refuse, as what was read here would replace a note's private lines with blanks."""
        raise PermissionError("a shared vault is only read")


class _NoLateSaves(Displaced):
    """A late save is a copy of a whole note, with its private parts."""

    def records(self) -> list[Record]:
        """Return none."""
        return []
