"""What holds at every point of every game."""

from itertools import islice

from hypothesis import given

from bot.engine import Card
from tests.support.playouts import any_rules, hidden_from, playout, seeds


def cards_in(value):
    if isinstance(value, Card):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from cards_in(item)


@given(any_rules, seeds)
def test_every_card_is_always_in_exactly_one_place(rules, seed):
    for game in islice(playout(rules, seed), 100):
        played = game.round
        held = [card for hand in played.hands.values() for card in hand]
        renewed = [card for turn in game.view(0).turns if turn.renewed for card in turn.middle] if played.middle else []
        undealt = played.deck[len(played.deck) - played.cards_left :]
        assert sorted([*held, *played.pile, *played.middle, *played.spare, *renewed, *undealt]) == sorted(rules.deck)


@given(any_rules, seeds)
def test_chips_never_rise_and_one_seat_wins(rules, seed):
    chips = (rules.chips,) * rules.seats
    for game in playout(rules, seed):
        assert all(0 <= after <= before for after, before in zip(game.chips, chips, strict=True))
        chips = game.chips
    assert [seat for seat, lives in enumerate(game.lives) if lives] == [game.winner]


@given(any_rules, seeds)
def test_a_view_holds_nothing_hidden(rules, seed):
    for game in islice(playout(rules, seed), 80):
        seat = seed % rules.seats
        assert not hidden_from(game, seat) & set(cards_in(game.view(seat)))
