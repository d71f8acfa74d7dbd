"""A contest's standings and an entrant's result, for the daily deal and for tournaments. None has a card in it."""

from collections.abc import Sequence

from bot.model.boards.pages import last_page
from bot.model.contests.standings import CHIPS, Finisher, Results, Standings, Winners
from bot.model.table.status import Status
from bot.model.table.views import Name, TableView
from bot.screens.ids import ButtonId, Verb
from bot.screens.language import _, day_name, listed, ngettext, ordinal
from bot.screens.pages import page_buttons, page_number
from bot.screens.screen import GOLD, GREY, Button, Picture, Screen, Style
from bot.screens.table import pictures
from bot.screens.table.pictures import AvatarLookup
from bot.screens.words import as_text, chips, dotted, lines, medal, named, paragraphs, plainly, sentences, small, when

OF_TOURNAMENT = "tournament"  # begins the detail of a Standings button whose game is a tournament, not a table
_SQUARES = "🟩🟨🟥"  # by the chips lost in a round
_WEEK_LINES = 5
_PODIUM_PLACES = 3

# Parts of an entrant's table


def own_result(standings: Standings | None, kept: int) -> str:
    """The result of a game that was played to its end."""
    told = _("🏁 **You kept {n} of {all} chips.**", n=kept, all=CHIPS)
    if standings and standings.own:
        return lines(told, squares(standings.own), _own_place(standings, standings.own), _coming_back(standings))
    if standings and standings.removed:
        return lines(told, _removed())
    return lines(told, _closed_first())


def contest_ending(view: TableView, title: str, rows: Sequence[Sequence[Button]], avatars: AvatarLookup) -> Screen:
    """Show an entrant's table once their game is over. A daily deal ends on the day's podium and standings."""
    if view.status is Status.ENDED:  # which only being forgotten does to a contest's game
        return Screen(_("You asked to be forgotten, so this game has been deleted."), title, colour=GREY)
    standings = view.standings
    if view.status is not Status.FINISHED:
        why = _("You withdrew, so this game is not ranked.") if view.status is Status.QUIT else _closed_first()
        return Screen(why, title, rows=rows, colour=GREY)
    own = own_result(standings, view.seats[0].chips)
    if not (standings and standings.day and standings.leaders):
        return Screen(own, title, rows=rows)
    own += "\n"  # a blank line before the standings
    picture = podium(standings, avatars)._replace(caption=own, instead=own)
    return Screen(lines(leaders_text(standings), par_text(standings)), title, picture, rows, tie_break())


def result_buttons(view: TableView) -> list[Button]:
    """What an entrant can do once their own game is over."""
    return [*_share_button(view.standings, view.id), standings_button(ButtonId(Verb.STANDINGS, view.id))]


def results_screen(results: Results, game_id: int = 0) -> Screen:
    """A contest's standings for one reader, whose own line is always in them. `game_id` is the reader's game."""
    standings, week = results.standings, results.week
    if standings.own:
        own = own_result(standings, standings.own.score.chips)
    else:
        unranked = _removed() if standings.removed else _("You have no ranked result in this contest.")
        own = lines(unranked, _coming_back(standings))
    if standings.day is None:
        return _tournament_page(standings, own)
    # Translators: the heading over the totals of the daily deals from Monday to Sunday.
    week_heading = _("Totals for the week")
    adds_to_the_day = week.leaders and week.leaders != standings.leaders  # it does not on a Monday
    text = paragraphs(
        own,
        lines(leaders_text(standings), par_text(standings)),
        yesterdays_winners(results.yesterday),
        lines(f"**{week_heading}**", _ranking(week.leaders[:_WEEK_LINES], week.own)) if adds_to_the_day else "",
    )
    buttons = _share_button(standings, game_id)
    footer = tie_break() if standings.leaders or week.leaders else ""
    return Screen(text, contest_title(standings), rows=[buttons] if buttons else [], footer=footer, colour=GOLD)


def _tournament_page(standings: Standings, own: str) -> Screen:
    page, last = standings.page, last_page(standings.finished)
    text = paragraphs(own, lines(_ranking(standings.leaders, standings.own), par_text(standings)))
    rows = page_buttons(Verb.STANDINGS, f"{OF_TOURNAMENT}.", page, last, standings.id)
    footer = lines(page_number(page, last), tie_break() if standings.leaders else "")
    return Screen(text, contest_title(standings), rows=rows, footer=footer, colour=GOLD)


# Sentences


def _closed_first() -> str:
    return _("The contest closed before you finished, so this game is not ranked.")


def _removed() -> str:
    return _("A moderator has removed this result from this server's leaderboards.")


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
    # Translators: the days in a row on which the reader has played the daily deal.
    streak = ngettext("🔥 Your streak is {n} day.", "🔥 Your streak is {n} days.", standings.streak)
    return sentences(
        # Translators: the next daily deal. {when} reads like "in 5 hours".
        streak if standings.streak else "",
        _("The next deal comes {when}.", when=when(standings.closes_at)),
    )


