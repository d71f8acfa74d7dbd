"""A tournament's card in its channel, and the question before it is closed early."""

from bot.model.contests.standings import ROUNDS, Standings
from bot.screens.contests.standings import (
    OF_TOURNAMENT,
    contest_title,
    leaders_text,
    par_text,
    play_button,
    podium,
    standings_button,
    tie_break,
    winner_words,
)
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, ngettext
from bot.screens.options import rule_set
from bot.screens.screen import GOLD, GREY, Button, Screen
from bot.screens.table.pictures import AvatarLookup, no_avatars
from bot.screens.table.questions import question
from bot.screens.words import lines, paragraphs, sentences, small, when

ASKED = "asked"  # the detail of a Close button that answers the question


def tournament_screen(standings: Standings, avatars: AvatarLookup = no_avatars) -> Screen:
    """A tournament's card in its channel."""
    if standings.closed:
        return _closed_tournament(standings, avatars)
    how = ngettext(
        "Everyone plays the same {n} round, privately and at once. Keep the most chips to win.",
        "Everyone plays the same {n} rounds, privately and at once. Keep the most chips to win.",
        ROUNDS,
    )
    closes = _("The tournament closes {when}.", when=when(standings.closes_at))
    text = paragraphs(lines(how, closes), leaders_text(standings), _counts(standings))
    play = play_button(ButtonId(Verb.ENTER, standings.id))
    # Translators: a button that ends a tournament before its time.
    close = Button(_("Close early"), ButtonId(Verb.CLOSE, standings.id))
    return Screen(
        text, contest_title(standings), rows=[[play, close]], footer=_tournament_footer(standings), colour=GOLD
    )


def _closed_tournament(standings: Standings, avatars: AvatarLookup) -> Screen:
    """A tournament's result. It is both the card's last state and the message that announces the close."""
    if not standings.leaders:
        return Screen(_("The tournament has closed, and nobody is ranked."), contest_title(standings), colour=GREY)
    text = paragraphs(
        lines(_("The tournament has closed."), _tournament_winners(standings)),
        leaders_text(standings),
        lines(par_text(standings), _split(standings), small(_counts(standings))),
    )
    own_place = standings_button(ButtonId(Verb.STANDINGS, standings.id, 0, OF_TOURNAMENT))
    footer = _tournament_footer(standings)
    return Screen(text, contest_title(standings), podium(standings, avatars), [[own_place]], footer, GOLD)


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
    # Translators: a button that ends a tournament before its time.
    return question(text, _("Close the tournament"), ButtonId(Verb.CLOSE, standings.id, detail=ASKED))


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
    return ngettext(
        "🏆 The winner is {names}, with {chips}.",
        "🏆 The winners are {names}, with {chips} each.",
        winners.in_all,
        **winner_words(winners),
    )


def _tournament_footer(standings: Standings) -> str:
    return lines(rule_set(standings.rules), tie_break() if standings.leaders else "")
