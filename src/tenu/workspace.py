"""One person's vault, databases, settings and clock. It is passed around, never global."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tenu.core.clock import make_clock
from tenu.core.database import is_damage
from tenu.core.errors import TenuError
from tenu.core.files import locked
from tenu.core.home import CONFIG, PRIVATE_LIST, find_home, open_home, owner_of, user_config
from tenu.core.plain import to_json
from tenu.core.rebuilding import open_state_or_stand_in
from tenu.core.saying import Message, say
from tenu.core.settings import Settings, load_settings
from tenu.core.state import find_damage
from tenu.index.conventions import make_conventions
from tenu.index.database import Index
from tenu.index.profile import Profile, read_profile
from tenu.vault.backups import Backups
from tenu.vault.displaced import Displaced
from tenu.vault.folder import Vault
from tenu.vault.names import spell_as_on_disk
from tenu.vault.note import Note
from tenu.vault.obsidian import read_obsidian
from tenu.vault.private import Privacy, find_private
from tenu.vault.private_list import Entries, find_copies, private_names, read_entries, with_names

if TYPE_CHECKING:
    from tenu.llm.models import Models


class Workspace:
    def __init__(self, settings: Settings, whole: "Workspace | None" = None) -> None:
        """`settings` come from `resolve_settings`. `whole` is for `shared` to give."""
        self.whole, self.veiled = whole or self, whole is not None
        root, self.home = vault_and_home(settings)
        open_home(self.home, root)
        self.settings = replace(settings, folder=spell_as_on_disk(root, [settings.folder]))
        self.lang = settings.lang
        self.issued: list[str] = whole.issued if whole else []
        """The ids of the receipts that the door has given through this very object."""
        self._state: sqlite3.Connection | None = None
        self._stands_in = False
        self.clock = make_clock(settings)
        backups = Backups(self.home / "backups", settings.backup_days)
        self.vault = Vault(root, backups, Displaced(self.home / "displaced"))
        self.privacy: Privacy = whole.privacy if whole else self._read_privacy()
        obsidian = read_obsidian(root)
        self.conventions = make_conventions(settings, self.clock.zone, obsidian, self.privacy)
        path = self.home / "index.sqlite3"
        self.index = Index(path, self.vault, self.conventions, veiled=self.veiled)

    @property
    def state(self) -> sqlite3.Connection:
        """If the file is damaged, this is a stand-in that can be read, and takes only captures."""
        if self.whole is not self:
            return self.whole.state
        if self._state is None:
            self._state, self._stands_in = open_state_or_stand_in(self.home, self.clock.today())
        return self._state

    @property
    def state_is_damaged(self) -> bool:
        """As far as is known: `check_state` looks further."""
        return self.whole._stands_in

    def check_state(self) -> bool:
        """Check every page of the state, open it afresh, and tell whether it is damaged."""
        self.close_state()
        find_damage(self.home)
        return self.state is not None and self.state_is_damaged

    def falls_back_after(self, error: sqlite3.DatabaseError) -> bool:
        """Tell whether an error came of damage to the state, for which a stand-in now serves."""
        return is_damage(error) and not self.state_is_damaged and self.check_state()

    def close_state(self) -> None:
        whole = self.whole
        if whole._state:
            whole._state.close()
        whole._state, whole._stands_in = None, False
        for each in (self, whole, vars(whole).get("shared", whole)):
            vars(each).pop("models", None)  # Its meter holds the connection.

    @cached_property
    def shared(self) -> "Workspace":
        """The same without its private parts: all that an agent or another machine may see."""
        if self.veiled:
            return self
        if unreadable := _read_private_list(self.settings)[1]:
            raise TenuError("vault.private_unreadable", path=unreadable[0].name)
        return Workspace(self.settings, self) if self.privacy else self

    @cached_property
    def models(self) -> "Models":
        from tenu.llm.models import Models
        from tenu.llm.usage import Meter

        return Models(self.settings, Meter(self.state, self.clock.today()))

    @property
    def for_model(self) -> "Workspace":
        """All that the model may see."""
        return self.shared if self.settings.llm_remote else self

    def may_see(self, note: Note) -> Callable[[int], bool]:
        """Tell of each of its lines, by number."""
        hidden = find_private(self.privacy, note) if self.veiled else ()
        return lambda line: not any(line in span for span in hidden)

    def lock(self) -> AbstractContextManager[None]:
        """Keep every other Tenu from changing this workspace."""
        return locked(self.home / "write.lock")

    def say(self, key: str, /, **values: object) -> str:
        return say(self.lang, key, **values)

    def own_path(self, key: str) -> str:
        """Give the path of one of Tenu's notes: as it exists, else in the person's language."""
        names = [self.say(key), say("en", key), say("fr", key)]
        folder = self.settings.folder
        return f"{folder}/{spell_as_on_disk(self.vault.root / folder, names)}"

    def profile(self) -> Profile:
        path = self.own_path("notes.profile_file")
        try:
            note = self.vault.read(path)
        except TenuError:
            unread = Message("plan.profile_unread", path=path)
            return read_profile(self.settings, None)._replace(problems=(unread,))
        return read_profile(self.settings, note)

    def _read_privacy(self) -> Privacy:
        try:
            profile = self.profile()
        except (TenuError, OSError):
            profile = None
        labels = {s.label for day in profile.routine for s in day.protected} if profile else set()
        if profile is None or profile.problems:
            # A line that was not understood may name a protected time all the same.
            labels.add(self.say("plan.protected"))
        return Privacy(self.settings.private, tuple(sorted(labels - {""})))

    def may_quote(self, value: object) -> bool:
        """Tell whether this workspace may show a value that could quote any note."""
        # In JSON a line end is written with a letter, which would join the next word.
        return not (self.veiled and self.privacy.may_be_in(to_json(value).replace("\\n", " ")))

    def close(self) -> None:
        self.index.close()
        if vars(self).get("shared", self) is not self:
            self.shared.index.close()
        if self.whole is self:
            self.close_state()

    def __enter__(self) -> "Workspace":
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self.close()
        if isinstance(error, sqlite3.DatabaseError) and is_damage(error):
            find_damage(self.home)  # So that a server's next request finds the stand-in.


def resolve_settings(flags: Mapping[str, object]) -> Settings:
    """Find the vault and its home, whose own `config.toml` then comes before the user's."""
    settings = load_settings(flags, user_config())
    vault, chosen = settings.vault, settings.home
    if chosen:
        vault = load_settings(flags, user_config(), chosen / CONFIG).vault or owner_of(chosen)
    if vault is None:
        return settings
    home = find_home(vault, chosen)
    own = dict.fromkeys(folder / CONFIG for folder in (chosen, home) if folder)
    settings = replace(load_settings(flags, user_config(), *own), vault=vault, home=home)
    entries = with_names(_read_private_list(settings)[0], settings.private)
    return replace(settings, private=private_names(entries))


def _read_private_list(settings: Settings) -> tuple[Entries, list[Path]]:
    if settings.vault is None or settings.home is None:
        return {}, []
    copies = find_copies(settings.vault, spell_as_on_disk(settings.vault, [settings.folder]))
    return read_entries([*copies, settings.home / PRIVATE_LIST])


def vault_and_home(settings: Settings) -> tuple[Path, Path]:
    if settings.vault is None or settings.home is None:
        raise TenuError("vault.not_chosen")
    if not settings.vault.is_dir():
        raise TenuError("vault.missing", root=settings.vault)
    return settings.vault, settings.home
