"""The card game Thirty-One as a Discord bot."""

__version__ = "2.0.0"
