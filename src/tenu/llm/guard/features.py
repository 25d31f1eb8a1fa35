"""The features of a sentence that the classifier weighs: its words, its shape and its frames."""

from collections.abc import Iterator, Sequence

from tenu.llm.classifier import list_features
from tenu.llm.guard.frames import read_frames
from tenu.llm.guard.words import UNKNOWN, own_words, shape_of

PAIR_REACH = 4

_FILLERS = {UNKNOWN, "-ly", "0", "the", "a", "an", "le", "un"}
_TELLING_GRAMMAR = {"by", "par", "you", "te", "0"}


def describe(text: str) -> list[str]:
    """Return the features of a text that `strip_markup` gave."""
    words = own_words(text)
    shapes = [shape_of(word) for word in words]
    outline = [shape for shape in shapes if shape not in _FILLERS]
    features = {
        *list_features(words),
        *(f"shape {run}" for run in _runs(shapes, lengths=(1, 2, 3))),
        *(f"outline {run}" for run in _runs(outline, lengths=(2, 3, 4))),
        *(f"pair {pair}" for pair in _near_pairs(outline)),
        *_describe_frames(words, shapes),
    }
    return sorted(features)


def _runs(shapes: Sequence[str], lengths: Sequence[int]) -> Iterator[str]:
    padded = ["^", *shapes, "$"]
    for length in lengths:
        for start in range(len(padded) - length + 1):
            yield " ".join(padded[start : start + length])


def _near_pairs(shapes: Sequence[str]) -> Iterator[str]:
    padded = ["^", *shapes, "$"]
    for position, first in enumerate(padded, start=1):
        for second in padded[position : position + PAIR_REACH]:
            yield f"{first} {second}"


def _describe_frames(words: Sequence[str], shapes: Sequence[str]) -> Iterator[str]:
    is_question = words[-1:] == ["?"]
    context = {shape for shape in shapes if shape.isupper() or shape in _TELLING_GRAMMAR}
    for position, frame in read_frames(shapes):
        shape = shapes[position]
        loose = f"{frame.subject}/{frame.mood}"
        exact = f"{loose}/{'+'.join(frame.tense)}"
        yield f"frame {loose} {shape}"
        yield f"frame {exact} {shape} {is_question}"
        if frame.is_head:
            yield f"head {exact}"
            yield f"head {loose} {words[position]}"
            yield f"head {exact} {shape} {is_question}"
            yield from (f"head {exact} {shape} with {other}" for other in context)
