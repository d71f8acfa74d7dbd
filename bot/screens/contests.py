"""The daily deal and tournaments: standings, results, and the lines that are shared. None has a card in it."""

from collections.abc import Sequence

from bot.model.standings import CHIPS, ROUNDS, DailyNews, Finisher, Standings
from bot.model.views import Name, TableView
from bot.screens import pictures
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, day_name, listed, ngettext, ordinal
from bot.screens.options import rule_set
from bot.screens.pictures import AvatarLookup, no_avatars
from bot.screens.screen import GOLD, Button, Screen, Style
from bot.screens.words import as_text, chips, dotted, lines, medal, paragraphs, small, when

_SQUARES = "🟩🟨🟥"  # by the chips lost in a round


def own_result(standings: Standings | None, kept: int) -> str:
    told = _("🏁 **You kept {n} of {all} chips.**", n=kept, all=CHIPS)
    if standings is None or standings.own is None:
        return lines(told, _("The contest closed before you finished, so this game is not ranked."))
    own = standings.own
    places = {"place": ordinal(own.place), "all": standings.finished}
    if standings.day is None:
        place = _("You finished **{place}** of {all}.", **places) if standings.closed else _so_far(**places)
        return lines(told, _squares(own), _par(standings), place)
    return lines(
        told,
        _squares(own),
        _par(standings),
        _so_far(**places),
        ngettext("🔥 Your streak is {n} day.", "🔥 Your streak is {n} days.", standings.streak),
        _("The next deal comes {when}.", when=when(standings.closes_at)),
    )


def result_buttons(view: TableView) -> list[Button]:
    """What an entrant can do once their own game is over."""
    if not (view.standings and view.standings.day and view.standings.own):
        return []
    return [
        Button(_("Share"), ButtonId(Verb.SHARE, view.id, view.version), Style.GOOD),
        Button(_("Standings"), ButtonId(Verb.DAILY, view.id, view.version)),
    ]


def daily_screen(game_id: int, standings: Standings, news: DailyNews) -> Screen:
    """For someone who has played today."""
    text = paragraphs(
        own_result(standings, standings.own.score.chips if standings.own else 0),
        _section(_("Today"), standings.leaders),
        _winners(news),
        _section(_("This week"), news.week[:5]),
    )
    share = Button(_("Share"), ButtonId(Verb.SHARE, game_id), Style.GOOD)
    return Screen(text, _daily_title(standings.day or 0), rows=[[share]], footer=_ties(), colour=GOLD)


def shared_screen(standings: Standings) -> Screen:
    own = standings.own
    assert own
    told = _("**{name}** kept {n} of {all} chips.", name=as_text(own.name), n=own.score.chips, all=CHIPS)
    return Screen(lines(told, _squares(own), _par(standings)), _daily_title(standings.day or 0), rows=_play_daily())


def daily_post(day: int, news: DailyNews) -> Screen:
    champions = _("👑 Last week's champion: {names}", names=_with_chips(news.week)) if news.week else ""
    text = paragraphs(
        lines(_winners(news), champions), _("Today's deal is ready: the same cards for everyone, and one try.")
    )
    return Screen(text, _daily_title(day), rows=_play_daily(), colour=GOLD)


def tournament_screen(standings: Standings, avatars: AvatarLookup = no_avatars) -> Screen:
    title = _("{name}'s tournament", name=as_text(standings.opener))
    shuffle = _("Shuffle fingerprint {fingerprint}", fingerprint=standings.fingerprint)
    footer, board = lines(rule_set(standings.rules), _ties(), shuffle), lines(*map(_line, standings.leaders))
    count = _("Entered: {entered} · Finished: {finished}", entered=standings.entered, finished=standings.finished)
    if not standings.closed:
        how = _("Everyone plays the same {n} rounds, privately and at once. Keep the most chips to win.", n=ROUNDS)
        text = paragraphs(lines(how, _("It closes {when}.", when=when(standings.closes_at))), board, count)
        play = Button(_("Play"), ButtonId(Verb.ENTER, standings.id, standings.version), Style.GOOD)
        close = Button(_("Close it now"), ButtonId(Verb.CLOSE, standings.id, standings.version))
        return Screen(text, title, rows=[[play, close]], footer=footer, colour=GOLD)
    if not standings.leaders:
        return Screen(_("The tournament has closed, and nobody finished."), title, footer=footer)
    top = standings.leaders[:3]
    names = [Name(each.name, user_id=each.user_id) for each in top]
    steps = tuple(
        pictures.person(name, each.score.chips, avatars)._replace(place=each.place, lit=each.place == 1)
        for name, each in zip(names, top, strict=True)
    )
    split = ""
    if standings.split:
        number, losers, entrants = standings.split
        split = _(
            "Round {round} split the field most: it cost {n} of {all} entrants.", round=number, n=losers, all=entrants
        )
    text = paragraphs(board, lines(_par(standings), split, small(count)))
    return Screen(text, dotted(title, _("Game over")), pictures.podium_of(steps, names), footer=footer)


def _so_far(**places: object) -> str:
    return _("So far you are **{place}** of {all} here.", **places)


def _daily_title(day: int) -> str:
    return dotted(_("Daily deal"), day_name(day))


def _play_daily() -> list[list[Button]]:
    return [[Button(_("Play"), ButtonId(Verb.DAILY), Style.GOOD)]]


def _ties() -> str:
    return _("Equal chips are ranked by what the bots lost")


def _par(standings: Standings) -> str:
    if standings.par is None:
        return ""
    return _("Par is **{n}**: what the expert keeps with the same cards.", n=standings.par.chips)


def _squares(own: Finisher) -> str:
    return "".join(_SQUARES[loss] for loss in own.score.losses)


def _winners(news: DailyNews) -> str:
    return _("🏆 Yesterday's best: {names}", names=_with_chips(news.winners)) if news.winners else ""


def _with_chips(equals: Sequence[Finisher]) -> str:
    return dotted(listed([f"**{as_text(each.name)}**" for each in equals]), chips(equals[0].score.chips))


def _section(heading: str, placings: Sequence[Finisher]) -> str:
    return lines(f"**{heading}**", *map(_line, placings)) if placings else ""


def _line(placing: Finisher) -> str:
    taken = _("bots −{n}", n=placing.score.taken)
    return f"{medal(placing.place)} {dotted(f'**{as_text(placing.name)}**', chips(placing.score.chips), taken)}"
