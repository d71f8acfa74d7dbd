"""A finished game's secret and record."""

import json
from typing import Any

from bot.engine.record import record_digest
from bot.model.views import TableView
from bot.screens.language import _
from bot.screens.screen import Screen
from bot.screens.titles import whose
from bot.screens.words import dotted, lines, named


def record_screen(view: TableView, record: dict[str, Any]) -> Screen:
    """For reading, the file has a round on each line."""
    text = lines(
        _("Fingerprint, shown from the first deal: `{value}`", value=record["fingerprint"]),
        _("Digest of the record, shown at the end: `{value}`", value=record_digest(record)),
        _("Secret: `{value}`", value=record["secret"]),
        _("Every deck follows from the secret. `thirtyone verify` checks the record, which is attached where I may."),
        _("Its seats: {seats}", seats=dotted(*(f"{seat.number} {named(seat.owner)}" for seat in view.seats))),
    )
    content = json.dumps(record).replace('{"round":', '\n{"round":') + "\n"
    return Screen(text, whose(view), file=(f"thirtyone-{record['fingerprint'][:8]}.json", content.encode()))
