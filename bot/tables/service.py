"""The parts of the service, on one database and one clock."""

from bot.storage.database import Database
from bot.storage.shards import Shards
from bot.tables.boards import Boards
from bot.tables.coach import Coach
from bot.tables.contests import Contests
from bot.tables.copies import Copies
from bot.tables.deadlines import Deadlines
from bot.tables.housekeeping import Housekeeping
from bot.tables.leaving import Leaving
from bot.tables.opening import Opening
from bot.tables.people import People
from bot.tables.play import Play
from bot.tables.records import Records
from bot.tables.seasons import Seasons
from bot.tables.servers import Servers
from bot.tables.store import Clock, TableStore


class Service:
    def __init__(self, database: Database, clock: Clock, shards: Shards = Shards()) -> None:  # noqa: B008
        self.clock = clock
        self.shards = shards
        self.store = store = TableStore(database, clock)
        self.servers = Servers(database)
        self.people = People(store)
        self.housekeeping = Housekeeping(store, shards)
        self.opening = Opening(store, self.servers, self.people)
        self.play = Play(store)
        self.leaving = Leaving(store, self.people, self.housekeeping)
        self.contests = Contests(store, self.servers, self.people, shards)
        self.deadlines = Deadlines(store, shards)
        self.boards = Boards(store)
        self.seasons = Seasons(store, shards)
        self.records = Records(store)
        self.coach = Coach(store)
        self.copies = Copies(database)
