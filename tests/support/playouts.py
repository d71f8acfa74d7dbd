"""Random games under any house rules."""

from random import Random

from hypothesis import strategies as st

from bot.engine import CLASSIC, DECK, QUICK, Game

any_rules = st.builds(
    lambda rules, three_of_a_kind, **house: rules.with_house(
        {"three_of_a_kind": three_of_a_kind and rules.discards, **house}
    ),
    st.sampled_from([QUICK, CLASSIC]),
    st.booleans(),
    seats=st.integers(2, 9),
    chips=st.integers(1, 10),
    free_ride=st.booleans(),
    knock_after=st.integers(0, 3),
)
seeds = st.integers(0, 2**32)


def playout(rules, seed):
    """Yield a game at every point of random play, to its end."""
    rng = Random(seed)
    game = Game.begin(rules, tuple(rng.sample(DECK, 52)))
    yield game
    while game.winner is None:
        if game.round.ending:
            game = game.next_round(tuple(rng.sample(DECK, 52)))
        else:  # knocks come last among the legal moves, and are made less often so that rounds get long
            game.play(rng.choice(game.round.legal[: -1 if rng.random() < 0.6 else None] or game.round.legal))
        yield game


def hidden_from(game, seat):
    now = game.round
    return set(DECK) - {*now.hands.get(seat, ()), *now.pile, now.upcard, *(move.card for _, move in now.history)}
