"""The screen that a message should show."""

from bot.chat.avatars import Avatars
from bot.chat.publishing.facts import State, is_followed_by
from bot.chat.publishing.message import Fate, Message
from bot.model.contests.standings import Standings
from bot.model.table.viewing import view_of
from bot.screens import notices
from bot.screens.contests import tournament_screen
from bot.screens.language import speaking
from bot.screens.screen import Screen
from bot.screens.table.table import table_screen
from bot.service import Copy, Role


def screen_of(state: State, copy: Copy, avatars: Avatars, guild_id: int | None) -> Screen:
    """The state as the reader of a copy may see it, in the copy's language."""
    with speaking(copy.language):
        if isinstance(state, Standings):
            return tournament_screen(state, avatars.seen_in(guild_id))
        if copy.role is Role.PRIVATE and not is_followed_by(state, copy.user_id):
            return notices.notice(notices.LEFT)
        return table_screen(view_of(state, copy.user_id or None), avatars.seen_in(guild_id))


def farewell_of(message: Message) -> Screen:
    """What a message is left saying when it is retired."""
    with speaking(message.copy.language):
        if message.copy.role is Role.QUESTION:
            return notices.notice(notices.OVERTAKEN)
        return notices.notice(notices.LEFT if message.fate is Fate.READER_LEFT else notices.RETIRED)
