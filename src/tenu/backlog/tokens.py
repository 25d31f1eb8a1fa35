"""How much of a model's context a text takes."""

import re

_PIECE = re.compile(r"[a-z]{1,3}|[0-9]{1,2}|[^ ]")


def estimate_tokens(text: str) -> int:
    """Estimate a text's tokens, erring high for any tokenizer.

    It counts a token for three letters, and one for each byte outside ASCII.
    """
    return len(_PIECE.findall(text)) + len(text.encode()) - len(text)
