"""The leaderboards."""

from collections.abc import Sequence

from bot.model.boards.pages import PERIODS, BoardLine, Page, Tab
from bot.model.boards.rating import PROVISIONAL_GAMES
from bot.model.names import namesakes
from bot.model.table.views import Name, SeatView, TableView
from bot.screens.contests.standings import tie_break
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, later, ngettext, number, ordinal
from bot.screens.pages import page_buttons, page_number
from bot.screens.screen import GOLD, Button, Screen, Style
from bot.screens.words import dotted, lines, medal, named, paragraphs, sentences, whose

_LABELS = {
    # Translators: a button, one of three in a row on a phone: the leaderboard of all games ever played. Keep it short.
    Tab.ALL: later("Overall"),
    # Translators: a button, one of three in a row on a phone: this month's leaderboard. Keep it short.
    Tab.MONTH: later("Month"),
    # Translators: a button, one of three in a row on a phone: this week's leaderboard. Keep it short.
    Tab.WEEK: later("Week"),
    # Translators: a button: the leaderboard of players' skill. At most 34 letters.
    Tab.RATING: later("Rating"),
    # Translators: a button: the leaderboard of the daily deal. At most 34 letters.
    Tab.DAILY: later("Daily deal"),
}
_TITLES = {
    # Translators: the title of a leaderboard. A winner's chips are added to a total: no real bank is meant.
    Tab.ALL: later("Chips banked overall"),
    # Translators: the title of a leaderboard.
    Tab.MONTH: later("Chips banked this month"),
    # Translators: the title of a leaderboard.
    Tab.WEEK: later("Chips banked this week"),
    # Translators: the title of the leaderboard of players' skill, as a number.
    Tab.RATING: later("Ratings"),
    # Translators: the title of a leaderboard.
    Tab.DAILY: later("Daily deal chips this month"),
}


def board_screen(page: Page, tables: Sequence[TableView] = ()) -> Screen:
    """Show a page of a board, the reader's own place, and the chips at the given tables."""
    board = lines(*(_line(page, each) for each in page.lines))
    here = [lines(f"**{whose(view)}**", dotted(*map(_held, view.seats))) for view in tables]
    rows = [*tab_rows(page.tab), *page_buttons(Verb.BOARD, f"{page.tab}.", page.number, page.last)]
    footer = lines(page_number(page.number, page.last), _what_counts(page))
    return Screen(paragraphs(board, _own(page), *here), _(_TITLES[page.tab]), None, rows, footer, GOLD)


def tab_rows(shown: Tab | None) -> list[list[Button]]:
    """Lay out a button for each board, in rows that fit a phone. With no tab shown, the hall of fame's is lit."""

    def button(tab: Tab) -> Button:
        return Button(_(_LABELS[tab]), ButtonId(Verb.BOARD, detail=f"{tab}.0.tab"), _lit(tab is shown))

    hall = hall_button("tab")._replace(style=_lit(shown is None))
    return [list(map(button, PERIODS)), [button(Tab.RATING), button(Tab.DAILY)], [hall]]


def hall_button(tag: str) -> Button:
    # Translators: a button, and a title: the list of each month's champions. At most 34 letters.
    return Button(_("Hall of fame"), ButtonId(Verb.HALL_OF_FAME, detail=f"0.{tag}"))


def games(n: int) -> str:
    # Translators: beside a player on a leaderboard: whole games of cards, each of many rounds.
    return ngettext("{n} game", "{n} games", n)


def wins(n: int) -> str:
    # Translators: beside a player on a leaderboard: games won.
    return ngettext("{n} win", "{n} wins", n)


def _lit(lit: bool) -> Style:
    return Style.MAIN if lit else Style.PLAIN


def _what_counts(page: Page) -> str:
    if page.tab is Tab.DAILY:
        return lines(_("The chips kept in each daily deal add up."), tie_break() if page.lines else "")
    counted = _("Ranked games only, not daily deals or tournaments.")
    if page.tab is Tab.RATING:
        placed = ngettext("You get a place after {n} game.", "You get a place after {n} games.", PROVISIONAL_GAMES)
        return lines(sentences(_("A normal bot is rated 100."), placed), counted)
    return lines(_("A winner banks the chips they have left."), counted)


def _held(seat: SeatView) -> str:
    if not seat.live:
        # Translators: in a list of each player's chips: the player {name} has been knocked out of the game.
        return _("{name} is out", name=named(seat.name))
    return f"{named(seat.name)}\u00a0**{seat.chips}**"


def _own(page: Page) -> str:
    own = page.own
    if own is None and page.tab is Tab.DAILY:
        return _("Finish a daily deal to get on this leaderboard: `/thirtyone daily`.")
    if own is None:
        return _("Finish a ranked game, won or lost, to get on this leaderboard: `/thirtyone start`.")
    name = _named(page, own)
    if not page.tab.places(own):
        # Translators: the player is on the leaderboard, but has no win or too few games to be given a rank.
        told = _("{name} has no place yet", name=name)
    else:
        # Translators: {place} reads like "3rd", and {all} is a number of players.
        told = _("{name} is **{place}** of {all}", name=name, place=ordinal(own.rank), all=page.players)
    played = games(own.games) if page.tab in PERIODS else ""  # the other tabs' lines have it
    return lines("" if own in page.lines else _line(page, own), dotted(told, played))


def _named(page: Page, line: BoardLine) -> str:
    """Give a line's name, with the username if someone else on the page has that name too."""
    alike = namesakes({each.user_id: each.name for each in (*page.lines, page.own) if each})
    return named(Name(line.name, line.username, line.user_id in alike))


def _line(page: Page, line: BoardLine) -> str:
    """Give a place, a name and two figures, which is all that fits a phone. The title says what the first figure is."""
    tab = page.tab
    place = medal(line.rank) if tab.places(line) else "`–`"
    if tab is Tab.RATING:
        figure, beside = line.rating, games(line.games)
    elif tab is Tab.DAILY:
        # Translators: the number of daily deals that a player has finished.
        figure, beside = line.banked, ngettext("{n} day", "{n} days", line.games)
    else:
        figure, beside = line.banked, wins(line.wins)
    in_brackets = f"\u00a0({number(line.taken)})" if tab is Tab.DAILY else ""
    return f"{place} {dotted(_named(page, line), f'**{number(figure)}**{in_brackets}', beside)}"
