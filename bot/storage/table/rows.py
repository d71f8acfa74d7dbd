"""Tables and rounds turned into rows, and back."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from bot.engine import DECK, Card, Game, Hand, Move, RoundLog, Rules, Tell
from bot.model.contests.standings import Entry
from bot.model.options import Options
from bot.model.people import Person
from bot.model.table.events import MOVES, Event, Kind, PlayedRound, Recap
from bot.model.table.guests import Guest, GuestList, GuestState
from bot.model.table.moments import Feat, Moment
from bot.model.table.outcome import Outcome
from bot.model.table.rounds import Rounds
from bot.model.table.seats import Seat, Seats, Unranked
from bot.model.table.status import Status, TableClock
from bot.model.table.table import Table
from bot.storage.contests.deals import read_decks
from bot.storage.schema import FIRST_GUEST

Columns = Mapping[Any, Any]

_SPELLINGS = {card: str(card) for card in DECK}
# These are stored under their own names, as they are.
_OF_TABLE = ("guild_id", "channel_id", "language", "rematch_of", "version")
_OF_CLOCK = ("opened_at", "timed_from", "due_at", "stalled")
_OF_OUTCOME = ("closed_at", "winner", "closer_id", "closer")
_OF_GUESTS = ("bot_wins", "locked")
_OF_SEAT = (
    *("user_id", "name", "chips", "username", "novice", "missed", "joined_in", "left_in", "left_at", "out_at"),
    *("former_left_at", "carried", "settled", "thirty_ones", "knocks", "backfires"),
)


class UnreadableGameError(Exception):
    """A stored game that does not replay."""

    def __init__(self, game_id: int) -> None:
        super().__init__(f"game {game_id} cannot be read")
        self.game_id = game_id


def slot_name(guild_id: int | None, slot: int) -> str:
    return f"{guild_id} {slot}"


def game_row(table: Table) -> dict[str, Any]:
    return {
        **_columns(table, _OF_TABLE),
        **_columns(table.clock, _OF_CLOCK),
        **_columns(table.outcome, _OF_OUTCOME),
        **_columns(table.guests, _OF_GUESTS),
        **(_play_columns(table.rounds) if table.rounds else {}),
        "status": table.status.value,
        "options": json.dumps(table.options.values, sort_keys=True),
        "chosen": json.dumps(table.options.chosen, sort_keys=True),
        "secret": table.secret.hex(),
        "contest_id": table.entry.contest_id if table.entry else None,
    }


def seat_rows(table: Table) -> list[dict[str, Any]]:
    """A row for each seat, and then one for each guest."""
    claim = f"{'friends' if table.options.friends else 'own'} {table.channel_id}"

    def of_seat(number: int, seat: Seat) -> dict[str, Any]:
        return _columns(seat, _OF_SEAT) | {
            "seat": number,
            "claim": claim if seat.claimed else None,
            "slot": None if seat.slot is None else slot_name(table.guild_id, seat.slot),
            "unranked": seat.unranked.value if seat.unranked else None,
            "guest_state": None,
            "wins": 0,
        }

    def of_guest(number: int, guest: Guest) -> dict[str, Any]:
        row = of_seat(number, Seat.of(guest.person, 0, claimed=guest.state is GuestState.WAITING))
        row["left_at"] = guest.left_at
        return row | {"guest_state": guest.state.value, "wins": guest.wins, "settled": guest.unseated}

    guests = enumerate(table.guests.by_id.values(), start=FIRST_GUEST)
    return [*(of_seat(*each) for each in enumerate(table.seats)), *(of_guest(*each) for each in guests)]


def round_row(played: PlayedRound) -> dict[str, Any]:
    log = played.game.log
    return {
        "round": log.number,
        "leader": log.leader,
        "lives": _spelled(log.lives),
        "tells": json.dumps(log.tells, separators=(",", ":")),
        "deck": " ".join([_SPELLINGS[card] for card in log.deck]),
        "moves": ",".join(map(str, log.moves)),
        "events": " ".join([f"{kind}{seat}" for kind, seat in played.events]),
    }


def read_table(row: Columns, seat_columns: Sequence[Columns]) -> Table:
    try:
        guests = {each["user_id"]: _read_guest(each) for each in seat_columns if each["guest_state"]}
        contest_id = row["contest_id"]
        table = Table(
            **_values(row, _OF_TABLE),
            id=row["id"],
            status=Status(row["status"]),
            options=_read_options(row["chosen"], row["options"]),
            secret=bytes.fromhex(row["secret"]),
            clock=TableClock(**_values(row, _OF_CLOCK)),
            seats=Seats(_read_seat(each) for each in seat_columns if not each["guest_state"]),
            guests=GuestList(guests, **_values(row, _OF_GUESTS)),
            outcome=Outcome(**_values(row, _OF_OUTCOME)),
            entry=Entry(contest_id, row["day"], row["closes_at"], read_decks(row["decks"])) if contest_id else None,
        )
        if row["round"] is not None:
            table.rounds = _read_play(table, row)
        if table.status is Status.UNREADABLE:
            raise ValueError("it was ended as unreadable")
        if table.rounds is None and table.status not in (Status.LOBBY, Status.ENDED):
            raise ValueError("it has no round")
        if not table.status.closed and not table.people:
            raise ValueError("nobody is seated")
    except Exception as error:
        raise UnreadableGameError(row["id"]) from error
    return table


def read_round(table: Table, row: Columns) -> PlayedRound:
    moves = tuple(map(Move.parse, row["moves"].split(","))) if row["moves"] else ()
    lives, tells = _numbers(row["lives"]), _read_tells(row["tells"])
    if not len(lives) == len(tells) == len(table.seats):
        raise ValueError("the round is for another number of seats")
    rules = _seated(table.options.rules, len(lives))
    log = RoundLog(row["round"], row["leader"], lives, tells, _read_deck(row["deck"], rules), moves)
    events = tuple(map(_read_event, row["events"].split()))
    if len([event for event in events if event.kind in MOVES]) != len(moves):
        raise ValueError("the events are not those of the moves")
    return PlayedRound(Game(rules, log), events)


def _columns(part: object, names: Sequence[str]) -> dict[str, Any]:
    return {name: getattr(part, name) for name in names}


def _values(row: Columns, names: Sequence[str]) -> dict[str, Any]:
    return {name: row[name] for name in names}


def _spelled(numbers: Sequence[int]) -> str:
    return " ".join(map(str, numbers))


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _play_columns(rounds: Rounds) -> dict[str, Any]:
    return round_row(PlayedRound(rounds.game, rounds.events)) | {
        "recap": json.dumps(rounds.recap) if rounds.recap else None,
        "since": rounds.since,
        "ready": _spelled(sorted(rounds.ready)),
        "moments": _spelled_moments(rounds.moments),
        "losses": None if rounds.losses is None else _spelled(rounds.losses),
    }


def _read_play(table: Table, row: Columns) -> Rounds:
    rounds = Rounds(table.seats, table.secret, table.options, *read_round(table, row), entry=table.entry)
    rounds.since, rounds.ready = row["since"], frozenset(_numbers(row["ready"]))
    rounds.moments = _read_moments(row["moments"])
    rounds.losses = None if row["losses"] is None else _numbers(row["losses"])
    if row["recap"]:
        won, whose = json.loads(row["recap"])[:2]  # a game begun under version 1 has more
        rounds.recap = Recap(won, tuple(whose))
    return rounds


def _read_seat(row: Columns) -> Seat:
    return Seat(
        **_values(row, _OF_SEAT),
        claimed=bool(row["claim"]),
        slot=int(row["slot"].split()[1]) if row["slot"] else None,
        unranked=Unranked(row["unranked"]) if row["unranked"] else None,
    )


def _read_guest(row: Columns) -> Guest:
    person = Person(row["user_id"], row["name"], row["username"], row["novice"])
    return Guest(person, GuestState(row["guest_state"]), row["wins"], row["settled"], row["left_at"])


# A round's presses all read the same values. Each cache is keyed by all that it parses, so it cannot be stale.
@lru_cache(maxsize=256)
def _read_deck(text: str, rules: Rules) -> Hand:
    deck = tuple(map(Card.parse, text.split()))
    if len(deck) != len(rules.deck) or set(deck) != set(rules.deck):
        raise ValueError("the deck is not the rule set's")
    return deck


@lru_cache(maxsize=256)
def _read_tells(text: str) -> tuple[tuple[Tell, ...], ...]:
    return tuple(tuple(Tell(*each) for each in seat) for seat in json.loads(text))


@lru_cache(maxsize=256)
def _read_moments(text: str | None) -> tuple[Moment, ...]:
    return tuple(Moment(Feat(feat), *rest) for feat, *rest in json.loads(text or "[]"))


def _spelled_moments(moments: Sequence[Moment]) -> str | None:
    return json.dumps(moments) if moments else None


@lru_cache(maxsize=128)
def _read_event(text: str) -> Event:
    return Event(Kind(text[0]), int(text[1:]))


@lru_cache(maxsize=64)
def _read_options(chosen: str, values: str) -> Options:
    return Options(json.loads(chosen), stored=json.loads(values))


@lru_cache(maxsize=64)
def _seated(rules: Rules, seats: int) -> Rules:
    return replace(rules, seats=seats)
