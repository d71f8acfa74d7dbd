"""The hall of fame, the announcement of a month's champions, and what the bot lacks for their role."""

from collections.abc import Sequence

from bot.model.boards.pages import Tab
from bot.model.boards.seasons import TITLES, Champion, HallPage, RoleTrouble, Season
from bot.model.names import namesakes
from bot.model.table.views import Name
from bot.screens.boards.board import hall_button, tab_rows
from bot.screens.ids import Verb
from bot.screens.language import _, later, listed, month_name, ngettext
from bot.screens.pages import page_buttons, page_number
from bot.screens.screen import GOLD, Screen
from bot.screens.servers.roles import hindered
from bot.screens.words import chips, dotted, lines, named, paragraphs

_NAMES_IN_HALL, _NAMES_ANNOUNCED = 5, 20  # of tied champions; more would not fit one message
_CANNOT_GIVE = later("I can't give the champions the role {role}.")
_CANNOT_TAKE = later("I can't take the role {role} back from former champions.")


def hall_screen(page: HallPage) -> Screen:
    alike = _namesakes(page.seasons)
    months = [lines(f"**{month_name(season.month)}**", *_titles(season, alike)) for season in page.seasons]
    text = paragraphs(*months) or _(
        "No champions yet. To become one, lead the month's leaderboard when the month ends."
    )
    rows = [*tab_rows(None), *page_buttons(Verb.HALL_OF_FAME, "", page.number, page.last)]
    legend = lines(
        # Translators: explains an emoji in the hall of fame.
        _("👑 Most chips banked in the month"),
        # Translators: explains an emoji in the hall of fame.
        _("📅 Most chips kept in the month's daily deals"),
    )
    footer = lines(page_number(page.number, page.last), legend)
    # Translators: the title of the list of each month's champions.
    return Screen(text, _("Hall of fame"), rows=rows, footer=footer, colour=GOLD)


def champions_post(season: Season, trouble: RoleTrouble | None) -> Screen:
    """Announce a month's champions. The button's id names the month, so that the post can be found again."""
    told = [_feat(title, holders, _namesakes([season])) for title in TITLES if (holders := season.holders(title))]
    # Translators: the title of an announcement. {month} reads like "January 2027". The plural is for several people.
    title = ngettext("Champion · {month}", "Champions · {month}", _people(season), month=month_name(season.month))
    rows = [[hall_button(str(season.number))]]
    return Screen(lines(*told), title, rows=rows, footer=role_trouble(trouble) if trouble else "", colour=GOLD)


def role_trouble(trouble: RoleTrouble) -> str:
    """Say what the bot cannot do with the champions' role, and what it lacks."""
    return hindered(_CANNOT_TAKE if trouble.taking else _CANNOT_GIVE, trouble.role_id, trouble.obstacle)


def _people(season: Season) -> int:
    return len({champion.user_id for champion in season.champions})


def _namesakes(seasons: Sequence[Season]) -> set[int]:
    return namesakes({champion.user_id: champion.name for season in seasons for champion in season.champions})


def _titles(season: Season, alike: set[int]) -> list[str]:
    return [
        f"{'📅' if title is Tab.DAILY else '👑'} "
        + dotted(_names(holders, alike, _NAMES_IN_HALL), chips(holders[0].chips))
        for title in TITLES
        if (holders := season.holders(title))
    ]


def _feat(title: Tab, holders: Sequence[Champion], alike: set[int]) -> str:
    places = {"names": _names(holders, alike, _NAMES_ANNOUNCED), "chips": chips(holders[0].chips)}
    if title is Tab.DAILY:
        # Translators: the plural is for champions who tied. {chips} reads like "5 chips" and is never inflected, so put
        # it after a colon or in brackets if need be.
        return ngettext(
            "📅 {names} won the month's daily deals with {chips}.",
            "📅 {names} shared first place in the month's daily deals with {chips} each.",
            len(holders),
            **places,
        )
    # Translators: the plural is for champions who tied. {chips} reads like "5 chips" and is never inflected, so put it
    # after a colon or in brackets if need be.
    return ngettext(
        "👑 {names} topped the leaderboard with {chips}.",
        "👑 {names} shared the top of the leaderboard with {chips} each.",
        len(holders),
        **places,
    )


def _names(holders: Sequence[Champion], alike: set[int], at_most: int) -> str:
    names = [f"**{named(Name(each.name, each.username, each.user_id in alike))}**" for each in holders[:at_most]]
    if more := len(holders) - len(names):
        # Translators: ends a list of names, as in "Mara, Jo and 3 others".
        names.append(ngettext("{n} other", "{n} others", more))
    return listed(names)
