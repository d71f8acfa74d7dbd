"""What holds at every point of every game."""

from hypothesis import given

from bot.engine import DECK, Card
from tests.support.playouts import any_rules, hidden_from, playout, seeds


def cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from cards_in(item)


@given(any_rules, seeds)
def test_there_are_always_52_distinct_cards(rules, seed):
    for game in playout(rules, seed):
        now = game.round
        held = [card for hand in now.hands.values() for card in hand]
        assert sorted([*held, *now.pile, *now.deck[52 - now.cards_left :]]) == sorted(DECK)


@given(any_rules, seeds)
def test_chips_never_rise_and_one_seat_wins(rules, seed):
    chips = (rules.chips,) * rules.seats
    for game in playout(rules, seed):
        assert all(0 <= now <= before for now, before in zip(game.chips, chips, strict=True))
        chips = game.chips
    assert [seat for seat, lives in enumerate(game.lives) if lives] == [game.winner]


@given(any_rules, seeds)
def test_a_view_holds_nothing_hidden(rules, seed):
    for game, _ in zip(playout(rules, seed), range(80), strict=False):
        seat = seed % rules.seats
        assert not hidden_from(game, seat) & set(cards_in(game.view(seat)))
