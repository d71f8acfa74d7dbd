"""Reading a screen, and pressing its buttons with no Discord and no database."""

import re

from bot.engine import Move
from bot.model.table.combinations import DrawAgain, DrawAndPass
from bot.model.table.viewing import view_of
from bot.screens.ids import Verb
from bot.screens.table.table import table_screen
from tests.support.tables import NOW, play


def as_read(text):
    """Without markup, and with a time as Discord would write it."""
    return re.sub("[*`\ufe0e\u200b]|-# ", "", re.sub("<t:.*?>", "in 45 seconds", text))


def said(table, reader=None):
    return as_read(table_screen(view_of(table, reader)).text)


def press(table, person, button):
    if button.id.verb is Verb.MOVE:
        play(table, *map(str, map(Move.parse, button.id.detail.split("."))))
    elif button.id.verb is Verb.NEXT_ROUND:
        table.next_round(person, NOW)
    else:
        table.move(person, {Verb.DRAW_AGAIN: DrawAgain(), Verb.DRAW_AND_PASS: DrawAndPass()}[button.id.verb], NOW)
