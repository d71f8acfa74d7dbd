"""The picture of a table, with its alt text, and the lines that stand in for it where there are no pictures."""

from collections.abc import Callable, Sequence

from bot.art import Mark, Scene, SeatScene, draw_podium, draw_showdown, draw_table
from bot.engine import Card, Hand
from bot.model.table.views import Name, SeatView, TableView
from bot.screens.cards import arranged, as_label, in_a_row
from bot.screens.language import _, later, ngettext, ordinal
from bot.screens.screen import Picture
from bot.screens.table.turns import turn_screens
from bot.screens.words import BLANK, briefly, chips, court_letters, dotted, lines, plainly, score, small

AvatarLookup = Callable[[int], bytes | None]
_MARKS = {
    # Translators: follows a player's name. They have been knocked out of the game.
    Mark.OUT: later("out"),
    # Translators: follows a player's name. They are ready for the next round.
    Mark.READY: later("ready"),
    # Translators: follows a player's name. They have knocked in this round.
    Mark.KNOCKED: later("knocked"),
    # Translators: follows a player's name. They have missed their turns, and a bot plays for them.
    Mark.AWAY: later("away"),
}


def no_avatars(_user_id: int) -> None:
    return None


def in_play(view: TableView, avatars: AvatarLookup, picked: Card | None = None) -> Picture:
    played, kind = view.dealt, turn_screens(view.rules)

    def scene_of(seat: SeatView) -> SeatScene:
        drawn = _seat(view, seat, avatars)._replace(lit=seat.number == played.turn)
        if seat.cards:
            return drawn._replace(cards=kind.hand(seat.cards, seat.new_card))
        taken = _taken(view, seat)
        return drawn._replace(cards=taken, hidden=seat.held - len(taken))

    seats, (face_up, face_down) = tuple(map(scene_of, view.seats)), kind.open_cards(view)
    scene = Scene(seats, view.reader, played.cards_left, face_up, face_down, picked, court_letters())
    # Translators: the number of cards that are left to draw.
    deck = _("Deck: {n}", n=played.cards_left)
    beside = dotted(kind.open_cards_in_words(view), deck)
    described = f"{_described(view, view.seats)}; {beside.replace('`', '')}"
    alt = _("The card table. {seats}", seats=described)
    instead = small(lines(*(_in_words(view, seat) for seat in view.seats), beside))
    return Picture(draw_table, scene, alt, instead)


def showdown(view: TableView, avatars: AvatarLookup) -> Picture:
    """The best hand is at the top, so whoever loses is at the bottom."""
    ranked = sorted(view.seats, key=lambda seat: -(seat.score or 0))
    seats = tuple(_seat(view, seat, avatars)._replace(lit=seat.number in view.dealt.makers) for seat in ranked)
    alt = _("Every hand, face up. {seats}", seats=_described(view, [seat for seat in ranked if seat.cards]))
    instead = small(lines(*(_in_words(view, seat) for seat in ranked), BLANK))
    return Picture(draw_showdown, Scene(seats, courts=court_letters()), alt, instead)


def podium(view: TableView, avatars: AvatarLookup) -> Picture:
    ranked = sorted(view.seats, key=lambda seat: seat.place or 0)
    has_won = [seat.number == view.winner and seat.owner == view.victor for seat in ranked]
    seats = tuple(
        person(seat.owner, seat.chips * won, avatars)._replace(place=seat.place or 0, lit=won)
        for seat, won in zip(ranked, has_won, strict=True)
    )
    return podium_of(seats, [seat.owner for seat in ranked])


def podium_of(seats: tuple[SeatScene, ...], names: list[Name]) -> Picture:
    told = "; ".join(f"{ordinal(seat.place)} {plainly(name)}" for seat, name in zip(seats, names, strict=True))
    # Translators: describes a picture of the winners' podium, for those who cannot see it.
    return Picture(draw_podium, seats, _("The podium. {seats}", seats=told))


def person(name: Name, held: int, avatars: AvatarLookup) -> SeatScene:
    text = name.username if name.ambiguous and name.username else name.text
    return SeatScene(text, held, name.username, name.bot, avatars(name.user_id) if name.user_id else None)


def _seat(view: TableView, seat: SeatView, avatars: AvatarLookup) -> SeatScene:
    return person(seat.name, seat.chips_after, avatars)._replace(
        cards=arranged(seat.cards) if seat.cards else (),
        score=seat.score,
        new_card=seat.new_card,
        loss=seat.paid or seat.loss,
        mark=_mark(view, seat),
        swims=seat.live and not seat.chips_after,
    )


def _mark(view: TableView, seat: SeatView) -> Mark | None:
    marks = {
        Mark.OUT: not seat.live,
        Mark.READY: seat.ready,
        Mark.KNOCKED: seat.number == view.dealt.knocker,
        Mark.AWAY: seat.away,
    }
    return next((mark for mark, applies in marks.items() if applies), None)


def _taken(view: TableView, seat: SeatView) -> Hand:
    """The open cards that a seat took in its latest turn, unless it is in the midst of another."""
    turn = next((told.turn for told in reversed(view.dealt.recent) if told.turn.seat == seat.number), None)
    if turn is None:
        return ()
    return turn.middle if turn.swapped else (turn.took,) if turn.took else ()


def _in_words(view: TableView, seat: SeatView) -> str:
    """All that the picture shows of one seat, on two lines."""
    # Translators: the player has no chips, and is out at their next loss. In Schwimmen they are "swimming".
    held = chips(seat.chips_after) if seat.chips_after else _("free ride") if seat.live else ""
    lost = f" (−{seat.paid})" if seat.paid and held else ""
    about = dotted(f"**{briefly(seat.name)}**", held + lost, _mark_in_words(view, seat))
    if seat.cards:
        return lines(about, f"{in_a_row(arranged(seat.cards))} **{score(seat.score or 0)}**")
    # Translators: how many cards a player holds.
    count, taken = ngettext("{n} card", "{n} cards", seat.held) if seat.held else BLANK, _taken(view, seat)
    # Translators: follows a player's name. They took these face-up cards in their latest turn.
    return lines(about, dotted(count, _("took {cards}", cards=in_a_row(taken)) if taken else ""))


def _mark_in_words(view: TableView, seat: SeatView) -> str:
    mark = _mark(view, seat)
    return _(_MARKS[mark]) if mark else ""


def _described(view: TableView, seats: Sequence[SeatView]) -> str:
    def described(seat: SeatView) -> str:
        hand = f"{' '.join(map(as_label, arranged(seat.cards)))} = {score(seat.score or 0)}" if seat.cards else ""
        facts = chips(seat.chips_after), hand, _mark_in_words(view, seat)
        return f"{plainly(seat.name)}: {', '.join(filter(None, facts))}"

    return "; ".join(map(described, seats))
