"""Whose calendar it is: without that, nobody's refusal or absence can be told from the person's."""

import re
from typing import NamedTuple

from tenu.core.settings import Settings
from tenu.core.text import fold

_ADDRESS = re.compile(r"[\w.+'#-]{1,64}@[\w-]+(?:\.[\w-]+)+")
_SCHOOL = re.compile(
    r"scolaire|school|\becole|academi|education|\bzone[ _-]?[abc]\b|term[ _-]dates"
    r"|holidays in |#holiday@|feries"
)


class Owner(NamedTuple):
    """What is known of the person, and of the kind of calendar that is being read."""

    addresses: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    is_personal: bool = False
    """The calendar is Tenu's, or says itself that it is one person's."""
    lists_holidays: bool = False
    """It is a school's or a country's, so its holidays are other people's."""
    chose_marks: bool = False
    """An event is free or busy because the person said so, and not by a program's default."""

    def with_label(self, label: str) -> "Owner":
        """Add what a calendar's name, its file's name or its URL tells."""
        found = _ADDRESS.findall(label.lower().removesuffix(".ics"))
        # Google gives shared calendars an address too.
        personal = [address for address in found if not address.endswith("calendar.google.com")]
        about_holidays = not personal and bool(_SCHOOL.search(fold(label)))
        return self._replace(
            addresses=(*self.addresses, *personal),
            is_personal=self.is_personal or bool(personal),
            lists_holidays=self.lists_holidays or about_holidays,
        )

    def words_of_names(self) -> set[str]:
        """Return each word by which a title may name the person, folded."""
        mailboxes = [address.partition("@")[0] for address in self.addresses]
        return set(re.findall(r"[^\W\d_]{2,}", fold(" ".join([*self.names, *mailboxes]))))


def owner_from_settings(settings: Settings) -> Owner:
    """Return the person as the settings describe them."""
    return Owner(settings.emails, settings.names)


def owner_of_own_calendar(settings: Settings) -> Owner:
    """Return the person as the owner of Tenu's own calendar."""
    return owner_from_settings(settings)._replace(is_personal=True, chose_marks=True)
