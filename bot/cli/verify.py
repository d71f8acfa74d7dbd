"""`thirtyone verify`: check a record on disk."""

import json
from pathlib import Path

from bot.engine import InputError
from bot.engine.record import FalseRecordError, NotARecordError, check_record, record_digest

LARGEST = 2_000_000  # bytes; a usual game's record is about 10,000


def verify_file(file: Path) -> str:
    if not file.is_file():
        raise InputError(f"{file} is not a file.")
    try:
        with file.open("rb") as opened:
            raw = opened.read(LARGEST + 1)
    except OSError as error:
        raise InputError(f"Cannot read {file}: {error.strerror}.") from None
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
    ending = "It stops there with no winner" if last.winner is None else f"It has seat {last.winner} win"
    return (
        f"Up to round {last.number}, the decks follow from the secret, the moves are legal, and the chips follow from "
        f"the moves. {ending} (seats count from 0).\n"
        "That alone does not show that these moves were the ones played. Compare with what the table showed:\n"
        f"  fingerprint, from the first deal: {record['fingerprint']}\n"
        f"  digest, at the end:               {record_digest(record)}"
    )
