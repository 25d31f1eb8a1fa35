"""The people whom one server serves, each with their own workspace and its watcher."""

import hmac
import os
import sqlite3
import threading
from collections.abc import Mapping
from contextlib import AbstractContextManager, closing, suppress
from functools import partial
from pathlib import Path

from tenu.api import accounts
from tenu.api.watching import Watcher
from tenu.core.clock import make_clock
from tenu.core.errors import FAILURES, NotFound
from tenu.core.files import digest
from tenu.core.home import open_home
from tenu.core.log import Log
from tenu.core.rebuilding import open_state_or_stand_in
from tenu.core.settings import overriding_source
from tenu.setup.queries.workspace import Identity
from tenu.workspace import Workspace, resolve_settings, vault_and_home


class Users:
    def __init__(self, flags: Mapping[str, object]) -> None:
        self.settings = resolve_settings(flags)
        vault, self._home = vault_and_home(self.settings)
        open_home(self._home, vault)
        # The owner stays the one that the server started with, whatever the settings become.
        self._flags = {**flags, "vault": str(vault), "home": str(self._home)}
        self.log = Log(self._home, make_clock(self.settings))
        self._watchers: dict[tuple[str, object], Watcher] = {}
        self._lock = threading.Lock()

    def accounts(self) -> AbstractContextManager[sqlite3.Connection]:
        """Open the owner's state database, which holds the users and their devices.

        It opens even while the owner's vault is away, so that the others are served.
        """
        db, _ = open_state_or_stand_in(self._home, make_clock(self.settings).today())
        return closing(db)

    def identify(self, token: str) -> str | None:
        """Return the name of the user who holds a token, if any does."""
        own = self.settings.token
        if own and hmac.compare_digest(token.encode(), own.encode()):
            return accounts.OWNER
        with self.accounts() as db:
            device = accounts.find_device(db, token)
        return device.user if device else None

    def open(self, user: str) -> Workspace:
        """Open a user's workspace.

        Settings are read for each request, so a change from the CLI needs no restart.
        """
        return Workspace(resolve_settings(self._flags_of(user)))

    def identity(self, user: str) -> Identity:
        """Describe a user to the app, without opening their vault."""
        flags = self._flags_of(user)
        settings = resolve_settings(flags)
        vault = Path(str(flags["vault"])).name
        zone = make_clock(settings).zone.key
        with self.accounts() as db:
            name_reused = accounts.is_name_reused(db, user)
        return Identity(user, vault, settings.lang, zone, self.person_of(user), name_reused)

    def person_of(self, user: str) -> str:
        """Give the id under which a browser keeps a user's things, since a name can be reused."""
        vault = self._flags_of(user)["vault"]
        return digest(os.fsencode(f"{user} {vault}"))[:16]

    def log_of(self, user: str) -> Log:
        """Give the log in a user's home, or the owner's if that home cannot be found."""
        try:
            return Log(Path(str(self._flags_of(user)["home"])), self.log.clock)
        except FAILURES:
            return self.log

    def overriding_source(self, user: str, setting: str) -> str | None:
        """Name the flag or variable that comes before whatever `config.toml` says of a setting."""
        return overriding_source(self._flags_of(user), setting)

    def watcher(self, user: str) -> Watcher:
        """Give the user's watcher, which is started if it is not running."""
        flags = self._flags_of(user)
        key = (user, flags["vault"])
        with self._lock:
            if key not in self._watchers:
                opener = partial(self._open_while_served, user, flags)
                self._watchers[key] = Watcher(opener, self.log_of(user))
            return self._watchers[key]

    def start(self) -> None:
        """Start the watcher of each user."""
        with self.accounts() as db:
            others = [user["name"] for user in accounts.list_users(db)]
        for user in (accounts.OWNER, *others):
            self.watcher(user)

    def stop(self) -> None:
        """Stop every watcher, and wait for it."""
        for watcher in list(self._watchers.values()):
            watcher.stop()

    def _open_while_served(self, user: str, flags: Mapping[str, object]) -> Workspace:
        """Open a watcher's workspace. Its jobs and reminders end once its user is removed."""
        with suppress(NotFound):
            if self._flags_of(user) == flags:
                return Workspace(resolve_settings(flags))
        with self._lock:
            watcher = self._watchers.pop((user, flags["vault"]), None)
        if watcher:
            watcher.stopped.set()
            watcher.search_indexer.wake()
        raise NotFound("server.unknown_user", name=user)

    def _flags_of(self, user: str) -> Mapping[str, object]:
        if user == accounts.OWNER:
            return self._flags
        with self.accounts() as db:
            for each in accounts.list_users(db):
                if each["name"] == user:
                    return {
                        "vault": each["vault"],
                        "home": each["home"],
                        # The machine's backlog and desktop are its owner's.
                        "backlog": str(Path(each["home"], "backlog")),
                        "desktop": "false",
                        "now": self._flags.get("now"),
                    }
        raise NotFound("server.unknown_user", name=user)
