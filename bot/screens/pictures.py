"""The picture of a table, and its alt text."""

from collections.abc import Callable

from bot.art import Mark, Scene, SeatScene, draw_hand, draw_podium, draw_showdown, draw_table
from bot.engine import THIRTY_ONE, Ending, score_label
from bot.model.views import Name, SeatView, TableView
from bot.screens.ending import in_order
from bot.screens.language import _, ordinal
from bot.screens.screen import Picture
from bot.screens.words import arranged, chips, plainly

AvatarLookup = Callable[[int], bytes | None]


def no_avatars(_user_id: int) -> None:
    return None


def in_play(view: TableView, avatars: AvatarLookup) -> Picture | None:
    """A private hand shows only its cards: the table is in the channel, and they seldom change."""
    own = view.own
    if own and view.shared:
        if not own.cards:
            return None
        hand = SeatScene("", 0, cards=arranged(own.cards), score=own.score, new_card=own.new_card)
        return Picture(draw_hand, hand, _("Your cards: {cards}", cards=_labels(own)))
    played = view.dealt
    seats = tuple(_seat(view, seat, avatars)._replace(lit=seat.number == played.turn) for seat in view.seats)
    alt = _("The card table. {seats}", seats="; ".join(map(_alt, view.seats)))
    return Picture(draw_table, Scene(seats, view.reader, played.cards_left, played.top_discard), alt)


def showdown(view: TableView, avatars: AvatarLookup) -> Picture:
    dealt_in = [seat for seat in view.seats if seat.cards]
    made = [view.dealt.ending is Ending.THIRTY_ONE and seat.score == THIRTY_ONE for seat in dealt_in]
    seats = tuple(_seat(view, seat, avatars)._replace(lit=lit) for seat, lit in zip(dealt_in, made, strict=True))
    own = next((place for place, seat in enumerate(dealt_in) if seat.number == view.reader and made[place]), None)
    return Picture(
        draw_showdown, Scene(seats, own), _("Every hand, face up. {seats}", seats="; ".join(map(_alt, dealt_in)))
    )


def podium(view: TableView, avatars: AvatarLookup) -> Picture:
    ranked = in_order(view)
    seats = tuple(
        person(seat.owner, seat.chips * (seat.place == 1), avatars)._replace(
            place=seat.place or 0, lit=seat.number == view.winner and seat.place == 1
        )
        for seat in ranked
    )
    return podium_of(seats, [seat.owner for seat in ranked])


def podium_of(seats: tuple[SeatScene, ...], names: list[Name]) -> Picture:
    told = "; ".join(f"{ordinal(seat.place)} {plainly(name)}" for seat, name in zip(seats, names, strict=True))
    return Picture(draw_podium, seats, _("The podium. {seats}", seats=told))


def person(name: Name, held: int, avatars: AvatarLookup) -> SeatScene:
    text = name.username if name.ambiguous and name.username else name.text
    return SeatScene(text, held, name.username, name.bot, avatars(name.user_id) if name.user_id else None)


def _seat(view: TableView, seat: SeatView, avatars: AvatarLookup) -> SeatScene:
    knocked = seat.number == view.dealt.knocker
    return person(seat.name, seat.chips_after, avatars)._replace(
        hidden=0 if seat.cards else min(seat.held, 3) if view.rules.discards else seat.held,
        cards=arranged(seat.cards) if seat.cards else (),
        score=seat.score,
        new_card=seat.new_card,
        loss=seat.loss,
        mark=Mark.OUT if not seat.live else Mark.KNOCKED if knocked else Mark.AWAY if seat.away else None,
    )


def _alt(seat: SeatView) -> str:
    hand = f", {_labels(seat)} = {score_label(seat.score)}" if seat.score is not None else ""
    return f"{plainly(seat.name)}: {chips(seat.chips_after)}{hand}"


def _labels(seat: SeatView) -> str:
    return " ".join(f"{card.label}\ufe0e" for card in arranged(seat.cards))
