"""The clock that is checked against Discord's."""

from datetime import UTC, datetime

import pytest

from bot.chat.clock import CheckedClock

NOON, DAY = 1_800_000_000, 24 * 60 * 60


class Machine:
    def __init__(self, wrong_by=0):
        self.true, self.wrong_by, self.awake = NOON, wrong_by, 0
        self.clock = CheckedClock(lambda: self.true + self.wrong_by, lambda: self.awake)

    def wait(self, seconds):
        self.true += seconds
        self.awake += seconds

    def interaction(self, late_by=0):
        self.clock.hear_interaction(datetime.fromtimestamp(self.true - late_by, UTC))


@pytest.mark.parametrize("jump", [DAY, -DAY])
def test_a_jump_of_the_systems_clock_is_not_followed_and_is_named_once(jump, caplog):
    machine = Machine()
    machine.wrong_by = jump
    machine.wait(5)
    assert machine.clock() == NOON + 5
    assert machine.clock.in_doubt
    for _ in range(3):
        machine.interaction()
    assert machine.clock() == NOON + 5
    assert not machine.clock.in_doubt
    assert caplog.text.count(f"86400 seconds {'ahead of' if jump > 0 else 'behind'} Discord's") == 1


def test_a_clock_that_was_wrong_from_the_start_is_corrected_by_an_interaction():
    machine = Machine(wrong_by=DAY)
    machine.interaction()
    assert machine.clock() == NOON


def test_time_that_really_passed_while_the_machine_slept_counts_once_discord_confirms_it(caplog):
    machine = Machine()
    machine.interaction()
    machine.true += DAY
    assert machine.clock() == NOON
    machine.interaction()
    assert machine.clock() == NOON + DAY
    assert not caplog.records


@pytest.mark.parametrize("idle", [200, DAY])
def test_an_interaction_that_comes_late_does_not_set_the_clock_back(idle, caplog):
    machine = Machine()
    machine.interaction()
    machine.wait(idle)
    machine.interaction(late_by=120)
    assert machine.clock() == NOON + idle
    assert not caplog.records


def test_a_small_difference_is_left_alone(caplog):
    machine = Machine(wrong_by=3)
    machine.interaction()
    assert machine.clock() == NOON + 3
    assert not caplog.records
