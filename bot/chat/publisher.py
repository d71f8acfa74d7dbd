"""The publisher's former place, for importers that have yet to move."""

from bot.chat.publishing import Publisher

__all__ = ["Publisher"]
