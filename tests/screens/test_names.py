"""Awkward names, where a screen cuts or compares them."""

from bot.model.people import Person
from bot.model.table.viewing import view_of
from bot.screens.ids import Verb
from bot.screens.table import pictures
from bot.screens.table.instant import instant_table
from bot.screens.table.questions import which_table
from tests.support.screens import as_read
from tests.support.tables import MARA, lobby, seated


def test_a_list_of_tables_cuts_names_between_characters():
    people = [Person(n, f"{n}{'🇸🇪' * 15}", f"fan{n}") for n in range(1, 9)]
    names = which_table([view_of(lobby(*people))], Verb.END).text.split(" · ")[1]
    assert names.endswith("🇸🇪…")
    assert names.count("🇸") == names.count("🇪")


def test_friends_whose_names_begin_with_one_tag_are_told_apart_at_the_table():
    table = seated(Person(1, "[NIGHTOWLS] Jo", "joanna"), Person(2, "[NIGHTOWLS] Sam", "samuel"))
    lines = as_read(instant_table(view_of(table)))
    assert "joanna" in lines
    assert "samuel" in lines


def test_a_picture_cleans_a_name_that_was_stored_as_it_was_typed():
    table = seated(MARA)
    table.seats[0].name = "\u202eMara"
    assert pictures.person(view_of(table).seats[0].name, 5, pictures.no_avatars).name == "Mara"
