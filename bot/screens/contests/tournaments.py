"""A tournament's card in its channel, its result, and the question before it is closed early."""

from collections.abc import Sequence
from dataclasses import replace

from bot.model.contests.standings import ROUNDS, Standings
from bot.screens.contests.standings import (
    OF_TOURNAMENT,
    contest_title,
    leaders_text,
    par_text,
    play_button,
    podium,
    ranked_line,
    standings_button,
    tie_break,
    winner_words,
)
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, ngettext
from bot.screens.options import rule_set
from bot.screens.screen import GOLD, GREY, Button, Screen
from bot.screens.servers.roles import calling
from bot.screens.table.pictures import AvatarLookup, no_avatars
from bot.screens.table.questions import question
from bot.screens.words import lines, paragraphs, sentences, small, when

ASKED = "asked"  # the detail of a Close button that answers the question
_LINES_IN_RESULT = 3


def tournament_screen(standings: Standings, avatars: AvatarLookup = no_avatars, role_id: int | None = None) -> Screen:
    """Show a tournament's card. An open one mentions the players' role if it is given one, but notifies nobody."""
    if standings.closed:
        return _closed_tournament(standings, avatars)
    how = ngettext(
        "Everyone plays the same {n} round, in private. Keep the most chips to win.",
        "Everyone plays the same {n} rounds, in private. Keep the most chips to win.",
        ROUNDS,
    )
    time = f"{when(standings.closes_at)} (<t:{standings.closes_at}:f>)"
    # Translators: {when} reads like "in 2 days (5 March 2027 18:00)".
    closes = _("The tournament closes {when}.", when=time)
    text = paragraphs(lines(how, closes), leaders_text(standings), _counts(standings))
    card = Screen(text, contest_title(standings), None, _open_rows(standings), _tournament_footer(standings), GOLD)
    return replace(calling(card, role_id), calls_role=None)


def weekend_post(standings: Standings, role_id: int | None) -> Screen:
    """Show a weekend tournament's card for the first time, which is the only time that it notifies the role."""
    return calling(tournament_screen(standings), role_id)


def result_post(standings: Standings, called: Sequence[int]) -> Screen:
    """Announce a tournament's close, and notify these winners. The card has the rest, and may be far above."""
    mentions = " ".join(f"<@{user_id}>" for user_id in called)
    text = paragraphs(
        lines(_("The tournament has closed."), _tournament_winners(standings), mentions),
        lines(*map(ranked_line, standings.leaders[:_LINES_IN_RESULT])),
    )
    rows = [[standings_button(ButtonId(Verb.STANDINGS, standings.id, detail=f"{OF_TOURNAMENT}.0.result"))]]
    return Screen(text, contest_title(standings), None, rows, tie_break(), GOLD, calls=tuple(called))


def _open_rows(standings: Standings) -> list[list[Button]]:
    # A weekend's button names its Friday, so that the card is found and still works after the database is restored.
    of_weekend = ButtonId(Verb.ENTER, detail=str(standings.weekend))
    play = play_button(of_weekend if standings.weekend else ButtonId(Verb.ENTER, standings.id))
    # Translators: a button that ends a tournament before its time. At most 34 letters.
    close = [Button(_("Close early"), ButtonId(Verb.CLOSE, standings.id))] if standings.opener else []
    if standings.finished <= len(standings.leaders):
        return [[play, *close]]
    return [row for row in ([play, _standings_button(standings)], close) if row]


def _standings_button(standings: Standings) -> Button:
    return standings_button(ButtonId(Verb.STANDINGS, standings.id, detail=OF_TOURNAMENT))


def _closed_tournament(standings: Standings, avatars: AvatarLookup) -> Screen:
    """Show the card's last state."""
    if not standings.leaders:
        return Screen(_("The tournament has closed, and nobody is ranked."), contest_title(standings), colour=GREY)
    text = paragraphs(
        lines(_("The tournament has closed."), _tournament_winners(standings)),
        leaders_text(standings),
        lines(par_text(standings), _split(standings), small(_counts(standings))),
    )
    rows, footer = [[_standings_button(standings)]], _tournament_footer(standings)
    return Screen(text, contest_title(standings), podium(standings, avatars), rows, footer, GOLD)


def cut_off(unfinished: int) -> str:
    """Warn of the games that closing a tournament would leave unranked, if there are any."""
    if not unfinished:
        return ""
    return ngettext(
        "{n} entrant has not finished, and will not be ranked.",
        "{n} entrants have not finished, and will not be ranked.",
        unfinished,
    )


def close_question(standings: Standings) -> Screen:
    text = sentences(_("Close your tournament now? Nobody else will be able to enter."), cut_off(standings.unfinished))
    # Translators: a button that ends a tournament before its time. At most 34 letters.
    return question(text, _("Close the tournament"), ButtonId(Verb.CLOSE, standings.id, detail=ASKED))


def open_already(link: str) -> Screen:
    """Answer someone who asks for a second tournament. The link leads to a card that has not been posted again."""
    return Screen(lines(_("You have a tournament open here. You can open another when it closes."), link), colour=GREY)


def closed_notice() -> Screen:
    return Screen(_("You have closed your tournament."), colour=GREY)


def _split(standings: Standings) -> str:
    if standings.split is None:
        return ""
    number, losers, entrants = standings.split
    return ngettext(
        "Round {round} made the most difference: {n} of {all} entrants lost chips in it.",
        "Round {round} made the most difference: {n} of {all} entrants lost chips in it.",
        losers,
        round=number,
        all=entrants,
    )


def _counts(standings: Standings) -> str:
    # Translators: how many people have begun a tournament, and how many of them have a result.
    return _("Entered: {entered} · Finished: {finished}", entered=standings.entered, finished=standings.finished)


def _tournament_winners(standings: Standings) -> str:
    winners = standings.tournament_winners
    if not winners.named:
        return _("Only one entrant is ranked, so there is no winner.")
    # Translators: the plural is for winners who tied. {chips} reads like "5 chips" and is never inflected, so put it
    # after a colon or in brackets if need be.
    return ngettext(
        "🏆 The winner is {names}, with {chips}.",
        "🏆 The winners are {names}, with {chips} each.",
        winners.in_all,
        **winner_words(winners),
    )


def _tournament_footer(standings: Standings) -> str:
    return lines(rule_set(standings.rules), tie_break() if standings.leaders else "")
