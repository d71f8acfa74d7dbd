"""Tables and rounds turned into rows, and back."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from functools import lru_cache
from typing import Any

from bot.engine import DECK, Card, Game, Hand, Move, RoundLog, Rules, Tell
from bot.model.events import MOVES, Event, Kind, PlayedRound, Recap
from bot.model.moments import Feat, Moment
from bot.model.options import Options
from bot.model.seats import Seat
from bot.model.standings import Entry
from bot.model.status import Status
from bot.model.table import Table

Columns = Mapping[Any, Any]

_SPELLINGS = {card: str(card) for card in DECK}
# Stored under their own names, as they are.
_OF_TABLE = (
    *("guild_id", "channel_id", "language", "rematch_of", "version", "timed_from", "due_at", "stalled"),
    *("winner", "closed_at", "closer_id", "closer", "digest"),
)
_OF_SEAT = tuple(field.name for field in fields(Seat) if field.name != "claimed")


class UnreadableGameError(Exception):
    """A stored game that does not replay."""

    def __init__(self, game_id: int) -> None:
        super().__init__(f"game {game_id} cannot be read")
        self.game_id = game_id


def game_row(table: Table) -> dict[str, Any]:
    return {
        **{name: getattr(table, name) for name in _OF_TABLE},
        **(round_row(PlayedRound(table.game, table.events)) if table.game else {}),
        "status": table.status.value,
        "options": json.dumps(table.options.chosen, sort_keys=True),
        "secret": table.secret.hex(),
        "contest_id": table.entry.contest_id if table.entry else None,
        "recap": json.dumps(table.recap) if table.recap else None,
        "steps": " ".join(map(str, table.steps)),
        "moments": json.dumps(table.moments) if table.moments else None,
    }


def seat_rows(table: Table) -> list[dict[str, Any]]:
    claim = f"{'friends' if table.options.friends else 'own'} {table.channel_id}"
    return [
        {**{name: getattr(seat, name) for name in _OF_SEAT}, "seat": number, "claim": claim if seat.claimed else None}
        for number, seat in enumerate(table.seats)
    ]


def round_row(played: PlayedRound) -> dict[str, Any]:
    log = played.game.log
    return {
        "round": log.number,
        "leader": log.leader,
        "lives": " ".join(map(str, log.lives)),
        "tells": json.dumps(log.tells, separators=(",", ":")),
        "deck": " ".join([_SPELLINGS[card] for card in log.deck]),
        "moves": ",".join(map(str, log.moves)),
        "events": " ".join([f"{kind}{seat}" for kind, seat in played.events]),
    }


def read_table(row: Columns, seat_columns: Sequence[Columns]) -> Table:
    try:
        seats = [Seat(**{name: each[name] for name in _OF_SEAT}, claimed=bool(each["claim"])) for each in seat_columns]
        table = Table(
            **{name: row[name] for name in _OF_TABLE},
            id=row["id"],
            status=Status(row["status"]),
            options=_read_options(row["options"]),
            secret=bytes.fromhex(row["secret"]),
            seats=seats,
            entry=Entry(row["contest_id"], row["day"], row["closes_at"]) if row["contest_id"] else None,
            moments=tuple(Moment(Feat(feat), *rest) for feat, *rest in json.loads(row["moments"] or "[]")),
        )
        if row["round"] is not None:
            table.game, table.events = read_round(table, row)
            table.steps = tuple(map(int, (row["steps"] or "").split())) or (0,) * len(seats)
            for seat, lives in zip(seats, table.game.lives, strict=True):
                seat.out_at = seat.out_at or (None if lives else table.game.number)  # format 0001 kept no exits
        if row["recap"]:
            thirty_one, whose, *rest = json.loads(row["recap"])
            table.recap = Recap(thirty_one, tuple(whose), *rest)
        if table.status is Status.UNREADABLE:
            raise ValueError("it was ended as unreadable")
        if table.game is None and table.status not in (Status.LOBBY, Status.ENDED):
            raise ValueError("it has no round")
        if not table.status.closed and not table.people:
            raise ValueError("nobody is seated")
    except Exception as error:
        raise UnreadableGameError(row["id"]) from error
    return table


def read_round(table: Table, row: Columns) -> PlayedRound:
    moves = tuple(map(Move.parse, row["moves"].split(","))) if row["moves"] else ()
    lives, tells = tuple(map(int, row["lives"].split())), _read_tells(row["tells"])
    if not len(lives) == len(tells) == len(table.seats):
        raise ValueError("the round is for another number of seats")
    log = RoundLog(row["round"], row["leader"], lives, tells, _read_deck(row["deck"]), moves)
    game = Game(_seated(table.options.rules, len(lives)), log)
    if row["events"] is None:
        kinds = [Kind.BOT_PLAYED if seat.user_id is None else Kind.PLAYED for seat in table.seats]
        return PlayedRound(game, tuple(Event(kinds[seat], seat) for seat, _ in game.round.history))
    events = tuple(map(_read_event, row["events"].split()))
    if sum(event.kind in MOVES for event in events) != len(moves):
        raise ValueError("the events are not those of the moves")
    return PlayedRound(game, events)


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


@lru_cache(maxsize=128)
def _read_event(text: str) -> Event:
    return Event(Kind(text[0]), int(text[1:]))


@lru_cache(maxsize=64)
def _read_options(text: str) -> Options:
    return Options(json.loads(text))


@lru_cache(maxsize=64)
def _seated(rules: Rules, seats: int) -> Rules:
    return replace(rules, seats=seats)
