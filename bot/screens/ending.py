"""A game's end in words: the placings, its moments, and what it did to each person's standing."""

from bot.engine import score_label
from bot.model.moments import Feat, Moment
from bot.model.rating import PROVISIONAL_GAMES, points
from bot.model.status import Status
from bot.model.views import SeatView, TableView
from bot.screens.language import _, later, ngettext, ordinal
from bot.screens.words import as_text, chips, dotted, lines, medal, named, small

_FEATS = {
    Feat.COMEBACK: later("{name} was one loss from going out in round {round}, and came back."),
    Feat.THIRTY_ONE: later("{name} made thirty-one in round {round}."),
    Feat.BOLD_KNOCK: later("{name} knocked in round {round}, and got away with only {score}."),
    Feat.ESCAPE: later("{name} escaped by one point in round {round}."),
    Feat.BACKFIRE: later("{name}'s knock backfired in round {round}."),
    Feat.BEST_HAND: later("{name}'s best hand was {score}, in round {round}."),
}


def winner(view: TableView) -> str:
    assert view.winner is not None
    seat = view.seats[view.winner]
    name = named(seat.owner)
    if seat.away or seat.left:
        told = _("🏆 **A bot wins in {name}'s seat**, so nobody banks.", name=name)
    elif seat.chips:
        told = ngettext(
            "🏆 **{name} wins** with {n} chip left.", "🏆 **{name} wins** with {n} chips left.", seat.chips, name=name
        )
    else:
        told = _("🏆 **{name} wins** on the free ride, with no chip to spare.", name=name)
    return lines(_("The bots played on to the end.") if view.played_on else "", told)


def in_order(view: TableView) -> list[SeatView]:
    return sorted(view.seats, key=lambda seat: seat.place or 0)


def placings(view: TableView) -> str:
    def line(seat: SeatView) -> str:
        name = named(seat.owner)
        gone = _("{name} (left early)", name=name) if seat.left or seat.away else name
        return f"{medal(seat.place or 0)}\u00a0{gone}"

    return dotted(*map(line, in_order(view)))


def moments(view: TableView) -> str:
    def told(moment: Moment) -> str:
        places = {"round": moment.round, "score": score_label(moment.score)}
        return "⭐ " + _(_FEATS[moment.feat], name=named(view.seats[moment.seat].owner), **places)

    return lines(*map(told, view.moments))


def standings(view: TableView) -> str:
    """A private copy tells its own reader's; the channel's tells everyone's."""
    seats = [view.own] if view.own else in_order(view)
    return lines(*map(_standing, seats))


def own_exit(view: TableView) -> str:
    """For someone who is out while the others play on."""
    if not view.own or view.own.live:
        return ""
    told = _(
        "**You are out of chips**, and finish {place}. Watch on, or **Leave** at no cost.",
        place=ordinal(view.own.place or 0),
    )
    return lines(told, _standing(view.own))


def broken_off(view: TableView) -> str:
    if view.status is Status.QUIT:
        return _("This game was given up, which counts as a loss.")
    if view.status is Status.EXPIRED and not view.entry:
        return _("This game was left for 7 days, which counts as a loss.")
    if view.closer is not None:
        return _("{name} closed this table, with no loss to anyone at it.", name=as_text(view.closer))
    return _("This table is closed, with no loss to anyone at it.")


def digest(view: TableView) -> str:
    return small(_("Record digest {digest}", digest=view.digest)) if view.digest else ""


def _standing(seat: SeatView) -> str:
    result = seat.result
    if result is None or not result.ranked:
        return ""
    banked = _("**+{chips}** banked", chips=chips(result.banked)) if result.won else _("nothing banked")
    rank = _("**{rank}** on the leaderboard", rank=ordinal(result.rank)) if result.rank else ""
    streak = (
        ngettext("{n} win in a row 🔥", "{n} wins in a row 🔥", result.streak)
        if result.streak and result.streak > 1
        else ""
    )
    rating = ""
    if result.rating is not None and result.rating_before is not None:
        change = f"{points(result.rating) - points(result.rating_before):+d}".replace("-", "−").replace("+0", "±0")
        rating = f"{rating_words(points(result.rating), result.rated_games or 0)} ({change})"
    return f"{named(seat.owner)}: {dotted(banked, rank, streak, rating)}"


def rating_words(rating: int, games: int) -> str:
    if games < PROVISIONAL_GAMES:
        return _("provisional rating **{rating}**", rating=rating)
    return _("rating **{rating}**", rating=rating)