def tie_break() -> str:
    # Translators: under lines such as "Mara · 8 chips (5)". The tie-break ranks entrants who kept equally many chips.
    return _("In brackets is the tie-break: the chips that the bots lost. More is better.")


def par_text(standings: Standings) -> str:
    if standings.par is None:
        return ""
    kept, taken, _losses = standings.par
    # Translators: the expert is the best bot. {chips} reads like "5 chips" and is never inflected, so put it after a
    # colon or in brackets if need be.
    return _("With the same cards the expert keeps {chips}, with a tie-break of {n}.", chips=chips(kept), n=taken)


def yesterdays_winners(winners: Winners) -> str:
    if not winners.named:
        return ""
    # Translators: the plural is for winners who tied. {chips} reads like "5 chips" and is never inflected, so put it
    # after a colon or in brackets if need be.
    return ngettext(
        "🏆 Yesterday's winner is {names}, with {chips}.",
        "🏆 Yesterday's winners are {names}, with {chips} each.",
        winners.in_all,
        **winner_words(winners),
    )


def winner_words(winners: Winners) -> dict[str, str]:
    """The `names` and `chips` of a sentence about winners."""
    names = [f"**{as_text(plainly(name_of(each)))}**" for each in winners.named]
    if unnamed := winners.in_all - len(names):
        # Translators: the end of a list of winners, as in "Mara, Jo and 3 others".
        names.append(ngettext("{n} other", "{n} others", unnamed))
    return {"names": listed(names), "chips": chips(winners.named[0].score.chips) if winners.named else ""}


# Lists and pictures


def leaders_text(standings: Standings) -> str:
    """The leaders, how many are not listed, and the reader."""
    unlisted = standings.finished - len({each.user_id for each in (*standings.leaders, standings.own) if each})
    return lines(_ranking(standings.leaders, standings.own), not_listed(unlisted))


def not_listed(entrants: int) -> str:
    more = ngettext("{n} more entrant is not listed.", "{n} more entrants are not listed.", entrants)
    return small(more) if entrants > 0 else ""


def _ranking(leaders: Sequence[Finisher], own: Finisher | None) -> str:
    reader = [own] if own and all(each.user_id != own.user_id for each in leaders) else []
    return lines(*map(ranked_line, sorted((*leaders, *reader), key=lambda each: each.place)))


def podium(standings: Standings, avatars: AvatarLookup) -> Picture:
    top = [each for each in standings.leaders if each.place <= _PODIUM_PLACES]
    names = [name_of(each) for each in top]
    steps = tuple(
        pictures.person(name, each.score.chips, avatars)._replace(place=each.place, lit=each.place == 1)
        for name, each in zip(names, top, strict=True)
    )
    return pictures.podium_of(steps, names)


def ranked_line(finisher: Finisher) -> str:
    """A place, a name and a score. The footer explains the brackets, since a word here would wrap on a phone."""
    name, score = f"**{named(name_of(finisher))}**", f"{chips(finisher.score.chips)}\u00a0({finisher.score.taken})"
    return f"{medal(finisher.place)} {dotted(name, score)}"


def squares(own: Finisher) -> str:
    return "".join(_SQUARES[loss] for loss in own.score.losses)


def name_of(finisher: Finisher) -> Name:
    return Name(finisher.name, finisher.username, finisher.ambiguous, finisher.user_id)


# Titles and buttons


def contest_title(standings: Standings) -> str:
    if standings.weekend:
        # Translators: a title: the tournament that a server has from Friday evening to Sunday night.
        return _("Weekend tournament")
    if standings.day is None:
        # Translators: a title. {name} is the person who opened the tournament.
        return _("{name}'s tournament", name=as_text(standings.opener))
    return daily_title(standings.day)


def daily_title(day: int) -> str:
    # Translators: the contest of the day, in which everyone is dealt the same cards.
    return dotted(_("Daily deal"), day_name(day))


def play_button(button_id: ButtonId) -> Button:
    # Translators: a button that begins the reader's game in a contest. At most 34 letters.
    return Button(_("Play"), button_id, Style.GOOD)


def standings_button(button_id: ButtonId) -> Button:
    # Translators: a button that shows a contest's ranking. At most 34 letters.
    return Button(_("Standings"), button_id)


def _share_button(standings: Standings | None, game_id: int) -> list[Button]:
    if not (standings and standings.day and standings.own):
        return []
    # Translators: a button that posts the reader's result in the channel. It does not mean dealing or dividing. At most
    # 34 letters.
    return [Button(_("Share"), ButtonId(Verb.SHARE, game_id), Style.GOOD)]
