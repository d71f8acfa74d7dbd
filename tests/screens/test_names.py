"""Awkward names, where a screen cuts or compares them."""

from bot.model.people import Person
from bot.model.table.viewing import view_of
from bot.screens.ids import Verb
from bot.screens.table.questions import which_table
from tests.support.tables import lobby


def test_a_list_of_tables_cuts_names_between_characters():
    people = [Person(n, f"{n}{'🇸🇪' * 15}", f"fan{n}") for n in range(1, 9)]
    names = which_table([view_of(lobby(*people))], Verb.END).text.split(" · ")[1]
    assert names.endswith("🇸🇪…")
    assert names.count("🇸") == names.count("🇪")
