"""Leaderboards, stats and the hall of fame on screen."""
