"""Discord refuses a press whose id has left the message, so an id changes only when its meaning does."""

import pytest

from bot.engine import RULE_SETS
from bot.model.table.viewing import view_of
from bot.screens.table.table import table_screen
from tests.screens import gallery
from tests.support.playouts import table_playout
from tests.support.tables import JO, KIM, MARA, NOW, SAM, lobby, seated, step


def controls(screen):
    return [*screen.menus, *(button for row in screen.rows for button in row)]


def live_ids(table, reader):
    """The id of each button and menu that can be used, by its verb and detail."""
    found = controls(table_screen(view_of(table, reader)))
    return {(each.id.verb, each.id.detail): each.id for each in found if not getattr(each, "disabled", False)}


def test_only_a_move_or_next_round_carries_a_version_on_any_screen():
    shown = [each for screen, *arguments in gallery.views() for each in controls(screen(*arguments))]
    assert {each.id.verb for each in shown if each.id.version} <= {"move", "again", "next"}
    assert all(each.id.version for each in shown if each.id.verb == "move" and not each.disabled)


def test_every_id_of_a_lobby_survives_people_coming_and_going():
    table = lobby(MARA, JO)
    before = live_ids(table, None)
    table.join(SAM, NOW)
    table.leave(JO, NOW)
    assert before
    assert live_ids(table, None) == before


def test_every_id_of_a_hand_survives_what_others_do_at_a_showdown():
    table = seated(MARA, JO, SAM)
    while not table.dealt.round.ending:
        step(table)
    before = [live_ids(table, reader) for reader in (None, MARA.id)]
    table.next_round(JO, NOW)
    table.join(KIM, NOW)
    assert ("next", "") in before[1]
    for ids, reader in zip(before, (None, MARA.id), strict=True):
        assert {key: each for key, each in ids.items() if key[0] != "join"}.items() <= live_ids(table, reader).items()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_an_id_changes_exactly_when_the_old_one_would_no_longer_count(rules):
    before = {}
    for table in table_playout([MARA, JO, SAM], {"rules": rules, "chips": 2}, 3):
        after = {(reader, key): each for reader in (None, JO.id) for key, each in live_ids(table, reader).items()}
        for key in before.keys() & after.keys():
            still_counts = not before[key].verb.needs_version or table.is_current(before[key].version)
            assert (after[key] == before[key]) == still_counts, key
        before = after
