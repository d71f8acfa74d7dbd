"""The service: it loads a table or a contest, acts on it, commits, and tries again after a conflict."""

from bot.service.boards import Boards, Seasons
from bot.service.contests.contests import Contests
from bot.service.contests.daily import DailyDeals
from bot.service.contests.tournaments import Tournaments
from bot.service.copies import Copies
from bot.service.housekeeping import Housekeeping
from bot.service.people import People
from bot.service.posts import Posts
from bot.service.servers import ModerationService, Servers
from bot.service.store import Clock, Press, TableStore, Update
from bot.service.table.coach import Coach
from bot.service.table.deadlines import Deadlines
from bot.service.table.leaving import LeavingService
from bot.service.table.opening import OpeningService
from bot.service.table.play import PlayService
from bot.service.table.records import Records
from bot.storage.changes import Change, Subject
from bot.storage.copies import Message, Role, Token
from bot.storage.database.connections import Database
from bot.storage.shards import Shards
from bot.storage.table.rows import UnreadableGameError

__all__ = [
    "Change",
    "Message",
    "Press",
    "Role",
    "Service",
    "Shards",
    "Subject",
    "Token",
    "UnreadableGameError",
    "Update",
]


class Service:
    """The parts of the service, on one database and one clock."""

    def __init__(self, database: Database, clock: Clock, shards: Shards = Shards()) -> None:  # noqa: B008
        self.clock = clock
        self.shards = shards
        self.store = store = TableStore(database, clock)
        self.servers = Servers(database, clock)
        self.moderation = ModerationService(database)
        self.people = People(store)
        self.housekeeping = Housekeeping(store, shards)
        self.opening = OpeningService(store, self.servers, self.people)
        self.play = PlayService(store)
        self.leaving = LeavingService(store, self.people, self.housekeeping)
        self.contests = Contests(store, self.servers, self.people, shards)
        self.posts = Posts(database, clock)
        self.daily = DailyDeals(store, self.servers, self.contests, shards)
        self.tournaments = Tournaments(store, self.servers, self.contests, shards)
        self.deadlines = Deadlines(store, shards)
        self.boards = Boards(store)
        self.seasons = Seasons(store, shards)
        self.records = Records(store)
        self.coach = Coach(store)
        self.copies = Copies(database, shards)
