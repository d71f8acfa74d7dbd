"""The instant table: a line for each seat and the reader's hand, in words and emojis. It needs no upload.

A line starts with the things of a fixed width, so that they form columns, and ends with the name.
"""

from bot.art import Mark
from bot.engine import Hand, best_suit
from bot.model.names import SHORTEST
from bot.model.table.views import SeatView, TableView
from bot.screens import emojis
from bot.screens.cards import arranged, in_a_row
from bot.screens.emojis import Sign
from bot.screens.language import _
from bot.screens.table.round_text import own_cards, own_line, shows_who_is_ready
from bot.screens.table.turns import turn_screens
from bot.screens.words import BLANK, briefly, dotted, lines, score, sentences, small

_MOST_SPACED = 7  # cards that fit a phone with spaces between them, in a heading
_MOST_BACKS = 6  # longer hands are shown as one back and a number
_LEAST_ROOM = 4  # for cards in play, so that the columns keep still while a card is picked up
_COLUMNS = 3  # of cards at a showdown
_CARD_WIDE, _DIGIT_WIDE = "\u2003\u2004", "\u2007"  # spaces
_TO_MOVE = "👉"
_SIGNS = {Mark.KNOCKED: Sign.KNOCKED, Mark.AWAY: Sign.AWAY, Mark.OUT: Sign.OUT, Mark.READY: Sign.READY}
# Unicode stands in while the application's emojis are missing.
_PLAIN_BACK, _PLAIN_FACES = "▮", "🐧🐰🦉🦊🐭🐸🐱🦝🐻"
_PLAIN_SIGNS = {
    Sign.CHIP: "🪙",
    Sign.LIFE_RING: "🛟",
    Sign.PERSON: "👤",
    Sign.KNOCKED: "✊",
    Sign.AWAY: "💤",
    Sign.OUT: "❌",
    Sign.READY: "✅",
}


def instant_table(view: TableView) -> str:
    """The seats, the cards between them and the reader's hand. It has as many lines in every phase of a game."""
    if view.dealt.ending:
        seats = showdown_lines(view)
    else:
        first = 0 if view.reader is None else view.reader + 1  # the reader comes last, just above their hand
        most_held = max(seat.held for seat in view.seats)
        seats = [_in_play(view, seat, most_held) for seat in view.seats[first:] + view.seats[:first]]
    return lines(*seats, _between_the_seats(view), own_line(view), _large_hand(view))


def showdown_lines(view: TableView) -> list[str]:
    return [_at_showdown(view, seat) for seat in best_first(view)]


def best_first(view: TableView) -> list[SeatView]:
    """Order the seats for a showdown, so that whoever loses is below everyone else who was dealt in."""
    return sorted(view.seats, key=lambda seat: -(seat.score or 0))


def mark_of(view: TableView, seat: SeatView) -> Mark | None:
    if not seat.live:
        return Mark.OUT
    if seat.ready and shows_who_is_ready(view):
        return Mark.READY
    if seat.number == view.dealt.knocker:
        return Mark.KNOCKED
    return Mark.AWAY if seat.away else None


def taken_by(view: TableView, seat: SeatView) -> Hand:
    """The open cards that a seat took in its latest turn, unless it is in the midst of another."""
    turn = next((told.turn for told in reversed(view.dealt.recent) if told.turn.seat == seat.number), None)
    if turn is None:
        return ()
    return turn.middle if turn.swapped else (turn.took,) if turn.took else ()


def deck_line(view: TableView) -> str:
    # Translators: how many cards are left to draw. It shares one line of a phone with the open cards: be short.
    return _("Deck: {n}", n=view.dealt.cards_left)


def _large_hand(view: TableView) -> str:
    if view.for_channel:
        return ""
    cards = own_cards(view)
    if not emojis.back():
        return f"### {in_a_row(cards) or BLANK}"  # written out, a hand is too wide for a larger heading
    space = " " if len(cards) <= _MOST_SPACED else ""
    return f"# {space.join([in_a_row((card,)) for card in cards]) or BLANK}"


def _between_the_seats(view: TableView) -> str:
    kind = turn_screens(view.rules)
    face_up, face_down = kind.open_cards(view)
    open_cards = kind.open_cards_line(in_a_row(face_up) + _backs(face_down) or "–")
    return dotted(open_cards, deck_line(view)) if open_cards else small(deck_line(view))


def _in_play(view: TableView, seat: SeatView, most_held: int) -> str:
    """A seat as everyone sees it: face down, but for the cards that it took in the open."""
    if not seat.live:
        return _out(seat)
    taken, name = taken_by(view, seat), briefly(seat.name, SHORTEST)
    cards = in_a_row(taken) + _backs(seat.held - len(taken)) + _gap(max(most_held, _LEAST_ROOM) - seat.held)
    is_to_move = seat.number == view.dealt.turn
    return sentences(
        _TO_MOVE if is_to_move and not seat.away else _face(view, seat),
        cards if most_held <= _MOST_BACKS else f"{seat.held}×{_backs(1)}",
        _chips(seat),
        f"**{name}**" if is_to_move else name,
    )


def _at_showdown(view: TableView, seat: SeatView) -> str:
    if not seat.cards:
        return _out(seat)
    shown, name = _worth_showing(seat.cards), briefly(seat.name, SHORTEST)
    return sentences(
        _face(view, seat),
        f"**{score(seat.score or 0)}**".rjust(len("**31**"), _DIGIT_WIDE),
        in_a_row(shown) + _gap(_COLUMNS - len(shown)),
        _chips(seat),
        f"**{name} −{seat.paid or seat.loss}**" if seat.loss else name,
    )


def _worth_showing(hand: Hand) -> Hand:
    """All of a hand of three, and of a longer one the cards that score."""
    scoring = best_suit(hand)
    return tuple(card for card in arranged(hand) if len(hand) <= _COLUMNS or card.suit == scoring)


def _out(seat: SeatView) -> str:
    return f"{_sign(Sign.OUT)} ~~{briefly(seat.name)}~~"


def _face(view: TableView, seat: SeatView) -> str:
    """The seat's mark if it has one, and otherwise who sits there."""
    if mark := mark_of(view, seat):
        return _sign(_SIGNS[mark])
    bot = seat.name.bot
    return _sign(Sign.PERSON) if bot is None else str(emojis.face(bot) or _PLAIN_FACES[bot])


def _chips(seat: SeatView) -> str:
    """The count comes first, so that the chip parts it from the name."""
    swims = seat.live and not seat.chips_after
    return f"{seat.chips_after}{_sign(Sign.LIFE_RING if swims else Sign.CHIP)}"


def _backs(count: int) -> str:
    return str(emojis.back() or _PLAIN_BACK) * count


def _gap(cards: int) -> str:
    """A space as wide as so many cards that lie face down."""
    return (_CARD_WIDE if emojis.back() else _DIGIT_WIDE) * cards


def _sign(which: Sign) -> str:
    return str(emojis.sign(which) or _PLAIN_SIGNS[which])
