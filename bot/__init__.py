"""The card game Thirty-One as a Discord bot."""
