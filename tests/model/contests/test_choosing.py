from functools import cache
from random import Random

import pytest

from bot.engine import RULE_SETS, Level
from bot.engine.shuffle import deck_for
from bot.model.contests.choosing import AT_ONCE, NEVER, SENSIBLE, Trap, choose_deal, traps_of
from bot.model.contests.contest import Contest
from bot.players import player_for
from tests.support.tables import HERE, MARA, NOW, play

# Secrets whose search happens to be short. Any other passes too.
SECRETS = {"quick": bytes([9]) * 32, "classic": bytes([10]) * 32, "schwimmen": bytes([6]) * 32}

each_rule_set = pytest.mark.parametrize("rule_set", RULE_SETS)


@cache
def chosen(rule_set):
    return choose_deal(SECRETS[rule_set], rule_set)


def at_a_real_table(rule_set, player):
    table = Contest.tournament(chosen(rule_set), HERE, MARA, rule_set, NOW + 600, "en").enter(HERE, MARA, NOW)
    rng = Random(0)
    while not table.status.closed:
        play(table, "next" if table.dealt.round.ending else str(player(table.dealt.view(0), rng)))
    return table


def rounds_lost(rule_set, player):
    return [0 in each.game.losses for each in at_a_real_table(rule_set, player).play.ended]


@each_rule_set
def test_the_expert_keeps_every_chip_at_a_real_table_and_that_is_par(rule_set):
    deal, table = chosen(rule_set), at_a_real_table(rule_set, player_for(Level.EXPERT, 0))
    assert table.outcome.score == deal.par
    assert deal.par.chips == 10
    dealt = [each.game.round.deck for each in table.play.ended]
    assert dealt == [deck_for(deal.secret, number, RULE_SETS[rule_set]) for number in deal.decks]


@each_rule_set
def test_each_round_costs_exactly_one_extreme_a_chip(rule_set):
    traps = traps_of(SECRETS[rule_set])
    assert rounds_lost(rule_set, AT_ONCE) == [trap is Trap.HASTE for trap in traps]
    assert rounds_lost(rule_set, NEVER) == [trap is Trap.PATIENCE for trap in traps]


@each_rule_set
def test_each_round_costs_some_sensible_players_a_chip_and_not_others(rule_set):
    by_round = zip(*(rounds_lost(rule_set, player) for player in SENSIBLE), strict=True)
    assert [set(lost) for lost in by_round] == [{True, False}] * 7


def test_about_half_of_the_traps_are_for_haste_and_their_order_follows_from_the_secret():
    orders = [tuple(traps_of(bytes([number]) * 32)) for number in range(30)]
    assert {order.count(Trap.HASTE) for order in orders} == {3, 4}
    assert len(set(orders)) > 20
    assert tuple(traps_of(bytes(32))) == orders[0]
