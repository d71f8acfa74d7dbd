"""The shuffle that anyone can check: every deck of a game follows from one secret."""

import hashlib
import hmac

from bot.engine.cards import DECK, Hand

SECRET_BYTES = 32
FINGERPRINT_DIGITS = 32


def deck_for(secret: bytes, round_number: int) -> Hand:
    """The cards sorted by HMAC-SHA256(secret, "<round>:<card>"), lowest digest on top."""
    return tuple(sorted(DECK, key=lambda card: hmac.digest(secret, f"{round_number}:{card}".encode(), "sha256")))


def fingerprint(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()[:FINGERPRINT_DIGITS]
