"""The proof of a game's shuffle: its fingerprint while it is played, and its secret and record afterwards."""

import json
from collections.abc import Sequence

from bot.engine.record import record_digest
from bot.model.calendar import over_everywhere_at
from bot.model.table.views import Proof, TableView
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, day_name
from bot.screens.options import rule_set
from bot.screens.screen import Button, Screen
from bot.screens.words import dotted, kind_of, lines, named, paragraphs, small, when, whose


def proof_screen(proof: Proof, others: Sequence[TableView] = ()) -> Screen:
    """Show a game's fingerprint, or its secret and record. The reader's `others` games get a button each."""
    view, record = proof.view, proof.record
    day = day_name(view.entry.day) if view.entry and view.entry.day else ""
    # Translators: ends a title: the game is still being played, or ended at a time. {when} reads like "5 minutes ago".
    state = _("ended {when}", when=when(proof.closed_at)) if proof.closed_at else _("in play")
    title = dotted(whose(view), day, rule_set(view.rules.name), state)
    rows = [[Button(_which(other), ButtonId(Verb.VERIFY, other.id))] for other in others]
    # Translators: {value} is a code that identifies the secret without giving it away.
    fingerprint = _("Fingerprint: `{value}`", value=proof.fingerprint)
    if record is None:
        why = _("Every deck of this game is already fixed by a secret, and this is that secret's fingerprint.")
        keep = _("Keep the fingerprint: if the secret matches it, no deck was changed while you played.")
        return Screen(paragraphs(why, fingerprint, f"{_when_it_comes_out(view)} {keep}"), title, rows=rows)
    text = paragraphs(
        _(
            "Every deck of this game follows from the secret. If the fingerprint is the one that you were given "
            "during play, no deck was changed. It does not prove that the host never looked at the secret."
        ),
        lines(
            fingerprint,
            # Translators: {value} is the random number from which all of a game's decks follow.
            _("Secret: `{value}`", value=record["secret"]),
            # Translators: a short code that changes if any move in the record is changed.
            _("Digest of the moves: `{value}`", value=record_digest(record)),
        ),
        small(
            lines(
                _("The program `thirtyone verify` replays the attached record, and prints the same two codes."),
                # Translators: {seats} lists each seat's number and player, as in "0 Mara · 1 Dash".
                _("Seats in the record: {seats}", seats=dotted(*(f"{s.number} {named(s.owner)}" for s in view.seats))),
            )
        ),
    )
    a_round_to_a_line = json.dumps(record).replace('{"round":', '\n{"round":') + "\n"
    return Screen(text, title, rows=rows, file=(f"thirtyone-{proof.fingerprint[:8]}.json", a_round_to_a_line.encode()))


def _when_it_comes_out(view: TableView) -> str:
    if view.entry is None:
        return _("After the game, `/thirtyone verify` gives you the secret.")
    if view.entry.day is None:
        return _("After the contest has closed, `/thirtyone verify` gives you the secret.")
    # Translators: {when} reads like "in 5 hours".
    return _(
        "`/thirtyone verify` gives you the secret {when}, once this date is over in every time zone.",
        when=when(over_everywhere_at(view.entry.day)),
    )


def _which(view: TableView) -> str:
    # Translators: follows a kind of game on a button, as in "Solo · finished".
    return dotted(kind_of(view), _("finished") if view.status.closed else _("in play"))
