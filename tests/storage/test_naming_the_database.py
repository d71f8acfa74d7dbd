"""How a database is named in the log."""

from bot.storage.database.address import parse_address


def test_a_server_is_named_in_full_but_for_its_password():
    assert str(parse_address("postgresql://mara:hush@db/cards")) == "postgresql://mara:***@db:5432/cards"
