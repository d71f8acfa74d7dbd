"""The commands and buttons of the leaderboards, and the champions' role."""
