"""Reading a screen, and pressing its buttons with no Discord and no database."""

import re

from bot.engine import Move
from bot.model.table.rounds import DrawAgain
from bot.model.table.viewing import view_of
from bot.screens.ids import Verb
from bot.screens.table.instant import instant_table
from bot.screens.table.table import table_screen
from bot.screens.words import lines
from tests.support.tables import NOW, play


def as_read(text):
    """Without markup, and with a time as Discord would write it."""
    return re.sub("[*`\ufe0e\u200b]|-# ", "", re.sub("<t:.*?>", "in 45 seconds", text))


def whole_text(screen, *, pictures=True):
    """The text of a screen's message, for a reader who has pictures on or off."""
    picture = screen.picture
    return lines((picture.caption if pictures else picture.instead) if picture else "", screen.text)


def said(table, reader=None):
    """What a table says below its cards."""
    view = view_of(table, reader)
    text = table_screen(view).text
    return as_read(text.removeprefix(f"{instant_table(view)}\n") if view.round else text)


def press(table, person, button):
    if button.id.verb is Verb.MOVE:
        play(table, *map(str, map(Move.parse, button.id.detail.split("."))))
    elif button.id.verb is Verb.NEXT_ROUND:
        table.next_round(person, NOW)
    else:
        table.move(person, DrawAgain(), NOW)
