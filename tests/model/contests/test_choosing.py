from functools import cache
from random import Random

import pytest

from bot.engine import RULE_SETS, TurnKind
from bot.engine.shuffle import deck_for
from bot.model.contests.choosing import (
    AT_ONCE,
    NEVER,
    SENSIBLE,
    Trap,
    choose_deal,
    knocking_at,
    steady_expert,
    traps_of,
)
from bot.model.contests.contest import Contest
from tests.support.tables import HERE, MARA, NOW, play

# Secrets whose search happens to be short. Any other passes too.
SECRETS = {"quick": bytes([2]) * 32, "classic": bytes([2]) * 32, "schwimmen": bytes([1]) * 32}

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


@cache
def rounds_lost(rule_set, mark):
    return [0 in each.game.losses for each in at_a_real_table(rule_set, knocking_at(mark)).play.ended]


@each_rule_set
def test_the_expert_keeps_every_chip_at_a_real_table_and_that_is_par(rule_set):
    deal, table = chosen(rule_set), at_a_real_table(rule_set, steady_expert)
    assert table.outcome.score == deal.par
    assert deal.par.chips == 10
    dealt = [each.game.round.deck for each in table.play.ended]
    assert dealt == [deck_for(deal.secret, number, RULE_SETS[rule_set]) for number in deal.decks]


@each_rule_set
def test_each_round_costs_exactly_one_extreme_a_chip(rule_set):
    traps = [trap for trap, _ in traps_of(SECRETS[rule_set], RULE_SETS[rule_set].turn_kind)]
    assert rounds_lost(rule_set, AT_ONCE) == [trap is Trap.HASTE for trap in traps]
    assert rounds_lost(rule_set, NEVER) == [trap is Trap.PATIENCE for trap in traps]


@each_rule_set
def test_each_round_costs_some_sensible_players_a_chip_and_not_others(rule_set):
    by_round = zip(*(rounds_lost(rule_set, mark) for mark in SENSIBLE), strict=True)
    assert [set(lost) for lost in by_round] == [{True, False}] * 7


@each_rule_set
def test_each_round_catches_its_mark(rule_set):
    caught = [mark for _, mark in traps_of(SECRETS[rule_set], RULE_SETS[rule_set].turn_kind)]
    assert all(rounds_lost(rule_set, mark)[index] for index, mark in enumerate(caught))


def test_about_half_of_the_traps_are_for_haste_and_their_order_follows_from_the_secret():
    def order(number):
        return tuple(trap for trap, _ in traps_of(bytes([number]) * 32, TurnKind.GROWING))

    orders = [order(number) for number in range(30)]
    assert {each.count(Trap.HASTE) for each in orders} == {3, 4}
    assert len(set(orders)) > 20
    assert order(0) == orders[0]
