"""Stored games and their deadlines."""
