"""How much of a model's context a text takes. `bl` has the same, as it is copied alone."""

import re

_PIECE = re.compile(r"[a-z]{1,3}|[0-9]{1,2}|[^ ]")


def estimate_tokens(text: str) -> int:
    """Err high for any tokenizer: a token for three letters, and for each byte outside ASCII."""
    return len(_PIECE.findall(text)) + len(text.encode()) - len(text)
