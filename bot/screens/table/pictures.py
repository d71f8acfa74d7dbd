"""The pictures of a table, with their alt text. Where one is not shown, the instant table takes its place."""

from collections.abc import Callable, Sequence

from bot.art import Mark, Scene, SeatScene, draw_podium, draw_showdown, draw_table
from bot.engine import Hand, Move
from bot.model.table.views import Name, SeatView, TableView
from bot.screens import emojis
from bot.screens.cards import arranged, as_label, in_a_row
from bot.screens.language import _, later, ngettext, ordinal
from bot.screens.screen import Picture
from bot.screens.table.instant import best_first, deck_line, instant_table, mark_of, taken_by
from bot.screens.table.round_text import own_cards, own_line
from bot.screens.table.turns import turn_screens
from bot.screens.words import chips, court_letters, lines, plainly, score, sentences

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


def in_play(view: TableView, avatars: AvatarLookup, picked: Move | None = None) -> Picture:
    played, kind = view.dealt, turn_screens(view.rules)

    def scene_of(seat: SeatView) -> SeatScene:
        drawn = _seat(view, seat, avatars)._replace(lit=seat.number == played.turn)
        if seat.cards:
            return drawn._replace(cards=kind.hand(seat.cards, seat.new_card))
        taken = taken_by(view, seat)
        return drawn._replace(cards=taken, hidden=seat.held - len(taken))

    seats, (face_up, face_down) = tuple(map(scene_of, view.seats)), kind.open_cards(view)
    marked = picked.card if picked else None
    scene = Scene(seats, view.reader or 0, played.cards_left, face_up, face_down, marked, court_letters())
    open_cards = kind.open_cards_line(_listed(face_up)) if face_up else ""
    described = "; ".join(filter(None, (_described(view.seats, seats), open_cards, deck_line(view))))
    # Translators: describes a picture for those who cannot see it. {seats} lists each player's chips and cards.
    return Picture(draw_table, scene, _("The card table. {seats}", seats=described), instant_table(view), _hand(view))


def showdown(view: TableView, avatars: AvatarLookup) -> Picture:
    ranked = best_first(view)
    seats = tuple(_seat(view, seat, avatars)._replace(lit=seat.number in view.dealt.makers) for seat in ranked)
    # Translators: describes a picture for those who cannot see it. {seats} lists each player's chips and cards.
    alt = _("Every hand, face up. {seats}", seats=_described(ranked, seats))
    return Picture(draw_showdown, Scene(seats, courts=court_letters()), alt, instant_table(view), _hand(view))


def podium(view: TableView, avatars: AvatarLookup) -> Picture:
    ranked = view.placed
    has_won = [seat.number == view.winner and seat.owner == view.victor for seat in ranked]
    seats = tuple(
        person(seat.owner, seat.chips if won else 0, avatars)._replace(place=seat.place or 0, lit=won)
        for seat, won in zip(ranked, has_won, strict=True)
    )
    return podium_of(seats, [seat.owner for seat in ranked])


def podium_of(seats: tuple[SeatScene, ...], names: list[Name]) -> Picture:
    told = "; ".join(f"{ordinal(seat.place)} {plainly(name)}" for seat, name in zip(seats, names, strict=True))
    # Translators: describes a picture for those who cannot see it. {seats} lists each place and name.
    return Picture(draw_podium, seats, _("The podium. {seats}", seats=told))


def person(name: Name, held: int, avatars: AvatarLookup) -> SeatScene:
    return SeatScene(plainly(name), held, name.username, name.bot, avatars(name.user_id) if name.user_id else None)


def _seat(view: TableView, seat: SeatView, avatars: AvatarLookup) -> SeatScene:
    return person(seat.name, seat.chips_after, avatars)._replace(
        cards=arranged(seat.cards) if seat.cards else (),
        score=seat.score,
        new_card=seat.new_card,
        loss=seat.paid or seat.loss,
        mark=mark_of(view, seat),
        swims=seat.live and not seat.chips_after,
    )


def _hand(view: TableView) -> str:
    """The reader's score and cards. As text, the cards need a line to themselves on a phone."""
    return (sentences if emojis.back() else lines)(own_line(view), in_a_row(own_cards(view)))


def _listed(cards: Hand) -> str:
    return " ".join(map(as_label, cards))


def _described(seats: Sequence[SeatView], drawn: Sequence[SeatScene]) -> str:
    """Say all that the picture shows of each seat."""

    def described(seat: SeatView, scene: SeatScene) -> str:
        facts = (
            # Translators: follows a player's name. They have no chips, and are out at their next loss.
            _("swims") if scene.swims else chips(scene.chips),
            _listed(scene.cards) + (f" = {score(scene.score)}" if scene.score else ""),
            # Translators: how many cards a player holds that the reader cannot see.
            ngettext("{n} hidden card", "{n} hidden cards", scene.hidden) if scene.hidden else "",
            _(_MARKS[scene.mark]) if scene.mark else "",
        )
        return f"{plainly(seat.name)}: {', '.join(filter(None, facts))}"

    return "; ".join(described(seat, scene) for seat, scene in zip(seats, drawn, strict=True))
