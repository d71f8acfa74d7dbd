"""The commands and buttons of a table."""
