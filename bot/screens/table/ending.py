"""A game's end in words: the placings, its moments, and what it did to each person's standing."""

from bot.model.boards.rating import points
from bot.model.table.moments import Feat, Moment
from bot.model.table.status import Status
from bot.model.table.views import SeatView, TableView
from bot.screens.boards.stats import rating_words
from bot.screens.language import _, later, ngettext, ordinal
from bot.screens.words import all_named, as_text, chips, dotted, lines, medal, named, score

_FEATS = {
    Feat.COMEBACK: later("{name} was one loss from going out in round {round}, and came back."),
    Feat.THIRTY_ONE: later("{name} made 31 in round {round}."),
    Feat.BOLD_KNOCK: later("{name} knocked in round {round}, and got away with a score of only {score}."),
    Feat.ESCAPE: later("{name} escaped by one point in round {round}."),
    Feat.BACKFIRE: later("{name}'s knock backfired in round {round}."),
    Feat.BEST_HAND: later("{name}'s best hand was {score}, in round {round}."),
}
_OWN_FEATS = {
    Feat.COMEBACK: later("You were one loss from going out in round {round}, and came back."),
    Feat.THIRTY_ONE: later("You made 31 in round {round}."),
    Feat.BOLD_KNOCK: later("You knocked in round {round}, and got away with a score of only {score}."),
    Feat.ESCAPE: later("You escaped by one point in round {round}."),
    Feat.BACKFIRE: later("Your knock backfired in round {round}."),
    Feat.BEST_HAND: later("Your best hand was {score}, in round {round}."),
}


def result(view: TableView) -> str:
    """The reader's place, and then who won."""
    own = view.own
    if own is None or own.place is None or own.carried:
        return _winner(view)
    if own.number != view.winner or own.owner != view.victor:
        # Translators: {place} reads like "3rd", and {all} is the number of seats.
        place = _("**You came {place} of {all}.**", place=ordinal(own.place), all=len(view.seats))
        return lines(place, _winner(view))
    if not own.chips:
        return _("🏆 **You came first**, with no chip to spare!")
    return ngettext(
        "🏆 **You came first**, with {n} chip left!", "🏆 **You came first**, with {n} chips left!", own.chips
    )


def _winner(view: TableView) -> str:
    """Who won. If the winning seat had been given up, also why someone else is placed first."""
    assert view.winner is not None
    seat, played_on = view.seats[view.winner], _("The bots played on to the end.") if view.played_on else ""
    name = named(seat.owner)
    first = [each.owner for each in view.placed if each.place == 1 and each.number != seat.number]
    places = {"name": name, "names": all_named(first) if first else ""}
    if seat.owner != view.victor:
        why = ngettext(
            "{name} was no longer playing, so {names} takes first place.",
            "{name} was no longer playing, so {names} share first place.",
            len(first),
            **places,
        )
        return lines(played_on, _("🏆 **A bot wins in {name}'s seat.**", name=name), why if first else "")
    won = ngettext(
        "🏆 **{name} wins** with {n} chip left.", "🏆 **{name} wins** with {n} chips left.", seat.chips, name=name
    )
    if not seat.chips:
        won = _("🏆 **{name} wins** with no chip to spare.", name=name)
    # Translators: {name} won in the seat of someone who had left. {names} had played from the first round.
    why = ngettext(
        "{name} joined late, so {names} is placed first too.",
        "{name} joined late, so {names} are placed first too.",
        len(first),
        **places,
    )
    return lines(played_on, won, why if first else "")


def placings(view: TableView) -> str:
    def line(seat: SeatView) -> str:
        name = named(seat.owner)
        # Translators: in the placings: the player {name} gave up the seat before the game ended.
        gone = _("{name} (left early)", name=name) if seat.left or seat.away else name
        # Translators: in the placings: a moderator took the player {name} off the table.
        gone = _("{name} (removed)", name=name) if seat.removed else gone
        return f"{medal(seat.place or 0)} {gone}"

    return lines(*map(line, view.placed))


def moments(view: TableView) -> str:
    def told(moment: Moment) -> str:
        places = {"round": moment.round, "score": score(moment.score)}
        sentence = (_OWN_FEATS if moment.seat == view.reader else _FEATS)[moment.feat]
        return "⭐ " + _(sentence, name=named(view.seats[moment.seat].owner), **places)

    return lines(*map(told, view.moments))


def standings(view: TableView) -> str:
    """What the game did to the boards: for the reader in a private copy, and for everyone in the channel's."""
    if view.own:
        return lines(*_standing(view.own))
    return lines(*(f"{named(seat.owner)}: {dotted(*facts)}" for seat in view.placed if (facts := _standing(seat))))


def broken_off(view: TableView) -> str:
    if view.status in (Status.QUIT, Status.EXPIRED) and view.reader_id is not None and not view.at_stake:
        return _("This game stopped because its players left. That is no loss for you.")
    if view.status is Status.QUIT:
        return _("This game was given up, which counts as a loss.")
    if view.status is Status.EXPIRED:
        return _("Nobody played this game for 7 days, which counts as a loss.")
    if view.closer is not None:
        return _("{name} closed this table, with no loss to anyone at it.", name=as_text(view.closer))
    return _("This table is closed, with no loss to anyone at it.")


def _standing(seat: SeatView) -> list[str]:
    result = seat.result
    if result is None or not result.ranked:
        return []
    # Translators: the winner's {chips}, such as "3 chips", go on the leaderboard. No real bank is meant.
    banked = _("**+{chips}** banked", chips=chips(result.banked)) if result.won else ""
    # Translators: in a list of facts about a player. {rank} reads like "3rd".
    rank = _("**{rank}** on the leaderboard", rank=ordinal(result.rank)) if result.rank else ""
    streak = (
        ngettext("{n} win in a row 🔥", "{n} wins in a row 🔥", result.streak)
        if result.streak and result.streak > 1
        else ""
    )
    rating = ""
    if result.rating is not None and result.rating_before is not None:
        change = f"{points(result.rating) - points(result.rating_before):+d}".replace("-", "−").replace("+0", "±0")
        rating = f"📈 {rating_words(points(result.rating), result.rated_games or 0)} ({change})"
    return [banked, rank, streak, rating]
