"""A rating in words."""

from bot.model.boards.rating import PROVISIONAL_GAMES
from bot.screens.language import _


def rating_words(rating: int, games: int) -> str:
    """Name a rating, and say if too few games are behind it."""
    if games < PROVISIONAL_GAMES:
        # Translators: a player's skill as a number, after too few games to be sure. It is part of a list of facts.
        return _("provisional rating **{rating}**", rating=rating)
    # Translators: a player's skill as a number. It is part of a list of facts.
    return _("rating **{rating}**", rating=rating)
