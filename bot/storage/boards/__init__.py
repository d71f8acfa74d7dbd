"""Stored results, leaderboards and champions."""
