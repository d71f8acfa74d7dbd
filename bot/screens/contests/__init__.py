"""The screens of the daily deal and tournaments."""

from bot.screens.contests.tournaments import tournament_screen

__all__ = ["tournament_screen"]
