"""Reading the leaderboards, and deciding the champions."""
