"""The card game Thirty-One as a Discord bot."""

__version__ = "1.1.0"
