"""The leaderboard."""

from collections.abc import Sequence

from bot.model.boards import BoardLine, Page, Tab
from bot.model.rating import PROVISIONAL_GAMES
from bot.model.views import SeatView, TableView
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, later, ngettext, ordinal
from bot.screens.rating import rating_words
from bot.screens.screen import GOLD, Button, Screen, Style
from bot.screens.titles import whose
from bot.screens.words import as_text, chips, dotted, lines, medal, named, paragraphs

_TABS = {
    Tab.ALL: later("All time"),
    Tab.MONTH: later("This month"),
    Tab.WEEK: later("This week"),
    Tab.RATING: later("Rating"),
}


def board_screen(page: Page, tables: Sequence[TableView] = ()) -> Screen:
    """With the chips at the reader's own tables."""

    def turn(label: str, tab: Tab, number: int, tag: str, *, lit: bool = False) -> Button:
        button_id = ButtonId(Verb.BOARD, detail=f"{tab}.{max(number, 0)}.{tag}")
        return Button(label, button_id, Style.MAIN if lit else Style.PLAIN, not 0 <= number <= page.last)

    rows = [[turn(_(label), tab, 0, "tab", lit=tab is page.tab) for tab, label in _TABS.items()]]
    if page.last:
        rows.append(
            [turn(_("Previous"), page.tab, page.number - 1, "back"), turn(_("Next"), page.tab, page.number + 1, "on")]
        )
    board = lines(*(_line(page.tab, each) for each in page.lines))
    here = [lines(f"**{whose(view)}**", _chips_at(view)) for view in tables]
    about = rating_note() if page.tab is Tab.RATING else _("A winner banks the chips they have left. Dates are UTC.")
    footer = dotted(_("Page {n} of {all}", n=page.number + 1, all=page.last + 1), about)
    return Screen(
        paragraphs(board, _own(page), *here), dotted(_("Leaderboard"), _(_TABS[page.tab])), None, rows, footer, GOLD
    )


def rating_note() -> str:
    return _("A normal bot is rated 100. A rating is provisional for {n} games.", n=PROVISIONAL_GAMES)


def games(n: int) -> str:
    return ngettext("{n} game", "{n} games", n)


def wins(n: int) -> str:
    return ngettext("{n} win", "{n} wins", n)


def _chips_at(view: TableView) -> str:
    def held(seat: SeatView) -> str:
        if not seat.live:
            return _("{name} out", name=named(seat.name))
        return f"{named(seat.name)}\u00a0**{seat.chips}**"

    return _("Chips: {seats}", seats=dotted(*map(held, view.seats)))


def _own(page: Page) -> str:
    own = page.own
    if own is None:
        return _("Finish a ranked game, won or lost, to get on this board: `/thirtyone start`.")
    if not _has_earned_a_place(page.tab, own):
        return f"{as_text(own.name)}: {_totals(page.tab, own)}"
    places = {"name": as_text(own.name), "place": ordinal(own.rank), "all": page.players}
    return _("{name} is **{place}** of {all}: {totals}", totals=_totals(page.tab, own), **places)


def _has_earned_a_place(tab: Tab, standing: BoardLine) -> bool:
    return standing.games >= PROVISIONAL_GAMES if tab is Tab.RATING else standing.banked > 0


def _line(tab: Tab, standing: BoardLine) -> str:
    place = medal(standing.rank) if _has_earned_a_place(tab, standing) else "`–`"
    return f"{place} **{as_text(standing.name)}** · {_totals(tab, standing)}"


def _totals(tab: Tab, standing: BoardLine) -> str:
    if tab is Tab.RATING:
        return dotted(rating_words(standing.rating, standing.games), games(standing.games))
    return dotted(chips(standing.banked), wins(standing.wins), games(standing.games))
