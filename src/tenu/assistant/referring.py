"""Settle the "him" and the "it" that stand for earlier words of the same message."""

from dataclasses import replace

from tenu.assistant.cutting import UNDERSTOOD, Piece
from tenu.kit.grammar.courtesy import drop_polite, tidy
from tenu.kit.grammar.matching import Searcher
from tenu.kit.grammar.selection import Selection, Term
from tenu.kit.grammar.vocabulary import count_leading, define, find, has, is_one, strip_leading
from tenu.kit.grammar.words import Words

define("WITH HIM", "with (him/her)|avec (lui/elle)")
define("THERE IS", "[i/we] (have/have got/got)|there is|j'ai|on a|nous avons|il y a|je vois")
define("SOMEONE HAS", "has [got]|s got|is having|a")


def name_people(words: Words, searcher: Searcher) -> Words:
    """Return the words with "him" or "her" as the last person before it whom the calendar has."""
    for first, stop in find(words, "WITH HIM"):
        for word in reversed(words[:first]):
            named = Selection(words, (Term("person", (word.text,)),))
            events = searcher.list_all(named, ("event",)) if len(word.text) > 2 else []
            if any(word.text in thing.people_words for thing in events):
                name = words[stop - 1]._replace(text=word.text, mended=words.typed(word).title())
                words = words.keeping([*words[: stop - 1], name, *words[stop:]])
                break
    return words


def take_up_remark(pieces: list[Piece]) -> list[Piece]:
    """In "Ella has piano on Wednesday, put it in the calendar", add what the first clause says."""
    for at, (words, reading, _) in enumerate(pieces):
        if not (at and reading and reading.step.operation.startswith("add ")):
            continue
        own = reading.step.texts["text"]
        told = [piece for piece in pieces[:at] if tidy(piece.words)]
        if not told or (own and not is_one(own, "NOTHING NEW")):
            continue
        step, earlier = reading.step, told[0].reading
        if earlier and earlier.step.operation.startswith("add "):
            text, name = earlier.step.texts["text"], earlier.step.operation
            is_only_adding = step.operation == "add task" and step.weight < 0
            step = replace(step, operation=name) if is_only_adding else step
        else:
            text = _without_lead(tidy(told[0].words))
        for piece in told[1:]:
            text += tidy(piece.words)
        step = replace(step, texts={**step.texts, "text": text}, tone="news")
        return [Piece(words, reading._replace(step=step), UNDERSTOOD), *pieces[at + 1 :]]
    return pieces


def _without_lead(words: Words) -> Words:
    words = strip_leading(strip_leading(drop_polite(words), "NEED"), "THERE IS")
    count = count_leading(words[1:], "SOMEONE HAS")
    is_a_name = bool(words) and not has(words[:1], "SMALL")
    return words[1 + count :] if count and is_a_name else words
