from tests.support.room import text

"""Too much at once."""


async def test_settings_are_for_manage_server(room):
    assert "Manage Server" in text(await room.command(room.jo, "settings", rules="classic"))
    host = room.member("Host", manage_guild=True)
    assert "needs the classic rules" in text(await room.command(host, "settings", three_of_a_kind=True))
    assert "Classic rules · expert bots" in text(await room.command(host, "settings", rules="classic", bots="expert"))
    assert "Classic rules · expert bots" in text(await room.command(room.jo, "start"))
    assert "Quick rules · normal bots" in text(await room.command(host, "settings", restore_defaults=True))
