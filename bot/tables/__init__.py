"""The service: one table a channel, who may do what there, and one transaction an action."""

from bot.storage.messages import HandMessage
from bot.storage.results import Page, Period, Standing
from bot.storage.rows import UnreadableGameError
from bot.storage.servers import Choices, ServerSettings
from bot.storage.table import Options, Result, Seat, Status, Table
from bot.storage.timing import Shards
from bot.tables.actions import Person, Place, Press, Update
from bot.tables.coach import Advice
from bot.tables.refusals import Reason, RefusedError
from bot.tables.service import Service
from bot.tables.stats import Stats, Tally

__all__ = [
    "Advice",
    "Choices",
    "HandMessage",
    "Options",
    "Page",
    "Period",
    "Person",
    "Place",
    "Press",
    "Reason",
    "RefusedError",
    "Result",
    "Seat",
    "ServerSettings",
    "Service",
    "Shards",
    "Standing",
    "Stats",
    "Status",
    "Table",
    "Tally",
    "UnreadableGameError",
    "Update",
]
