"""The daily deal and tournaments: standings, results, and the messages that are shared. None has a card in it."""

from collections.abc import Sequence

from bot.model.contests.standings import CHIPS, DAY, ROUNDS, DailyNews, Finisher, Results, Standings, Winners
from bot.model.table.status import Status
from bot.model.table.views import Name, TableView
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, day_name, listed, ngettext, ordinal
from bot.screens.options import rule_set
from bot.screens.screen import GOLD, GREY, Button, Picture, Screen, Style
from bot.screens.table import pictures
from bot.screens.table.pictures import AvatarLookup, no_avatars
from bot.screens.table.questions import question
from bot.screens.words import as_text, chips, dotted, lines, medal, named, paragraphs, plainly, sentences, small, when

ASKED = "asked"  # the detail of a Close button that answers the question
OF_TOURNAMENT = "tournament"  # the detail of a Standings button whose game is a tournament, not a table
_SQUARES = "🟩🟨🟥"  # by the chips lost in a round
_WEEK_LINES = 5
_PODIUM_STEPS = 3

# Parts of an entrant's table


def own_result(standings: Standings | None, kept: int) -> str:
    """The result of a game that was played to its end."""
    told = _("🏁 **You kept {n} of {all} chips.**", n=kept, all=CHIPS)
    if standings and standings.own:
        return lines(told, _squares(standings.own), _own_place(standings, standings.own), _coming_back(standings))
    if standings and standings.removed:
        return lines(told, _removed())
    return lines(told, _closed_first())


def broken_off(view: TableView) -> str:
    """Why a game that was not played to its end has no result."""
    return _("You withdrew, so this game is not ranked.") if view.status is Status.QUIT else _closed_first()


def result_buttons(view: TableView) -> list[Button]:
    """What an entrant can do once their own game is over."""
    return [*_share_button(view.standings, view.id), _standings_button(ButtonId(Verb.STANDINGS, view.id))]


# Private screens


def results_screen(results: Results, game_id: int = 0) -> Screen:
    """A contest's standings for one reader, whose own line is always in them. `game_id` is the reader's game."""
    standings, week = results.standings, results.week
    if standings.own:
        own = own_result(standings, standings.own.score.chips)
    else:
        unranked = _removed() if standings.removed else _("You have no ranked result in this contest.")
        own = lines(unranked, _coming_back(standings))
    # Translators: the heading over the totals of the daily deals from Monday to Sunday.
    week_heading = _("Totals for the week")
    adds_to_the_day = week.leaders and week.leaders != standings.leaders  # it does not on a Monday
    text = paragraphs(
        own,
        lines(_board(standings), _par(standings)),
        _yesterday(results.yesterday),
        lines(f"**{week_heading}**", _ranking(week.leaders[:_WEEK_LINES], week.own)) if adds_to_the_day else "",
    )
    buttons = _share_button(standings, game_id)
    footer = _tie_break() if standings.leaders or week.leaders else ""
    return Screen(text, _title(standings), rows=[buttons] if buttons else [], footer=footer, colour=GOLD)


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


# Public screens


def shared_screen(standings: Standings, *, public: bool = True) -> Screen:
    own = standings.own
    assert own
    told = _("**{name}** kept {n} of {all} chips.", name=named(_name(own)), n=own.score.chips, all=CHIPS)
    hidden = "" if public else _("Only you can see this, because this server keeps the game to other channels.")
    return Screen(lines(told, _squares(own)), _title(standings), rows=_play_daily(), footer=hidden)


def daily_post(day: int, news: DailyNews, *, first: bool) -> Screen:
    """A day's post. The `first` in a channel also confirms that the posts will come there."""
    week = news.last_week
    champions = ngettext(
        "👑 Last week's champion is {names}, with {chips}.",
        "👑 Last week's champions are {names}, with {chips} each.",
        week.in_all,
        **_winners(week),
    )
    midnight = f"<t:{(day + 1) * DAY}:t>"
    confirmed = _("From now on I will post each day's deal in this channel, at {time}.", time=midnight)
    text = paragraphs(
        lines(_yesterday(news.yesterday), champions if week.named else ""),
        _("Play today's deal: the same cards for everyone, and one try."),
        confirmed if first else "",
    )
    # The day in the button's id lets the post be recognised in the channel.
    return Screen(text, _daily_title(day), rows=_play_daily(str(day)), colour=GOLD)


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
    text = paragraphs(lines(how, closes), _board(standings), _counts(standings))
    play = _play_button(ButtonId(Verb.ENTER, standings.id))
    # Translators: a button that ends a tournament before its time.
    close = Button(_("Close early"), ButtonId(Verb.CLOSE, standings.id))
    return Screen(text, _title(standings), rows=[[play, close]], footer=_tournament_footer(standings), colour=GOLD)


def _closed_tournament(standings: Standings, avatars: AvatarLookup) -> Screen:
    """A tournament's result. It is both the card's last state and the message that announces the close."""
    if not standings.leaders:
        return Screen(_("The tournament has closed, and nobody is ranked."), _title(standings), colour=GREY)
    text = paragraphs(
        lines(_("The tournament has closed."), _tournament_winners(standings)),
        _board(standings),
        lines(_par(standings), _split(standings), small(_counts(standings))),
    )
    own_place = _standings_button(ButtonId(Verb.STANDINGS, standings.id, 0, OF_TOURNAMENT))
    footer = _tournament_footer(standings)
    return Screen(text, _title(standings), _podium(standings, avatars), [[own_place]], footer, GOLD)


