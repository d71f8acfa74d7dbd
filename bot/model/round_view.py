"""What everyone at a table may see of one round."""

from typing import NamedTuple

from bot.engine import KNOCK, PASS, TAKE, Card, Ending, Game
from bot.engine.view import Turn, turns_of
from bot.model.events import MOVES, Event, Kind, PlayedRound


class ToldTurn(NamedTuple):
    turn: Turn
    by: Kind


class RoundView(NamedTuple):
    number: int
    turn: int
    knocker: int | None
    ending: Ending | None
    cards_left: int
    top_discard: Card | None
    took: bool  # the card that the seat to move picked up came from the pile
    recent: tuple[ToldTurn, ...]  # the last lap
    news: tuple[Event, ...]
    opening: bool  # not every seat has had a choice yet
    on_the_deal: bool  # nobody has moved
    spared: bool  # nobody lost, since everyone would have gone out


def new_card(game: Game, seat: int) -> Card | None:
    now = game.round
    if not now.ending:
        return now.picked_up if seat == now.turn else None
    if game.rules.discards or not now.history:
        return None
    if now.knocker is None:
        return now.hands[seat][-1] if seat == now.turn else None
    since_knock = now.history[now.history.index((now.knocker, KNOCK)) + 1 :]
    return now.hands[seat][-1] if any(mover == seat for mover, _ in since_knock) else None


def round_view(played: PlayedRound) -> RoundView:
    game, now = played.game, played.game.round
    # A turn is told as made by whoever made its last move that was a choice.
    makers: list[Kind] = []
    for place, ((seat, move), kind) in enumerate(zip(now.history, played.movers, strict=True)):
        if not place or now.history[place - 1][0] != seat:
            makers.append(kind)
        elif kind is not Kind.FORCED and (move, kind) != (PASS, Kind.BOT_PLAYED):
            makers[-1] = kind
    turns = list(map(ToldTurn, turns_of(now.history, now.upcard), makers))
    if now.ending is Ending.KNOCK and not game.rules.discards:
        turns = turns[: -len(now.order)]  # the last draws are marked in the hands
    lap = len(now.order)
    since = [event for event in played.events[-3 * lap :] if event.kind not in MOVES]
    news = [event for event in played.events if event.kind is Kind.LEFT or event in since]
    return RoundView(
        number=game.number,
        turn=now.turn,
        knocker=now.knocker,
        ending=now.ending,
        cards_left=now.cards_left,
        top_discard=now.pile[-1] if now.pile else None,
        took=bool(now.picked_up) and now.history[-1][1] == TAKE,
        recent=tuple(turns[: len(turns) - bool(now.picked_up)][-lap:]),
        news=tuple(dict.fromkeys(news)),
        opening=len(turns) - bool(now.picked_up) < lap * (game.rules.knock_after + 1),
        on_the_deal=not now.history,
        spared=bool(now.ending and now.losses() and not game.losses),
    )
