"""What a table is called."""

from bot.model.table.views import TableView
from bot.screens.language import _
from bot.screens.words import briefly


def whose(view: TableView) -> str:
    if view.entry:
        return _("Daily deal") if view.entry.day else _("Tournament")
    owner = next((seat.owner for seat in view.seats if seat.owner.bot is None and not seat.left), None)
    if owner:
        # Translators: a card table. It shares one line of a phone with the round's number.
        return _("{name}'s table", name=briefly(owner))
    # Translators: the name of the card game.
    return _("Thirty-One")