# Sentences


def _closed_first() -> str:
    return _("The contest closed before you finished, so this game is not ranked.")


def _removed() -> str:
    return _("A moderator has removed this result from this server's boards.")


def _own_place(standings: Standings, own: Finisher) -> str:
    places = {"place": ordinal(own.place), "all": standings.finished}
    if standings.closed:
        # Translators: as in "You finished 2nd of 14".
        return _("You finished **{place}** of {all}.", **places)
    # Translators: as in "So far you are 2nd of 14 here". "Here" is this server or this DM.
    return _("So far you are **{place}** of {all} here.", **places)


def _coming_back(standings: Standings) -> str:
    """The streak and the next deal, for as long as a daily deal is the day's own."""
    if standings.day is None or standings.closed:
        return ""
    streak = ngettext("🔥 Your streak is {n} day.", "🔥 Your streak is {n} days.", standings.streak)
    return sentences(
        streak if standings.streak else "", _("The next deal comes {when}.", when=when(standings.closes_at))
    )


def _tie_break() -> str:
    # Translators: under lines such as "Mara · 8 chips (5)". The tie-break ranks entrants who kept equally many chips.
    return _("In brackets is the tie-break: the chips that the bots lost. More is better.")


def _par(standings: Standings) -> str:
    if standings.par is None:
        return ""
    kept, taken, _losses = standings.par
    return _("With the same cards the expert keeps {chips}, with a tie-break of {n}.", chips=chips(kept), n=taken)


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


def _yesterday(winners: Winners) -> str:
    if not winners.named:
        return ""
    return ngettext(
        "🏆 Yesterday's winner is {names}, with {chips}.",
        "🏆 Yesterday's winners are {names}, with {chips} each.",
        winners.in_all,
        **_winners(winners),
    )


def _tournament_winners(standings: Standings) -> str:
    winners = standings.tournament_winners
    if not winners.named:
        return _("Only one entrant is ranked, so there is no winner.")
    return ngettext(
        "🏆 The winner is {names}, with {chips}.",
        "🏆 The winners are {names}, with {chips} each.",
        winners.in_all,
        **_winners(winners),
    )


def _winners(winners: Winners) -> dict[str, str]:
    """The `names` and `chips` of a sentence about winners."""
    names = [f"**{as_text(plainly(_name(each)))}**" for each in winners.named]
    if unnamed := winners.in_all - len(names):
        # Translators: the end of a list of winners, as in "Mara, Jo and 3 others".
        names.append(ngettext("{n} other", "{n} others", unnamed))
    return {"names": listed(names), "chips": chips(winners.named[0].score.chips) if winners.named else ""}


# Lists and pictures


def _board(standings: Standings) -> str:
    """The leaders, how many are not listed, and the reader."""
    unlisted = standings.finished - len({each.user_id for each in (*standings.leaders, standings.own) if each})
    more = ngettext("{n} more entrant is not listed.", "{n} more entrants are not listed.", unlisted)
    return lines(_ranking(standings.leaders, standings.own), small(more) if unlisted > 0 else "")


def _ranking(leaders: Sequence[Finisher], own: Finisher | None) -> str:
    below = [own] if own and all(each.user_id != own.user_id for each in leaders) else []
    return lines(*map(_line, (*leaders, *below)))


def _line(finisher: Finisher) -> str:
    """A place, a name and a score. The footer explains the brackets, since a word here would wrap on a phone."""
    name, score = f"**{named(_name(finisher))}**", f"{chips(finisher.score.chips)}\u00a0({finisher.score.taken})"
    return f"{medal(finisher.place)} {dotted(name, score)}"


def _squares(own: Finisher) -> str:
    return "".join(_SQUARES[loss] for loss in own.score.losses)


def _podium(standings: Standings, avatars: AvatarLookup) -> Picture:
    top = standings.leaders[:_PODIUM_STEPS]
    names = [_name(each) for each in top]
    steps = tuple(
        pictures.person(name, each.score.chips, avatars)._replace(place=each.place, lit=each.place == 1)
        for name, each in zip(names, top, strict=True)
    )
    return pictures.podium_of(steps, names)


def _name(finisher: Finisher) -> Name:
    return Name(finisher.name, finisher.username, finisher.ambiguous, finisher.user_id)


# Titles and buttons


def _title(standings: Standings) -> str:
    if standings.day is None:
        return _("{name}'s tournament", name=as_text(standings.opener))
    return _daily_title(standings.day)


def _daily_title(day: int) -> str:
    # Translators: the contest of the day, in which everyone is dealt the same cards.
    return dotted(_("Daily deal"), day_name(day))


def _tournament_footer(standings: Standings) -> str:
    return lines(rule_set(standings.rules), _tie_break() if standings.leaders else "")


def _play_daily(detail: str = "") -> list[list[Button]]:
    return [[_play_button(ButtonId(Verb.DAILY, detail=detail))]]


def _play_button(button_id: ButtonId) -> Button:
    # Translators: a button that begins the reader's game in a contest.
    return Button(_("Play"), button_id, Style.GOOD)


def _standings_button(button_id: ButtonId) -> Button:
    # Translators: a button that shows a contest's ranking.
    return Button(_("Standings"), button_id)


def _share_button(standings: Standings | None, game_id: int) -> list[Button]:
    if not (standings and standings.day and standings.own):
        return []
    # Translators: a button that posts the reader's result in the channel.
    return [Button(_("Share"), ButtonId(Verb.SHARE, game_id), Style.GOOD)]
