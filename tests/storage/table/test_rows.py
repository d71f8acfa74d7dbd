"""A table reads back from its rows as it was."""

from hypothesis import given, settings

from bot.storage.table.rows import game_row, read_table, seat_rows
from tests.support.playouts import any_choices, seeds, table_playout
from tests.support.tables import JO, KIM, LEE, MARA, SAM


def comparable(table):
    """The table's parts. A game has no equality of its own, so its log stands for it."""
    rounds = table.play
    of_rounds = rounds.game.log, rounds.events, rounds.recap, rounds.since, rounds.ready, rounds.moments, rounds.losses
    return table.options, table.seats, table.clock, table.guests, table.outcome, table.status, of_rounds


@settings(max_examples=12)
@given(any_choices, seeds)
def test_a_table_is_the_same_after_a_restart_at_any_point(choices, seed):
    for table, _ in zip(table_playout([MARA, JO], choices, seed, [SAM, KIM, LEE]), range(60), strict=False):
        assert comparable(read_table({"id": 0, **game_row(table)}, seat_rows(table))) == comparable(table)
