"""The parts of the service, on one database and one clock."""

from bot.storage.database import Database
from bot.storage.timing import Shards
from bot.tables.boards import Boards
from bot.tables.coach import Coach
from bot.tables.deadlines import Deadlines
from bot.tables.dealer import Clock, Dealer
from bot.tables.leaving import Leaving
from bot.tables.messages import Messages
from bot.tables.opening import Opening
from bot.tables.options import Servers
from bot.tables.play import Play


class Service:
    def __init__(self, database: Database, clock: Clock, shards: Shards = Shards()) -> None:  # noqa: B008
        dealer = Dealer(database, clock)
        self.clock = clock
        self.shards = shards
        self.servers = Servers(database)
        self.opening = Opening(dealer, self.servers, shards)
        self.play = Play(dealer)
        self.leaving = Leaving(dealer)
        self.deadlines = Deadlines(dealer, shards)
        self.boards = Boards(dealer)
        self.coach = Coach(dealer)
        self.messages = Messages(dealer)
