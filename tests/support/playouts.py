"""Random games under any house rules."""

from random import Random

from hypothesis import strategies as st

from bot.engine import RULE_SETS, Game
from bot.model.options import OPTIONS, Options
from bot.model.refusals import RefusedError
from tests.support.tables import NOW, play, seated


def go_together(choices):
    try:
        return bool(Options(choices))
    except RefusedError:
        return False


any_rules = st.builds(
    lambda rules, seats, **house: rules.with_house(
        {**house, "seats": min(seats, rules.most_seats), **rules.fixed_house}
    ),
    st.sampled_from(list(RULE_SETS.values())),
    seats=st.integers(2, 9),
    chips=st.integers(1, 10),
    three_of_a_kind=st.booleans(),
    free_ride=st.booleans(),
    knock_after=st.integers(0, 3),
)
any_choices = st.fixed_dictionaries(
    {}, optional={each.name: st.sampled_from(each.values) for each in OPTIONS if each.name not in ("friends", "bots")}
).filter(go_together)
seeds = st.integers(0, 2**32)


def playout(rules, seed):
    """Yield a game at every point of random play, to its end."""
    rng = Random(seed)
    game = Game.begin(rules, tuple(rng.sample(rules.deck, len(rules.deck))))
    yield game
    while game.winner is None:
        if game.round.ending:
            game = game.next_round(tuple(rng.sample(rules.deck, len(rules.deck))))
        else:  # knocks come last among the legal moves, and are made less often so that rounds get long
            game.play(rng.choice(game.round.legal[: -1 if rng.random() < 0.6 else None] or game.round.legal))
        yield game


def table_playout(people, choices, seed, latecomers=()):
    """Yield a table at every point of random play, in which clocks run out and people go and come back."""
    rng = Random(seed)
    everyone, people = [*people, *latecomers], people[: Options(choices).most_people]
    table = seated(*people, secret=rng.randbytes(32), **choices)
    yield table
    while not table.status.closed:
        present, luck = [each for each in everyone if table.seat_of(each.id) is not None], rng.random()
        if luck < 0.12 and table.clocked:
            table.time_out(table.clock.due_at)
        elif luck < 0.2:
            table.come_back(rng.choice(present), NOW)
        elif luck < 0.21 and len(present) > 1:
            table.quit(rng.choice(present), NOW)
        elif luck < 0.3 and latecomers and not table.roster.why_not_join((late := rng.choice(everyone)).id):
            table.join(late, NOW)
        else:
            play(table, str(rng.choice(table.dealt.round.legal or ["next"])))
        yield table


def hidden_from(game, seat):
    played = game.round
    shown = {*played.pile, played.upcard, *(move.card for _, move in played.history)}
    shown |= {card for middle in played.middles for card in middle}
    return set(game.rules.deck) - shown - set(played.hands.get(seat, ()))
