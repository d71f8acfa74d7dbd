"""A table on screen, from its lobby to its ending."""
