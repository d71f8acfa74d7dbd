"""Tables and rounds turned into rows, and back."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Row

from bot.engine import DECK, RULE_SETS, Card, Game, Hand, Level, Move, RoundLog, Rules, Tell
from bot.engine.rules import HOUSE_RULES
from bot.storage.table import Options, Seat, Status, Table

_SPELLINGS = {card: str(card) for card in DECK}


class UnreadableGameError(Exception):
    """A stored game that does not replay."""

    def __init__(self, game_id: int) -> None:
        super().__init__(f"game {game_id} cannot be read")
        self.game_id = game_id


def round_row(game: Game) -> dict[str, Any]:
    log = game.log
    return {
        "round": log.number,
        "leader": log.leader,
        "lives": " ".join(map(str, log.lives)),
        "tells": json.dumps(log.tells, separators=(",", ":")),
        "deck": " ".join([_SPELLINGS[card] for card in log.deck]),
        "moves": _moves(game),
    }


def read_round(rules: Rules, row: Row[Any]) -> Game:
    log = RoundLog(
        row.round,
        row.leader,
        tuple(map(int, row.lives.split())),
        _read_tells(row.tells),
        _read_deck(row.deck),
        tuple(map(Move.parse, row.moves.split(","))) if row.moves else (),
    )
    if not len(log.lives) == len(log.tells) == rules.seats:
        raise ValueError("the round is for another number of seats")
    return Game(rules, log)


# A round's presses all read the same values. Each cache is keyed by all that it parses, so it cannot be stale.
@lru_cache(maxsize=256)
def _read_deck(text: str) -> Hand:
    deck = tuple(map(Card.parse, text.split()))
    if not len(deck) == len(set(deck)) == len(DECK):
        raise ValueError("the deck is not 52 different cards")
    return deck


@lru_cache(maxsize=256)
def _read_tells(text: str) -> tuple[tuple[Tell, ...], ...]:
    return tuple(tuple(map(Tell._make, seat)) for seat in json.loads(text))


@lru_cache(maxsize=64)
def _read_rules(name: str, *house: object) -> Rules:
    return RULE_SETS[name].with_house(dict(zip(HOUSE_RULES, house, strict=True)))


def fixed_columns(table: Table) -> dict[str, Any]:
    """The columns of a game that are written only when it is made."""
    options = table.options
    return {
        "guild_id": table.guild_id,
        "channel_id": table.channel_id,
        "rules": options.rules.name,
        **options.rules.house,
        "bots": options.bots.value,
        "clock": options.clock,
        "friends": options.friends,
        "practice": options.practice,
        "secret": table.secret.hex(),
        "pictures": table.pictures,
    }


def changing_columns(table: Table) -> dict[str, Any]:
    """Within a round the rest is left out: naming an indexed column rewrites its index, changed or not."""
    columns: dict[str, Any] = {
        "version": table.version + 1,
        "active_at": table.active_at,
        "timed_from": table.timed_from,
        "due_at": table.due_at,
    }
    status, number = table.stored or (None, None)
    if table.status is not status:
        columns |= {"status": table.status.value, "winner": table.winner, "closed_at": table.closed_at}
    if table.game:
        columns |= {"moves": _moves(table.game)} if table.game.number == number else round_row(table.game)
    return columns


def _moves(game: Game) -> str:
    return ",".join([str(move) for _, move in game.round.history])


def read_table(rows: Sequence[Row[Any]]) -> Table:
    """A table from its game's row, joined to each of its seats."""
    row = rows[0]
    try:
        rules = _read_rules(row.rules, *[getattr(row, name) for name in HOUSE_RULES])
        seats = [Seat(*seat[-len(Seat._fields) :]) for seat in rows if seat.name is not None]
        table = Table(
            row.guild_id,
            row.channel_id,
            Options(rules, Level(row.bots), row.clock, row.friends, row.practice),
            bytes.fromhex(row.secret),
            seats,
            int(row.active_at),
            int(row.timed_from),
            Status(row.status),
            row.id,
            row.version,
            None if row.round is None else read_round(rules, row),
            row.winner,
            row.due_at,
            row.closed_at,
            row.message_id,
            row.pictures,
            stored=(Status(row.status), row.round),
            stored_seats=tuple(seats),
        )
        if table.status is Status.UNREADABLE:
            raise ValueError("it was ended as unreadable")
        if (table.game or table.status not in (Status.LOBBY, Status.ENDED)) and len(table.dealt.lives) != len(seats):
            raise ValueError("a seat is missing")
        if not table.status.closed and not table.people:
            raise ValueError("nobody is seated")
    except Exception as error:
        raise UnreadableGameError(row.id) from error
    return table
