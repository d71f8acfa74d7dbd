"""The commands, buttons and posts of the daily deal and tournaments."""
