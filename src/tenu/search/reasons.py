"""Tell why a passage was found, and choose the part of it to show."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from tenu.core.saying import Lang
from tenu.core.stems import split_words, stems
from tenu.core.text import fold
from tenu.search.index import Stored
from tenu.search.question import Question
from tenu.search.readable import readable_paragraph
from tenu.search.terms import Form, Term

EXCERPT_WORDS = 30
WORDS_BEFORE = 6
LONGEST_LEAD_WORDS = 10

Place = Literal["text", "list", "heading", "title", "tags", "date", "project", "answer"]


@dataclass(frozen=True)
class Reason:
    place: Place
    """`title` takes in aliases, and `tags` the note's folders and properties. `answer` is for
    a passage that holds the kind of thing asked for, such as an amount."""
    word: str
    """The word without case or accents, as the text spells it or else as it was asked. For a date
    or a project, the passage's own. Empty for `answer`."""


def list_reasons(
    passage: Stored,
    shown: Sequence[Stored],
    terms: Sequence[Term],
    question: Question,
    *,
    is_inside: bool,
) -> list[Reason]:
    """Return where each word of a question was found, and the filters that the passage meets."""
    reasons = []
    for term in terms:
        places = (each for form in term.forms for each in _places(term, form, passage, shown))
        if reason := next(places, None):
            reasons.append(reason)
    if is_inside and question.period and passage.days:
        reasons.append(Reason("date", str(passage.days.first)))
    if is_inside and question.project:
        reasons.append(Reason("project", passage.project or " ".join(question.project.words)))
    if reasons and question.expected and question.expected.search(fold(passage.text)):
        reasons.append(Reason("answer", ""))
    return [*dict.fromkeys(reasons)]


def excerpt(passage: Stored, shown: Sequence[Stored], reasons: Sequence[Reason], lang: Lang) -> str:
    """Return the words of a passage around its first match, after the line that leads it.

    Lines that are shown with it and have a matching word follow, as they are no further results.
    """
    lead = next((each.text for each in shown if each.id in passage.leads[-1:]), "")
    text = passage.text
    if text.startswith("|") and lead.startswith("|"):
        text, lead = f"{lead}\n{text}", ""
    elif text.rstrip("*_").endswith(":"):
        items = (each.text for each in shown if passage.id in each.leads)
        text += " " + " · ".join(readable_paragraph(item, lang) for item in items)
    parts = readable_paragraph(text, lang).split()
    matched = {reason.word for reason in reasons if reason.place in ("text", "list")}
    for other in shown:
        is_related = other.id in (passage.id, *passage.leads) or passage.id in other.leads
        if not is_related and matched.intersection(split_words(other.text)):
            parts += ["·", *readable_paragraph(other.text, lang).split()]
    places = (at for at, part in enumerate(parts) if matched.intersection(split_words(part)))
    start = max(next(places, 0) - WORDS_BEFORE, 0) if len(parts) > EXCERPT_WORDS else 0
    stop = start + EXCERPT_WORDS
    words = ["…"] * (start > 0) + parts[start:stop] + ["…"] * (stop < len(parts))
    introduction = readable_paragraph(lead, lang).rstrip(" :").split()
    if 0 < len(introduction) <= LONGEST_LEAD_WORDS:
        words = [*introduction, "›", *words]
    return " ".join(words)


def _places(term: Term, form: Form, passage: Stored, shown: Sequence[Stored]) -> Iterator[Reason]:
    if passage.id in form.ids["body"]:
        yield Reason("text", _own_spelling(form, passage) or term.word)
    if passage.id in form.ids["above"]:
        if in_name := _spelling(form, passage.path.rpartition("/")[2]):
            yield Reason("title", in_name)
        if in_heading := _spelling(form, passage.heading):
            yield Reason("heading", in_heading)
        yield Reason("title", term.word)
    for each in shown:
        if each.id in form.ids["body"]:
            yield Reason("list", _own_spelling(form, each) or term.word)
    if passage.id in form.ids["about"]:
        yield Reason("tags", term.word)


def _own_spelling(form: Form, passage: Stored) -> str | None:
    spelled = zip(split_words(passage.text), passage.stems, strict=False)
    return next((word for word, stem in spelled if stem in form.stems), None)


def _spelling(form: Form, text: str) -> str | None:
    return next((word for word in split_words(text) if stems(word) & form.stems), None)
