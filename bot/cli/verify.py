"""`thirtyone verify`: check a record on disk."""

import json
from pathlib import Path
from typing import Any

from bot.engine import Game, InputError
from bot.engine.record import FalseRecordError, NotARecordError, check_record, record_digest, unknown_fields

LARGEST = 2_000_000  # bytes; a usual game's record is about 10,000
_MOST_NAMED = 10


def verify_file(file: Path) -> str:
    """Check the record in a file, and return what that proves."""
    if not file.is_file():
        raise InputError(f"{file} is not a file.")
    with file.open("rb") as opened:
        raw = opened.read(LARGEST + 1)
    if len(raw) > LARGEST:
        raise InputError(f"{file} is over {LARGEST // 1_000_000} MB, which is too large to be a game's record.")
    try:
        record = json.loads(raw)
        last = check_record(record)
    except FalseRecordError as error:
        raise InputError(f"The record is wrong: {error}.") from None
    except NotARecordError as error:
        raise InputError(f"{file} is not a game's record: {error}.") from None
    except (ValueError, RecursionError):
        raise InputError(f"{file} is not a game's record: it is not JSON.") from None
    return "\n".join([*_proved(record, last), *_unchecked(record), *_to_compare(record)])


def _proved(record: dict[str, Any], last: Game) -> list[str]:
    ending = "It stops there with no winner" if last.winner is None else f"It has seat {last.winner} win"
    return [
        f"Up to round {last.number}, the decks follow from the secret, the moves are legal, and the chips follow from "
        f"the moves. {ending} (seats count from 0).",
        *(
            [f"The contest chose these of the secret's decks: {', '.join(map(str, record['deck_numbers']))}."]
            if "deck_numbers" in record
            else []
        ),
    ]


def _unchecked(record: dict[str, Any]) -> list[str]:
    unknown = unknown_fields(record)
    named = ", ".join(json.dumps(name[:40]) for name in unknown[:_MOST_NAMED])
    more = f" and {len(unknown) - _MOST_NAMED} more" if len(unknown) > _MOST_NAMED else ""
    return [f"These fields are unknown to this version, and were not checked: {named}{more}."] if unknown else []


def _to_compare(record: dict[str, Any]) -> list[str]:
    return [
        "Anyone can write such a record. To know that it is your game, compare with /thirtyone verify in Discord:",
        f"  fingerprint: {record['fingerprint']}",
        "    If this was shown while the game ran, the secret behind the decks was not changed afterwards.",
        f"  digest:      {record_digest(record)}",
        "    If this is shown now that the game is over, these are the decks and moves that were played.",
    ]
