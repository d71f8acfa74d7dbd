"""The service: load a table, call one of its verbs, commit, try again; and the deadlines."""

from bot.service.service import Service
from bot.service.store import Press, Update
from bot.storage.changes import Change, Subject
from bot.storage.copies import Message, Role, Token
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
