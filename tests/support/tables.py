"""People at a table, with no database."""

import pytest

from bot.engine import DRAW, KEEP, KNOCK, Move
from bot.model.options import Options
from bot.model.people import Person, Venue
from bot.model.refusals import RefusedError
from bot.model.table.table import Table

MARA, JO, SAM = Person(2**62 + 1, "Mara", "mara"), Person(2, "Jo", "jo"), Person(3, "Sam", "sam")
KIM, LEE = Person(4, "Kim", "kim"), Person(5, "Lee", "lee")
HERE = Venue(2**62 + 10, 4 << 22)
NOW = 1_800_000_000  # a Friday, 15 January 2027, 08:00 UTC
MINUTE, DAY = 60, 24 * 60 * 60
SECRET = bytes(range(32))
AT_ONCE = {"knock_after": 0}  # a story on a stacked deck may begin with a knock, unless it asks for a lap


def lobby(*people, secret=SECRET, **choices):
    table = Table.open(HERE, people[0], Options({"friends": True, **choices}), secret, NOW)
    for person in people[1:]:
        table.join(person, NOW)
    return table


def seated(*people, secret=SECRET, **choices):
    if len(people) == 1:
        return Table.open(HERE, people[0], Options(choices), secret, NOW)
    table = lobby(*people, secret=secret, **AT_ONCE | choices)
    table.deal(people[0], NOW)
    return table


def to_move(table):
    """The person who is to play, or at a showdown the first for whom the next round waits."""
    played, rounds = table.dealt.round, table.play
    seat = table.seats[(rounds.unready or rounds.still_in)[0] if played.ending else played.turn]
    return Person(seat.user_id, seat.name, seat.username)


def simple_move(table):
    legal = table.dealt.round.legal
    return next((move for move in (DRAW, KEEP, KNOCK) if move in legal), legal[0])


def play(table, *moves, now=NOW):
    """Each is made by whoever is to move. `next` has everyone press Next round, and `late` lets the clock run out."""
    for move in moves:
        if move == "late":
            table.time_out(table.clock.due_at)
        elif move == "next":
            number = table.dealt.number
            while table.dealt.number == number and not table.status.closed:
                table.next_round(to_move(table), now)
        else:
            table.move(to_move(table), Move.parse(move), now)
    return table


def step(table):
    return play(table, "next" if table.dealt.round.ending else str(simple_move(table)))


def played_out(table):
    while not table.status.closed:
        step(table)
    return table


def refused(reason):
    return pytest.raises(RefusedError, match=f"^{reason.name}$")
