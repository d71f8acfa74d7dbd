"""The rest of a Schwimmen round, played in many worlds at once.

Places run clockwise from the expert's left, so its own is the last. Turns are counted from the one after its own.
"""

from dataclasses import dataclass, fields

import numpy as np

from bot.engine import THIRTY_ONE
from bot.players.expert.arrays import Array
from bot.players.expert.middle.hands import CARDS, HANDS, Aim, hands, offered_discard, offered_hand
from bot.players.expert.styles import Knocking

TURNS = 20  # after which a round that is still going is judged as it stands
NO_KNOCK = 127


@dataclass(frozen=True, slots=True)
class Worlds:
    held: Array  # [opponent's place, world] -> hand
    deck: Array  # [card, world], beginning with the spare hand if the dealer has yet to choose
    knocking: list[Knocking]  # by place
    aims: list[Aim]  # by place
    first_knock: int  # the turn from which the house rules allow one


@dataclass(slots=True)
class Positions:
    """Rounds in progress. The last axis of every array runs over the rounds."""

    number: Array  # among all that were begun
    world: Array  # whose deck and knocking it uses
    held: Array  # [place] -> hand
    middle: Array  # [3] -> card
    passes: Array  # in a row
    dealt: Array  # cards gone from the world's deck
    ends_at: Array  # the turn that will not be played, or NO_KNOCK

    def only(self, chosen: Array) -> "Positions":
        return Positions(*(getattr(self, field.name).take(chosen, axis=-1) for field in fields(self)))


def play_out(going: Positions, worlds: Worlds) -> Array:
    """Play every round to its end, and return scores[place, round]."""
    table, final = hands(), going.held.copy()
    going.ends_at[(table.score.take(going.held) >= 2 * THIRTY_ONE).any(axis=0)] = 0
    for turn in range(TURNS):
        _renew(going, worlds.deck, turn)
        unfinished = np.flatnonzero(going.ends_at > turn)
        if len(unfinished) < len(going.number):
            going = going.only(unfinished)
        if not len(unfinished):
            break
        place = turn % len(final)
        _play_turn(going, worlds, turn)
        final[place, going.number] = going.held[place]
    scores: Array = table.score.take(final)
    return scores


def _play_turn(going: Positions, worlds: Worlds, turn: int) -> None:
    table, size = hands(), len(going.held)
    ahead, place = divmod(turn, size)
    hand, aim, before_knock = going.held[place], worlds.aims[place], going.ends_at == NO_KNOCK
    row = before_knock * (aim * HANDS) if aim else 0  # in a last turn only the score counts
    passing = table.passing.take(row + hand)
    swapping = table.swapping.take(row + table.numbered(going.middle))
    taking = table.taking.take(going.middle * HANDS + (row * CARDS + hand))
    best = np.maximum(np.maximum(passing, swapping), taking.max(axis=0))
    knocks = worlds.knocking[place].knocks(ahead, table.score.take(hand), going.world)
    knocks &= before_knock & (turn >= worlds.first_knock) & (table.score.take(offered_hand(best)) < 2 * THIRTY_ONE)
    best = np.where(knocks, passing, best)
    np.copyto(going.middle, offered_discard(taking), where=taking == best)
    swapped = np.flatnonzero(best == swapping)
    going.middle[:, swapped] = table.cards.take(hand.take(swapped), axis=1)
    hand[:] = offered_hand(best)
    going.passes = (going.passes + 1) * ((best == passing) & before_knock & ~knocks)
    going.ends_at[knocks] = turn + size
    going.ends_at[table.score.take(hand) >= 2 * THIRTY_ONE] = turn


def _renew(going: Positions, deck: Array, turn: int) -> None:
    """Where everyone has passed, deal a new middle, or end the round if the deck is too short."""
    stale = np.flatnonzero(going.passes == len(going.held))
    if len(stale):
        enough = going.dealt.take(stale) + 3 <= len(deck)
        going.ends_at[stale[~enough]] = turn
        stale = stale[enough]
        going.middle[:, stale] = deck[going.dealt.take(stale) + np.arange(3)[:, None], going.world.take(stale)]
        going.dealt[stale] += 3
        going.passes[stale] = 0
