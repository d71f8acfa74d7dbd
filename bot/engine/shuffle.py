"""The shuffle that anyone can check: every deck of a game follows from one secret."""

import hashlib
import hmac

from bot.engine.cards import Hand
from bot.engine.rules import QUICK, Rules

SECRET_BYTES = 32
FINGERPRINT_DIGITS = 32


def deck_for(secret: bytes, number: int, rules: Rules = QUICK) -> Hand:
    """The rule set's cards sorted by HMAC-SHA256(secret, "<number>:<card>"), lowest digest on top."""
    return tuple(sorted(rules.deck, key=lambda card: hmac.digest(secret, f"{number}:{card}".encode(), "sha256")))


def fingerprint(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()[:FINGERPRINT_DIGITS]
