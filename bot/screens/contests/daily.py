"""The daily post, and a shared result. Neither has a card in it."""

from bot.model.contests.daily import DailyPost
from bot.model.contests.standings import CHIPS, Standings
from bot.screens.contests.standings import (
    contest_title,
    daily_title,
    name_of,
    not_listed,
    play_button,
    ranked_line,
    squares,
    tie_break,
    winner_words,
    yesterdays_winners,
)
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, ngettext
from bot.screens.options import rule_set
from bot.screens.screen import GOLD, Button, Screen
from bot.screens.servers import roles
from bot.screens.words import dotted, lines, named, paragraphs, small


def shared_screen(standings: Standings, *, public: bool = True) -> Screen:
    own = standings.own
    assert own
    told = _("**{name}** kept {n} of {all} chips.", name=named(name_of(own)), n=own.score.chips, all=CHIPS)
    hidden = "" if public else _("Only you can see this, because this server allows the game only in other channels.")
    return Screen(
        lines(told, squares(own)),
        contest_title(standings),
        rows=[[_play_daily()]],
        footer=lines(rule_set(standings.rules), hidden),
    )


def daily_post(post: DailyPost) -> Screen:
    """Show a date in a server. Every sentence stays true if Discord refuses a later edit."""
    week = post.last_week
    # Translators: the plural is for champions who tied. {chips} reads like "5 chips" and is never inflected, so put it
    # after a colon or in brackets if need be.
    champions = ngettext(
        "👑 Last week's champion is {names}, with {chips}.",
        "👑 Last week's champions are {names}, with {chips} each.",
        week.in_all,
        **winner_words(week),
    )
    streak = ngettext(
        "🔥 This server has played for {n} day in a row.",
        "🔥 This server has played for {n} days in a row.",
        post.streak,
    )
    played = (lines(ranked_line(each), small(squares(each))) for each in post.leaders)
    text = paragraphs(
        # Translators: the daily post. A deal is the daily deal, a short game. Each person may play it once.
        _("Each day has one deal: the same cards for everyone, and one try."),
        lines(*played, not_listed(post.finished - len(post.leaders))),
        lines(streak if post.streak > 1 else "", yesterdays_winners(post.yesterday), champions if week.named else ""),
    )
    midnight = f"<t:{post.ends_at}:f>"
    # Translators: under the daily post: when the daily deal ends. {when} is a date and a time of day.
    closes = dotted(rule_set(post.rules), _("Closes {when}", when=midnight))
    # The day in the first button's id lets the post be found in the channel.
    buttons = [_play_daily(str(post.day)), *([roles.role_button()] if post.players_role else [])]
    footer = lines(closes, tie_break() if post.leaders else "")
    screen = Screen(text, daily_title(post.day), rows=[buttons], footer=footer, colour=GOLD)
    return roles.calling(screen, post.players_role)


def _play_daily(detail: str = "") -> Button:
    return play_button(ButtonId(Verb.DAILY, detail=detail))
