"""A table: its people, seats, rounds and clock, and what one reader may see of it."""
