"""People at a game: tables, contests, and what one reader may see of them. Pure: time and secrets are arguments."""
