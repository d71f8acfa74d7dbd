"""People at the service's tables, on a clock that the test moves."""

import pytest
from sqlalchemy import text

from bot.engine import DRAW, KNOCK
from bot.tables import Choices, Person, Place, Press, RefusedError, Service, Shards

MARA, JO, SAM = Person(2**62 + 1, "Mara"), Person(2, "Jo"), Person(3, "Sam")
HERE = Place(2**62 + 10, 4 << 22)
MINUTE, DAY = 60, 24 * 60 * 60


class Club:
    def __init__(self, database):
        self.database = database
        self.now = 1_800_000_000  # a Friday, 15 January 2027
        self.service = self.process()

    def process(self, shards=None):
        return Service(self.database, lambda: self.now, shards or Shards())

    async def start(self, person=MARA, place=HERE, *, friends=False, practice=False, **choices):
        opening = self.service.opening
        return (await opening.start(place, person, Choices(**choices), friends=friends, practice=practice)).table

    async def with_friends(self, *people, place=HERE, **choices):
        table = await self.start(people[0], place, friends=True, **choices)
        for person in people[1:]:
            await self.service.opening.join(press(table, person))
        return (await self.service.opening.deal(press(table, people[0]))).table

    async def move(self, table, move, person=MARA):
        return (await self.service.play.move(press(table, person), move)).table

    async def step(self, table):
        """The person who is to play makes a simple move."""
        now = table.dealt.round
        seat = table.seats[table.people[0] if now.ending else now.turn]
        pressed = press(table, Person(seat.user_id, seat.name))
        if now.ending:
            return (await self.service.play.next_round(pressed)).table
        move = DRAW if DRAW in now.legal else KNOCK if KNOCK in now.legal else now.legal[0]
        return (await self.service.play.move(pressed, move)).table

    async def play_out(self, table):
        while not table.status.closed:
            table = await self.step(table)
        return table

    async def wait(self, seconds):
        """Let time pass with the bot up, and return what its deadlines then did."""
        self.now += seconds
        due = [game_id for game_id, _ in await self.service.deadlines.upcoming()]
        return [update for game_id in due if (update := await self.service.deadlines.fire(game_id))]

    async def current(self, table):
        return (await self.service.play.look(press(table, MARA))).table

    async def board(self, reader=MARA, place=HERE, **page):
        standings = (await self.service.boards.page(place, reader, **page)).standings
        return [(each.rank, each.name, each.banked, each.wins, each.games) for each in standings]

    async def sql(self, statement):
        def run(connection):
            result = connection.execute(text(statement))
            return [tuple(row) for row in result] if result.returns_rows else None

        return await self.database.write(run)


def press(table, person=MARA):
    return Press(person, Place(table.channel_id, table.guild_id), table.id, table.version)


def refused(reason):
    return pytest.raises(RefusedError, match=f"^{reason.name}$")
