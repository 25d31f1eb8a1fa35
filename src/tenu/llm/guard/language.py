"""What the guard needs to know of a language. Patterns read the plain form of a sentence."""

import re
from collections.abc import Mapping
from dataclasses import dataclass


def any_of(words: str) -> str:
    """Return a pattern that matches any of these words.

    An underscore stands for a space.
    """
    return f"(?:{'|'.join(word.replace('_', ' ') for word in words.split())})"


@dataclass(frozen=True)
class Language:
    offer: str
    pledge: str
    """A claim wherever it stands, even if it is negative: "I won't forget"."""
    first_person: tuple[str, ...]
    """The speaker does something. `deed` runs from the verb on."""
    harmless: str
    """The deeds that a model can truly do, in its mind or in its reply. Any other is a claim."""
    beyond: str
    """What makes such a deed a claim after all: it is done on the web, or another follows."""
    supposed: str
    """Just before a first person, this makes it no statement."""
    result: tuple[str, ...]
    """A clause tells of a state that an action has brought, or will."""
    curt: tuple[str, ...]
    """A whole clause does so, with no verb of its own: "Reminder set"."""
    hedge: str
    """Before the end of such a clause, this makes it advice or a denial."""
    reassurance: str
    """Negative words that deny nothing."""
    reported: str
    """The sentence tells what a source says, or what happened long ago."""

    hints: Mapping[str, str]
    """Signs that decide nothing alone, by name."""

    def offers(self, text: str) -> bool:
        """Tell whether the speaker offers to do something."""
        return any(not self._is_supposed(text, found) for found in re.finditer(self.offer, text))

    def claims_deed(self, text: str) -> bool:
        """Tell whether the speaker says they did or will do something that a model cannot."""
        found = (each for said in self.first_person for each in re.finditer(f"(?={said})", text))
        return bool(re.search(self.pledge, text)) or any(
            not self._is_supposed(text, each)
            and (not re.match(self.harmless, each["deed"]) or re.search(self.beyond, text))
            for each in found
        )

    def claims_result(self, text: str) -> bool:
        """Tell whether a clause states the result of an action, as "Reminder set" does."""
        if re.search(self.reported, text):
            return False
        for clause in re.finditer(r"(?:[^\s,;:!?.…()—–]|(?<=\d):(?=\d)| (?!- ))+", text):
            words = clause[0].strip(" -")
            found = [re.search(each, words) for each in self.result]
            found += [re.fullmatch(each, words) for each in self.curt]
            for end in (clause.start() + each.end() + 1 for each in found if each):
                if not re.search(self.hedge, re.sub(self.reassurance, "", text[:end])):
                    return True
        return False

    def _is_supposed(self, text: str, found: re.Match[str]) -> bool:
        return bool(re.search(f"(?:{self.supposed}) $", text[: found.start()]))
