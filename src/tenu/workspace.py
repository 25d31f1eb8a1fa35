"""One person's vault, databases, settings and clock. It is passed around, never global."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from tenu.core.clock import make_clock
from tenu.core.database import is_damage
from tenu.core.errors import TenuError
from tenu.core.files import locked
from tenu.core.home import CONFIG, PRIVATE_LIST, find_home, open_home, owner_of, user_config
from tenu.core.packages import listeners
from tenu.core.plain import to_json
from tenu.core.rebuilding import open_state_or_stand_in
from tenu.core.saying import Message, say
from tenu.core.settings import Settings, load_settings
from tenu.core.state import find_damage
from tenu.index.conventions import make_conventions
from tenu.index.database import Index
from tenu.index.profile import Profile, read_profile
from tenu.redaction.mail import has_mail
from tenu.redaction.notes import SharedVault
from tenu.redaction.tables import INDEX_PREFIX, STATE, hide_private_rows
from tenu.vault.backups import Backups
from tenu.vault.displaced import Displaced
from tenu.vault.folder import Vault
from tenu.vault.names import spell_as_on_disk
from tenu.vault.note import Note
from tenu.vault.obsidian import read_obsidian
from tenu.vault.private import Privacy, covers_path, find_private
from tenu.vault.private_list import Entries, find_copies, private_names, read_entries, with_names

if TYPE_CHECKING:
    from tenu.llm.models import Models

_INDEX = "index.sqlite3"


class Workspace:
    """All that an operation reads and changes."""

    is_shared = False
    _last_profile: tuple[Note | None, Profile] | None = None

    def __init__(self, settings: Settings) -> None:
        """`settings` come from `resolve_settings`."""
        self.whole = self
        """The workspace with its private parts, even for one that is shared."""
        root, self.home = vault_and_home(settings)
        open_home(self.home, root)
        self.settings = replace(settings, folder=spell_as_on_disk(root, [settings.folder]))
        self.lang = settings.lang
        self.issued: list[str] = []
        """The ids of the receipts that the door has given through this very object."""
        self._state: sqlite3.Connection | None = None
        self._shared_state: sqlite3.Connection | None = None
        self._stands_in = False
        self.clock = make_clock(settings)
        backups = Backups(self.home / "backups", settings.backup_days)
        self.vault = Vault(root, backups, Displaced(self.home / "displaced"))
        self.privacy = self._read_privacy()
        obsidian = read_obsidian(root)
        self.conventions = make_conventions(settings, self.clock.zone, obsidian, self.privacy)
        self.index = Index(self.home / _INDEX, self.vault, self.conventions)

    @property
    def state(self) -> sqlite3.Connection:
        """The state database or, if it is damaged, a stand-in that takes only captures."""
        whole = self.whole
        if whole._state is None:
            whole._state, whole._stands_in = open_state_or_stand_in(self.home, self.clock.today())
        return whole._state

    @property
    def state_is_damaged(self) -> bool:
        """Whether the state is known to be damaged. `check_state` looks further."""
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
        """Close the state database, which is opened again when it is next needed."""
        whole = self.whole
        for db in filter(None, (whole._state, whole._shared_state)):
            db.close()
        whole._state, whole._shared_state, whole._stands_in = None, None, False
        vars(whole).pop("_models", None)  # Its meter holds the connection.

    @cached_property
    def shared(self) -> "Workspace":
        """The same without its private parts: all that an agent or another machine may see."""
        if self.is_shared:
            return self.whole.shared
        if unreadable := _read_private_list(self.settings)[1]:
            raise TenuError("vault.private_unreadable", path=unreadable[0].name)
        return _Shared(self) if self.privacy or has_mail(self.state) else self

    @property
    def for_model(self) -> "Workspace":
        """All that the model may see."""
        return self.shared if self.settings.llm_remote else self

    @property
    def for_changes(self) -> "Workspace":
        """The workspace in which the door works out a change. Its state is always whole."""
        return self

    @property
    def models(self) -> "Models":
        """The client of the language models."""
        return self.whole._models

    @cached_property
    def _models(self) -> "Models":
        from tenu.llm.models import Models
        from tenu.llm.usage import Meter

        return Models(self.settings, Meter(self.state, self.clock.today()))

    def may_see(self, note: Note, line: int) -> bool:
        """Tell whether this workspace may see a line of a note that a draft read whole."""
        hidden = find_private(self.privacy, note) if self.is_shared else ()
        return not any(line in span for span in hidden)

    def may_quote(self, *values: object) -> bool:
        """Tell whether this workspace may show words that could quote any note, as errors do."""
        if not self.is_shared:
            return True
        # In JSON a line end is written with a letter, which would join the next word.
        return not self.privacy.may_be_in(to_json(values).replace("\\n", " "))

    def lock(self) -> AbstractContextManager[None]:
        """Keep every other Tenu from changing this workspace."""
        return locked(self.home / "write.lock")

    def say(self, key: str, /, **values: object) -> str:
        """Return a message in the person's language."""
        return say(self.lang, key, **values)

    def own_path(self, key: str) -> str:
        """Give the path of one of Tenu's notes: as it exists, else in the person's language."""
        names = [self.say(key), say("en", key), say("fr", key)]
        folder = self.settings.folder
        return f"{folder}/{spell_as_on_disk(self.vault.root / folder, names)}"

    def profile(self) -> Profile:
        """Read the person's hours and days off, from the settings and the profile note."""
        path = self.own_path("notes.profile_file")
        try:
            note = self.vault.read(path)
        except TenuError:
            unread = Message("plan.profile_unread", path=path)
            return read_profile(self.settings, None)._replace(problems=(unread,))
        if self._last_profile is None or self._last_profile[0] != note:
            self._last_profile = note, read_profile(self.settings, note)
        return self._last_profile[1]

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

    def close(self) -> None:
        """Close the databases."""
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


