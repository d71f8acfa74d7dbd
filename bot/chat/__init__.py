"""Everything Discord: the client, commands and buttons, answering and publishing."""

from bot.chat.client import ThirtyOneBot
from bot.chat.clock import discord_clock

__all__ = ["ThirtyOneBot", "discord_clock"]
