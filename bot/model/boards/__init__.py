"""Leaderboards, ratings and seasons, and the results that they follow from."""
