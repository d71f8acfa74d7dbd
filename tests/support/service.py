"""People at the service's tables, on a clock that the test moves."""

from sqlalchemy import text

from bot.model.people import Venue
from bot.service import Press, Service, Shards
from tests.support.tables import AT_ONCE, HERE, MARA, NOW, simple_move, to_move


class Club:
    def __init__(self, database):
        self.database = database
        self.now = NOW
        self.service = self.process()

    def process(self, shards=None):
        return Service(self.database, lambda: self.now, shards or Shards())

    async def start(self, person=MARA, venue=HERE, **choices):
        return (await self.service.opening.start(venue, person, choices)).table

    async def with_friends(self, *people, venue=HERE, **choices):
        table = await self.start(people[0], venue, friends=True, **AT_ONCE | choices)
        for person in people[1:]:
            await self.service.opening.join(press(table, person))
        return (await self.service.opening.deal(press(table, people[0]))).table

    async def move(self, table, move, person=MARA):
        return (await self.service.play.move(press(table, person), move)).table

    async def step(self, table):
        """The person who is to play makes a simple move."""
        if table.dealt.round.ending:
            return (await self.service.play.next_round(press(table, to_move(table)))).table
        return await self.move(table, simple_move(table), to_move(table))

    async def play_out(self, table):
        while not table.status.closed:
            table = await self.step(table)
        return table

    async def wait(self, seconds):
        """Let time pass with the bot up, and return what its deadlines then did."""
        self.now += seconds
        deadlines = self.service.deadlines
        return [update for game_id, _ in await deadlines.upcoming() if (update := await deadlines.fire(game_id))]

    async def current(self, table):
        return await self.service.store.find(table.id)

    async def board(self, reader=MARA, venue=HERE, **page):
        standings = (await self.service.boards.page(venue, reader, **page)).lines
        return [(each.rank, each.name, each.banked, each.wins, each.games) for each in standings]

    async def record(self, table, person=MARA):
        return (await self.service.records.proof(press(table, person))).record

    async def forget(self, person):
        await self.service.leaving.erase(person.id)

    async def sql(self, statement):
        def run(connection):
            result = connection.execute(text(statement))
            return [tuple(row) for row in result] if result.returns_rows else None

        return await self.database.write(run)


def press(table, person=MARA):
    return Press(person, Venue(table.channel_id, table.guild_id), table.id, table.version)
