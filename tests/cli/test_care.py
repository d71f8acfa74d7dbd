"""Backups, restoring, and the doctor."""

from contextlib import aclosing
from datetime import date

import pytest

from bot.engine import DRAW
from bot.storage.address import Address, DatabaseSetupError
from bot.storage.backup import back_up, back_up_daily, daily_backups
from bot.storage.migrate import open_database
from tests.loopback.process import BotProcess
from tests.support.service import Club


async def test_a_backup_of_a_live_database_is_restored_only_once_the_bot_has_stopped(thirtyone, tmp_path, quiet_deal):
    live = Address(tmp_path / "thirtyone.db")
    async with aclosing(await open_database(live)) as database:
        table = await Club(database).move(await Club(database).start(), DRAW)
        assert thirtyone("backup", "copy.db").returncode == 0
        await Club(database).step(table)
        assert "in use" in thirtyone("restore", "copy.db").stderr
    assert "is kept as" in thirtyone("restore", "copy.db").stdout
    for address, version in ((live, 2), (Address(*tmp_path.glob("*.replaced-*.db")), 3)):
        async with aclosing(await open_database(address)) as database:
            assert (await Club(database).current(table)).version == version


async def test_a_damaged_database_is_replaced_and_a_damaged_backup_is_not_used(thirtyone, tmp_path):
    await (await open_database(Address(tmp_path / "good.db"))).aclose()
    (tmp_path / "thirtyone.db").write_bytes(b"rubbish" * 1000)
    (tmp_path / "cut.db").write_bytes((tmp_path / "good.db").read_bytes()[:20_000])
    assert "not a sound database" in thirtyone("restore", "cut.db").stderr
    assert thirtyone("restore", "good.db").returncode == 0


@pytest.mark.parametrize("target", ["thirtyone.db-wal", "thirtyone.db-shm", "thirtyone.db-journal", "thirtyone.db"])
def test_a_backup_never_lands_on_the_live_files(tmp_path, target):
    with pytest.raises(DatabaseSetupError, match="live database"):
        back_up(tmp_path / "thirtyone.db", tmp_path / target)


def test_an_empty_file_is_not_backed_up(tmp_path):
    (tmp_path / "thirtyone.db").touch()
    with pytest.raises(DatabaseSetupError, match="none of this bot's tables"):
        back_up(tmp_path / "thirtyone.db", tmp_path / "copy.db")
    assert [file.name for file in tmp_path.iterdir()] == ["thirtyone.db"]


async def test_one_backup_a_day_is_made_and_a_failed_one_costs_none_of_the_last_seven(tmp_path):
    source, folder = tmp_path / "thirtyone.db", tmp_path / "backups"
    await (await open_database(Address(source))).aclose()
    made = [bool(back_up_daily(source, folder, 7, date(2027, 1, day))) for day in (1, *range(1, 10))]
    source.write_bytes(b"")
    with pytest.raises(DatabaseSetupError):
        back_up_daily(source, folder, 7, date(2027, 1, 10))
    assert made == [True, False] + [True] * 8
    assert [file.name for file in daily_backups(source, folder)] == [
        f"thirtyone-2027-01-0{day}.db" for day in range(3, 10)
    ]


async def doctor(discord, folder, **settings):
    def files():
        return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file() and file.suffix != ".log"}

    before = files()
    async with BotProcess(discord, folder, command=("bot", "doctor"), **settings) as process:
        code = await (await process.launch()).exit_code()
    assert (files(), discord.sessions, "Traceback" in process.log) == (before, 0, False), process.log
    return code, process.log


async def test_the_doctor_passes_a_good_setup_and_changes_nothing(discord, tmp_path):
    await (await open_database(Address(tmp_path / "thirtyone.db"))).aclose()
    back_up_daily(tmp_path / "thirtyone.db", tmp_path / "backups", 7, date(2027, 1, 1))
    code, said = await doctor(discord, tmp_path)
    assert code == 0
    assert all(
        part in said
        for part in ("oauth2/authorize", "add the scope bot", "format 0", "MB free", "newest is sound", "fonts")
    )


async def test_the_doctor_names_every_fault_at_once(discord, tmp_path):
    code, said = await doctor(discord, tmp_path, DISCORD_TOKEN="wrong", DATABASE_URL="sqlite:///nowhere/games.db")
    assert (code, said.count("FAULT"), "Reset Token" in said, "Create it" in said) == (1, 2, True, True)