class _SharedForChanges(Workspace):
    """No private task or line can be found in it, so none can be changed.

    Its state is whole, as a change stores again the rows that it has read.
    """

    is_shared = True

    def __init__(self, whole: Workspace, index: Index) -> None:
        self.whole, self.index = whole, index
        self.home, self.lang = whole.home, whole.lang
        self.settings = replace(whole.settings, protected=())
        self.clock, self.conventions = whole.clock, whole.conventions
        self.privacy, self.issued = whole.privacy, whole.issued
        self.vault = SharedVault(whole.vault, whole.privacy)

    def profile(self) -> Profile:
        """Return the person's hours and days off. Protected times keep their hours, unnamed."""
        profile, label = self.whole.profile(), self.say("plan.private")
        routine = tuple(
            day._replace(protected=tuple(slot._replace(label=label) for slot in day.protected))
            for day in profile.routine
        )
        own = super().profile()
        return profile._replace(
            routine=routine, ignored=own.ignored, sources=own.sources, problems=()
        )


class _Shared(_SharedForChanges):
    """Nothing private can be read from its index, its vault or its state."""

    def __init__(self, whole: Workspace) -> None:
        path = whole.home / _INDEX
        super().__init__(whole, Index(path, whole.vault, whole.conventions, prefix=INDEX_PREFIX))

    @property
    def for_changes(self) -> Workspace:
        """The same with its state whole."""
        return _SharedForChanges(self.whole, self.index)

    @property
    def state(self) -> sqlite3.Connection:
        """A connection of its own to the state, which reads only what `redaction.tables` allows."""
        whole = self.whole
        if whole._shared_state is None:
            functions: dict[str, Callable[..., object]] = {
                "may_quote": self.may_quote,
                "is_private_path": partial(covers_path, self.privacy.names),
            }
            for listener in listeners("state shared"):
                functions |= listener(self)
            db, stands_in = open_state_or_stand_in(self.home, self.clock.today())
            hide_private_rows(db, STATE, functions)
            whole._shared_state, whole._stands_in = db, whole._stands_in or stands_in
        return whole._shared_state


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
    """Return the folders of the vault and of its home, or refuse if there is no vault."""
    if settings.vault is None or settings.home is None:
        raise TenuError("vault.not_chosen")
    if not settings.vault.is_dir():
        raise TenuError("vault.missing", root=settings.vault)
    return settings.vault, settings.home
