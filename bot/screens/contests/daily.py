"""The daily post, and a shared result. Neither has a card in it."""

from bot.model.contests.standings import CHIPS, DailyNews, Standings
from bot.screens.contests.standings import (
    contest_title,
    daily_title,
    name_of,
    play_button,
    squares,
    winner_words,
    yesterdays_winners,
)
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, ngettext
from bot.screens.screen import GOLD, Button, Screen
from bot.screens.words import lines, named, paragraphs


def shared_screen(standings: Standings, *, public: bool = True) -> Screen:
    own = standings.own
    assert own
    told = _("**{name}** kept {n} of {all} chips.", name=named(name_of(own)), n=own.score.chips, all=CHIPS)
    hidden = "" if public else _("Only you can see this, because this server keeps the game to other channels.")
    return Screen(lines(told, squares(own)), contest_title(standings), rows=_play_daily(), footer=hidden)


def daily_post(day: int, news: DailyNews) -> Screen:
    """A day's post."""
    week = news.last_week
    champions = ngettext(
        "👑 Last week's champion is {names}, with {chips}.",
        "👑 Last week's champions are {names}, with {chips} each.",
        week.in_all,
        **winner_words(week),
    )
    text = paragraphs(
        lines(yesterdays_winners(news.yesterday), champions if week.named else ""),
        _("Play today's deal: the same cards for everyone, and one try."),
    )
    # The day in the button's id lets the post be recognised in the channel.
    return Screen(text, daily_title(day), rows=_play_daily(str(day)), colour=GOLD)


def _play_daily(detail: str = "") -> list[list[Button]]:
    return [[play_button(ButtonId(Verb.DAILY, detail=detail))]]
