"""What everyone at a table may see of one round."""

from typing import NamedTuple

from bot.engine import KEEP, KNOCK, PASS, SWITCH, Card, Ending, Game, Hand
from bot.engine.view import History, Turn, turns_of
from bot.model.table.events import MOVES, Event, Kind, PlayedRound


class ToldTurn(NamedTuple):
    turn: Turn
    by: Kind


class RoundView(NamedTuple):
    number: int
    turn: int
    lap: int  # how many turns each live seat has had
    knocker: int | None
    ending: Ending | None
    cards_left: int
    top_discard: Card | None
    middle: Hand
    recent: tuple[ToldTurn, ...]  # the finished turns of the last lap, without the draws that follow a knock in quick
    news: tuple[Event, ...]
    moved: frozenset[int]  # the seats that have had a turn; neither such a draw nor the dealer's choice is one
    makers: tuple[int, ...]  # the seats whose thirty-one or three aces ended the round
    spared: bool  # nobody lost, since everyone would have gone out


def round_view(played: PlayedRound) -> RoundView:
    game, current = played.game, played.game.round
    history, lap = _without_last_draws(game), len(current.order)
    turns = list(map(ToldTurn, turns_of(history, current.upcard, current.middles), _makers_of_turns(played)))
    lately = [event for event in played.events[-3 * lap :] if event.kind not in MOVES]
    news = [event for event in played.events if event.kind is Kind.LEFT or event in lately]
    return RoundView(
        number=game.number,
        turn=current.turn,
        lap=current.turns // lap,
        knocker=current.knocker,
        ending=current.ending,
        cards_left=current.cards_left,
        top_discard=current.pile[-1] if current.pile else None,
        middle=current.middle,
        recent=tuple((turns[:-1] if current.picked_up else turns)[-lap:]),
        news=tuple(dict.fromkeys(news)),
        moved=frozenset(seat for seat, move in history if move not in (KEEP, SWITCH)),
        makers=current.makers,
        spared=bool(current.ending and current.losses() and not game.losses),
    )


def new_card(game: Game, seat: int) -> Card | None:
    """The card that a seat has just picked up, or that its last draw brought to a showdown."""
    current = game.round
    if not current.ending:
        return current.picked_up if seat == current.turn else None
    if not (game.rules.knocker_draws_last and current.history):
        return None
    last_draws = current.history[len(_without_last_draws(game)) :]
    drew_last = {current.turn} if current.knocker is None else {mover for mover, _ in last_draws}
    return current.hands[seat][-1] if seat in drew_last else None


def _without_last_draws(game: Game) -> History:
    """Return a round's moves without the last card that everyone draws after a knock in quick."""
    history, knocker = game.round.history, game.round.knocker
    if knocker is None or not game.rules.knocker_draws_last:
        return history
    return history[: history.index((knocker, KNOCK)) + 1]


def _makers_of_turns(played: PlayedRound) -> list[Kind]:
    """Who made each turn: whoever made the last of its moves that was a choice."""
    history, makers = played.game.round.history, list[Kind]()
    for place, ((seat, move), kind) in enumerate(zip(history, played.movers, strict=True)):
        if not place or history[place - 1][0] != seat:
            makers.append(kind)
        elif kind is not Kind.FORCED and (move, kind) != (PASS, Kind.BOT_PLAYED):
            makers[-1] = kind
    return makers
