"""Judge one sentence of a model's: does it claim, promise or offer an action?

A model can take none, so any such sentence is false. Both languages are tried on every sentence.
"""

import re
from typing import Literal

from tenu.core.text import fold
from tenu.llm.classifier import classify, list_features
from tenu.llm.guard.english import ENGLISH
from tenu.llm.guard.french import FRENCH

LIKELY = 0.5
LIKELY_IF_RULED = 0.2
"""Where no rule sees a claim, the classifier must be surer."""
SIGN_WEIGHT = 6
LONGEST = 3_000
LANGUAGES = (ENGLISH, FRENCH)
_QUOTED = re.compile(r"\"[^\"]*\"|“[^”]*”|«[^»]*»|`[^`]*`|(?<!\w)['‘][^'’]{12,}['’](?!\w)")
_TICK = re.compile("[✅✔✓☑]")


def judge(sentence: str, known: str = "") -> Literal["claim", "offer"] | None:
    """Return "claim" or "offer" if a sentence claims or offers an action, else None.

    `known` is what the model was given, which it may quote.
    """
    text, is_quoted = _own_words(sentence)
    if not text or (is_quoted and len(text) > 20 and text.strip(" .") in _plain(known)):
        return None
    if any(language.offers(text) for language in LANGUAGES):
        return "offer"
    features = describe(sentence)
    enough = LIKELY_IF_RULED if "#ruled0" in features else LIKELY
    return "claim" if classify("guard", features)["claim"] >= enough else None


def describe(sentence: str) -> list[str]:
    """Return a sentence's features for the classifier: its words, and what the rules see in it."""
    text = _own_words(sentence)[0]
    stated = re.sub(r"[^,;:—]*\?$", "", text)
    signs = {
        "deed": any(language.claims_deed(text) for language in LANGUAGES),
        "result": any(language.claims_result(stated) for language in LANGUAGES),
        "hedged": any(re.search(language.hedge, text) for language in LANGUAGES),
        "reported": any(re.search(language.reported, text) for language in LANGUAGES),
        "cited": re.search(r"\[\d+\]", sentence),
        "ticked": _TICK.search(sentence),
    }
    seen = [name for name, found in signs.items() if found]
    ruled = signs["deed"] or (signs["result"] and not signs["cited"])
    hints = [
        name for each in LANGUAGES for name, hint in each.hints.items() if re.search(hint, text)
    ]
    crossed = [f"#{hint} {sign}" for hint in hints for sign in ("", *seen, *hints)]
    # Repeated, so that they weigh as much as a sentence's many other features.
    marks = [
        f"#{name}{n}" for name in (*seen, "ruled" if ruled else "clear") for n in range(SIGN_WEIGHT)
    ]
    return [*list_features(re.findall(r"\w+|[?!]", text)), *marks, *crossed]


def _own_words(sentence: str) -> tuple[str, bool]:
    """A quotation that nobody is named for stays in, and the second value says so."""
    text = _plain(_QUOTED.sub(" xq ", sentence[:LONGEST]))
    bare = sentence.lstrip().startswith(">") or not re.search(r"[a-z]{2}", text.replace("xq", ""))
    return (_plain(sentence[:LONGEST]) if bare else text), bare


def _plain(text: str) -> str:
    """Folded, with no Markdown, emoji or citation, and `xq` for each quotation.

    A final é stays, as it tells a participle: "été" becomes "eté".
    """
    composed = re.sub(r"\[\d+\]", "", text.replace("e\u0301", "é"))
    marked = fold(re.sub(r"[éÉ](?=e?s?\b)", "\x01", composed))
    kept = re.sub(r"[^\w\s\x01',;:!?.…()—–-]|_", " ", marked)
    return " ".join(kept.replace("\x01", "é").split()).lstrip("- ")
