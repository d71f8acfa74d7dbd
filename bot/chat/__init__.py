"""Everything Discord: the client, commands, buttons, layouts and the words that people read."""

from bot.chat.client import ThirtyOneBot, discord_clock

__all__ = ["ThirtyOneBot", "discord_clock"]
