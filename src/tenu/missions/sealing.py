"""Encrypt conversations with a key that comes from a recovery phrase, and never leaves."""

import base64
import hmac
import json
import os
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from mnemonic import Mnemonic

from tenu.core.errors import Invalid
from tenu.core.saying import Lang
from tenu.core.stems import split_words
from tenu.core.text import fold
from tenu.wire.sealed import FORMAT, Sealed

SECRET_BYTES = 16
_LANGUAGES = {"en": "english", "fr": "french"}


def write_phrase(secret: bytes, lang: Lang) -> str:
    """Return a secret as its recovery phrase: twelve words of BIP 39, which hold a checksum."""
    return Mnemonic(_LANGUAGES[lang]).to_mnemonic(secret)


def read_phrase(phrase: str) -> bytes:
    """Return the secret behind a recovery phrase, in either language."""
    for code in map(Mnemonic, _LANGUAGES.values()):
        known = {fold(word): word for word in code.wordlist}
        words = [known.get(word, "") for word in split_words(phrase) if not word.isdigit()]
        if len(words) == 12 and all(words) and code.check(" ".join(words)):
            return bytes(code.to_entropy(words))
    raise Invalid("sync.bad_phrase")


class Seal:
    def __init__(self, secret: bytes) -> None:
        self._cipher = AESGCM(hmac.digest(secret, b"tenu conversations", "sha256"))
        self._naming = hmac.digest(secret, b"tenu names", "sha256")

    def close(self, conversation: str, id: str, value: object, *, erases: bool = False) -> Sealed:
        """Encrypt a value, under ids that tell the hub nothing."""
        conversation, id, nonce = self._hide(conversation), self._hide(id), os.urandom(12)
        bound = _bound(conversation, id, erases)
        data = self._cipher.encrypt(nonce, json.dumps(value).encode(), bound)
        return Sealed(conversation, id, base64.b64encode(FORMAT + nonce + data).decode(), erases)

    def open(self, record: Sealed) -> Any:
        """Decrypt a record. Return `None` if it was changed, or sealed with another key."""
        try:
            raw = base64.b64decode(record.data).removeprefix(FORMAT)
            bound = _bound(record.conversation, record.id, record.erases)
            return json.loads(self._cipher.decrypt(raw[:12], raw[12:], bound))
        except (InvalidTag, ValueError):
            return None

    def _hide(self, name: str) -> str:
        return hmac.digest(self._naming, name.encode(), "sha256")[:16].hex()


def _bound(conversation: str, id: str, erases: bool) -> bytes:
    return f"{conversation} {id} {erases:d}".encode()
