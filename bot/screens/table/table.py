"""A table's message, public or private.

While a game is played, its text has a fixed number of lines, so that the buttons below never move: the picture or the
instant table with the reader's hand, what has just happened, what is asked or who lost, with friends the clock, and two
lines of small print.
"""

from bot.engine import RULE_SETS, Level, Move
from bot.model.contests.standings import CHIPS, ROUNDS
from bot.model.table.seats import Unranked
from bot.model.table.views import Phase, TableView
from bot.screens.contests.standings import contest_ending
from bot.screens.language import _, ngettext
from bot.screens.options import options_line
from bot.screens.screen import GREY, Screen
from bot.screens.table import ending, pictures, round_text, verdict
from bot.screens.table.controls import other_games, rows_at_the_end, rows_in_play
from bot.screens.table.instant import instant_table
from bot.screens.table.lobby import lobby_screen, tally_line
from bot.screens.table.pictures import AvatarLookup, no_avatars
from bot.screens.table.remarks import remark
from bot.screens.table.turns import turn_screens
from bot.screens.table.turns.common import Note
from bot.screens.words import BLANK, dotted, lines, paragraphs, small, when, whose

_LINES_OF_NOTES = 2


def table_screen(view: TableView, avatars: AvatarLookup = no_avatars, picked: Move | None = None) -> Screen:
    """Draw a table for its reader. With friends it has no picture before the podium, so that no move is an upload.

    `picked` is a swap with the middle that the reader has tapped, and that a second tap completes.
    """
    if view.phase is Phase.LOBBY:
        return lobby_screen(view)
    if view.phase in (Phase.FINISHED, Phase.BROKEN_OFF):
        return _ending(view, avatars)
    text, picture = _words(view, picked), None
    if view.options.friends:
        text = lines(instant_table(view), text)
    else:
        picture = pictures.showdown(view, avatars) if view.dealt.ending else pictures.in_play(view, avatars, picked)
    rows, row_names = rows_in_play(view, picked), turn_screens(view.rules).row_names(view)
    return Screen(text, _title(view), picture, rows, _footer(view), colour=None, row_names=row_names)


def _words(view: TableView, picked: Move | None) -> str:
    if view.dealt.ending:
        told = [verdict.cause(view), verdict.loss(view)]
        notes = [*verdict.reasons(view), *round_text.about_people(view), (remark(view),)]
    else:
        told, notes = [round_text.latest(view), round_text.what_now(view, picked)], round_text.about_people(view)
        if view.own and view.legal and not picked:
            notes += [_contest_note(view), turn_screens(view.rules).tip(view)]
    if view.options.friends:
        told.append(round_text.clock(view) or BLANK)
    return lines(*told, _small_print([round_text.own_absence(view), *notes]))


def _small_print(notes: list[Note]) -> str:
    """The first notes that fit, and a blank for each line that they leave."""
    shown: list[str] = []
    for note in notes:
        if note and all(note) and len(shown) + len(note) <= _LINES_OF_NOTES:
            shown += note
    return small(lines(*shown, *[BLANK] * (_LINES_OF_NOTES - len(shown))))


def _contest_note(view: TableView) -> Note:
    if not (view.entry and view.entry.decks and view.dealt.number == 1) or view.reader in view.dealt.moved:
        return ()
    keep = ngettext("Play well and keep your {n} chip.", "Play well and keep all {n} chips.", CHIPS)
    return _("The decks are chosen to reward skill."), keep


def _ending(view: TableView, avatars: AvatarLookup) -> Screen:
    # Translators: the heading of a game that has ended.
    over = _("Game over")
    # Translators: the heading of a table that was closed before any card was dealt.
    title, rows = dotted(whose(view), over if view.round else _("Closed")), rows_at_the_end(view)
    if view.entry:
        return contest_ending(view, title, rows, avatars)
    if view.phase is Phase.BROKEN_OFF:
        why = ending.broken_off(view)
        return Screen(paragraphs(why, ending.standings(view)), title, None, rows, colour=GREY, menus=other_games(view))
    result = ending.result(view)
    without_podium = paragraphs(result, ending.placings(view))
    picture = pictures.podium(view, avatars)._replace(caption=f"{result}\n", instead=f"{without_podium}\n")
    text = paragraphs(ending.moments(view), lines(ending.standings(view), tally_line(view)))
    return Screen(text, title, picture, rows, _footer(view), menus=other_games(view))


def _title(view: TableView) -> str:
    number = view.dealt.number
    # Translators: in a table's title, which must fit one line of a phone. A contest has {all} rounds.
    progress = _("Round {n} of {all}", n=number, all=ROUNDS) if view.entry else _("Round {n}", n=number)
    return dotted(whose(view), progress)


def _footer(view: TableView) -> str:
    """What is unusual about this game. A solo game at its rule set's defaults has no footer."""
    if view.entry:
        # Translators: under a contest's table: when the contest ends. {when} reads like "in 5 minutes".
        return _("Closes {when}", when=when(view.entry.closes_at))
    options = view.options
    is_usual = view.rules == RULE_SETS[view.rules.name] and options.bots is Level.NORMAL and options.ranked
    is_usual = is_usual and not options.friends
    return lines("" if is_usual else options_line(options, view.rules, clocked=not view.alone), _unranked(view))


def _unranked(view: TableView) -> str:
    match view.unranked:
        case Unranked.TOO_MANY_GAMES:
            links = " ".join(
                f"https://discord.com/channels/{game.guild_id}/{game.channel_id}/{game.message_id}"
                if game.message_id
                else f"<#{game.channel_id}>"
                for game in view.open_games
            )
            return _("Unranked, since you have other ranked games open: {links}", links=links)
        case Unranked.BARRED:
            return _("Unranked, by a moderator's decision")
        case Unranked.JOINED_LATE:
            return _("Unranked for you, since you joined late")
    return ""
