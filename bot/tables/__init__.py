"""The service: load a table, call one of its verbs, commit, try again; and the deadlines."""

from bot.storage.copies import Copy, Role, Subject
from bot.storage.rows import UnreadableGameError
from bot.storage.shards import Shards
from bot.tables.service import Service
from bot.tables.store import Press, Update

__all__ = ["Copy", "Press", "Role", "Service", "Shards", "Subject", "UnreadableGameError", "Update"]
