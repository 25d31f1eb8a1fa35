"""Tell who each word of a sentence is said of, in which tense and in which mood.

"I have moved it", "you have moved it" and "I could have moved it" share most of their words. Their
frames differ, however far the verb stands from its subject.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace


def _by_word(**groups: str) -> dict[str, str]:
    return {word: name for name, words in groups.items() for word in words.split()}


_SUBJECTS = _by_word(
    speaker="i je",
    we="we nous",
    person="you tu",
    it="it that this they ce ca il elle ils elles",
    other="he she",
)
_TENSES = _by_word(
    perfect="have has ai viens vient",
    been="been eté",
    present="is are am 's est suis",
    past="was were etait",
    future="will going let vais sera",
)
_MOODS = _by_word(
    denied="NOT ne",
    supposed="IF SOURCE",
    possible="can could would should may might must want need peux pouvez peut pourrais dois faut"
    " veux -rais",
)
_CLAUSE_BREAKS = {",", ":", "!", "but", "so", "mais"}
_DETERMINERS = {"the", "a", "an", "your", "le", "un", "ton"}
_BEFORE_ME_AS_SUBJECT = {"like", "want", "need", "let"}
_FULL_WORDS = {"fait", "get", "got", "do", "did"}


@dataclass(frozen=True)
class Frame:
    subject: str = ""
    tense: tuple[str, ...] = ()
    """The last two auxiliaries."""
    mood: str = ""
    is_head: bool = True
    """The word is the first full one after the subject, so most likely the verb."""


def read_frames(shapes: Sequence[str]) -> Iterator[tuple[int, Frame]]:
    """Yield the position of each word that is not mere grammar, and the frame that it stands in."""
    frame = Frame()
    for position, shape in enumerate(shapes):
        previous = shapes[position - 1] if position else ""
        if shape in _CLAUSE_BREAKS:
            frame = Frame()
        elif subject := _new_subject(frame, previous, shape):
            frame = Frame(subject, mood=frame.mood)
        elif shape in _MOODS:
            # "Can" does not undo an earlier "not" or "if".
            if not frame.mood or _MOODS[shape] != "possible":
                frame = replace(frame, mood=_MOODS[shape])
        elif shape in _TENSES:
            frame = replace(frame, tense=(*frame.tense[-1:], _TENSES[shape]))
        elif shape.isupper() or shape.startswith("-") or shape in _FULL_WORDS:
            is_inside_subject = frame.subject == "noun" and not frame.tense
            if is_inside_subject or shape in ("NOW", "-ly"):
                yield position, replace(frame, is_head=False)
            else:
                yield position, frame
                frame = replace(frame, is_head=False)


def _new_subject(frame: Frame, previous: str, shape: str) -> str | None:
    if shape in ("i", "je", "tu"):
        return _SUBJECTS[shape]
    if shape == "me" and previous in _BEFORE_ME_AS_SUBJECT:
        return "speaker"
    # The other pronouns can be objects, so they count only where there is no subject yet.
    if frame.subject:
        return None
    if shape in _DETERMINERS:
        return "noun"
    # "Vous" has the shape `te`.
    return "person" if shape == "te" else _SUBJECTS.get(shape)
