"""Backups, restoring, and the doctor."""

import asyncio
import os
import shutil
from contextlib import aclosing
from datetime import date
from pathlib import Path
from stat import ST_UID

import pytest

from bot.engine import DRAW
from bot.storage.database.address import Address, DatabaseSetupError
from bot.storage.database.backup import DailyBackups, back_up
from bot.storage.database.connections import Database
from bot.storage.database.migrate import open_database
from tests.loopback.server import TOKEN
from tests.support.deals import stock_up
from tests.support.service import Club
from tests.support.tables import HERE, MARA

SERVICE_USER = os.geteuid() or 65534  # only root can give a file to someone else


async def test_a_backup_of_a_live_database_is_restored_only_once_the_bot_has_stopped(thirtyone, live, quiet_deal):
    async with aclosing(await open_database(Address(live))) as database:
        table = await Club(database).move(await Club(database).start(), DRAW)
        assert thirtyone("backup", "copy.db").code == 0
        await Club(database).step(table)
        assert "in use" in thirtyone("restore", "copy.db").err
    assert "is kept as" in thirtyone("restore", "copy.db").out
    for file, version in ((live, 2), (*live.parent.glob("*.replaced-*.db"), 3)):
        async with aclosing(await open_database(Address(file))) as database:
            assert (await Club(database).current(table)).version == version


def test_a_damaged_database_is_replaced_and_a_damaged_backup_is_not_used(thirtyone, tmp_path, migrated):
    (tmp_path / "thirtyone.db").write_bytes(b"rubbish" * 1000)
    (tmp_path / "cut.db").write_bytes(migrated.read_bytes()[:20_000])
    assert "not a sound database" in thirtyone("restore", "cut.db").err
    assert thirtyone("restore", shutil.copy(migrated, tmp_path / "good.db")).code == 0


@pytest.mark.parametrize("theirs", ["thirtyone.db", "."], ids=["the database", "the folder"])
def test_a_restore_under_sudo_leaves_the_database_to_the_services_user(thirtyone, live, theirs):
    thirtyone("backup", "copy.db")
    os.chown(theirs, SERVICE_USER, -1)
    thirtyone("restore", "copy.db")
    assert live.stat().st_uid == SERVICE_USER


async def test_no_id_is_used_again_after_a_backup_is_copied_back_by_hand(live, tmp_path):
    async def new_ids():
        async with aclosing(Database(Address(live))) as database:
            await stock_up(database)
            club = Club(database)
            return (await club.start()).id, (await club.service.tournaments.open(HERE, MARA, None, 5)).id

    backup = shutil.copy(live, tmp_path / "copy.db")
    lost_game, lost_contest = await new_ids()
    shutil.copy(backup, live)
    game, contest = await new_ids()
    assert game > lost_game
    assert contest > lost_contest
    assert len(str(game)) <= 18


async def test_ids_go_by_the_checked_clock_and_not_by_the_machines(club, monkeypatch):
    monkeypatch.setattr("bot.storage.ids._last", 0)
    monkeypatch.setattr("time.time_ns", lambda: 0)
    assert (await club.start()).id // 10**6 == club.now
    club.now += 5
    assert (await club.service.tournaments.open(HERE, MARA, None, 5)).id // 10**6 == club.now


async def test_a_backup_keeps_no_deal_of_a_future_contest(thirtyone, club, tmp_path):
    [(secret,), *_] = await club.sql("SELECT secret FROM deals")
    thirtyone("backup", "copy.db")
    assert secret.encode() not in (tmp_path / "copy.db").read_bytes()
    assert await club.sql("SELECT secret FROM deals")


def test_a_backup_never_overwrites_a_file(thirtyone, live, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    assert "exists already" in thirtyone("backup", "notes.txt").err
    assert (tmp_path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("target", ["thirtyone.db-wal", "thirtyone.db-shm", "thirtyone.db-journal", "thirtyone.db"])
def test_a_backup_never_lands_on_the_live_files(tmp_path, target):
    with pytest.raises(DatabaseSetupError, match="live database"):
        back_up(tmp_path / "thirtyone.db", tmp_path / target)


def test_an_empty_file_is_not_backed_up(tmp_path):
    (tmp_path / "thirtyone.db").touch()
    with pytest.raises(DatabaseSetupError, match="none of this bot's tables"):
        back_up(tmp_path / "thirtyone.db", tmp_path / "copy.db")
    assert [file.name for file in tmp_path.iterdir()] == ["thirtyone.db"]


def test_one_backup_a_day_is_made_and_a_failed_one_costs_none_of_the_last_seven(live, tmp_path):
    daily = DailyBackups(live)
    made = [bool(daily.make(date(2027, 1, day), keep=7)) for day in (1, *range(1, 10))]
    live.write_bytes(b"")
    with pytest.raises(DatabaseSetupError):
        daily.make(date(2027, 1, 10), keep=7)
    assert made == [True, False] + [True] * 8
    assert daily.files() == [tmp_path / f"backups/thirtyone-2027-01-0{day}.db" for day in range(3, 10)]


@pytest.mark.parametrize(
    ("second_folder", "second_bot"), [("other", "first"), (".", "second")], ids=["two folders", "two containers"]
)
def test_two_bots_with_one_backup_folder_each_keep_their_own(live, tmp_path, second_folder, second_bot):
    (tmp_path / "other").mkdir()
    shutil.copy(live, tmp_path / "other")
    first = DailyBackups(live, tmp_path / "shared", "first")
    second = DailyBackups((tmp_path / second_folder).resolve() / live.name, tmp_path / "shared", second_bot)
    for day in (1, 2, 3):
        assert first.make(date(2027, 1, day), keep=2)
        assert second.make(date(2027, 1, day), keep=2)
    assert len({*first.files(), *second.files()}) == 4
    assert first.folder == tmp_path / "shared"


def test_a_bot_that_comes_first_to_anothers_own_backup_folder_leaves_it_to_that_one(live, tmp_path):
    (tmp_path / "other").mkdir()
    guest = DailyBackups(Path(shutil.copy(live, tmp_path / "other")), tmp_path / "backups", "guest")
    assert guest.make(date(2027, 1, 1), keep=2).parent != tmp_path / "backups"
    assert DailyBackups(live).make(date(2027, 1, 1), keep=2).parent == tmp_path / "backups"


def test_a_restore_that_replaces_nothing_says_that_it_may_be_in_the_wrong_folder(thirtyone, migrated):
    assert "It replaced no database" in thirtyone("restore", migrated).out
    assert "It replaced no database" not in thirtyone("restore", migrated).out


def test_a_bot_that_is_moved_with_its_backups_goes_on_in_their_folder(live, tmp_path):
    (tmp_path / "old").mkdir()
    DailyBackups(live.rename(tmp_path / "old" / live.name)).make(date(2027, 1, 1), keep=1)
    moved = DailyBackups((tmp_path / "old").rename(tmp_path / "new") / live.name)
    moved.make(date(2027, 1, 2), keep=1)
    assert [file.name for file in (tmp_path / "new/backups").rglob("*.db")] == ["thirtyone-2027-01-02.db"]


@pytest.fixture
def doctor(thirtyone, discord, pointed_at_loopback, tmp_path):
    def files():
        return {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}

    async def examine(**settings):
        before = files()
        done = await asyncio.to_thread(thirtyone, "doctor", **{"DISCORD_TOKEN": TOKEN} | settings)
        assert files() == before
        assert discord.sessions == 0
        return done

    return examine


async def test_the_doctor_passes_a_good_setup_and_changes_nothing(doctor, live):
    DailyBackups(live).make(date(2027, 1, 1), keep=7)
    done = await doctor()
    assert done.code == 0
    for part in ("oauth2/authorize", "add the scope bot", "format 0", "MB free", "newest is sound", "fonts"):
        assert part in done.out


async def test_the_doctor_counts_the_emojis_and_uploads_none(doctor, discord):
    wanted = len(discord.emojis)
    assert f"ok    emojis    {wanted} of {wanted} are uploaded" in (await doctor()).out
    del discord.emojis["chip"]
    discord.emojis["the_hosts_own"] = 7
    assert f"note  emojis    {wanted - 1} of {wanted} are uploaded" in (await doctor()).out
    assert "chip" not in discord.emojis


async def test_the_doctor_names_every_fault_at_once(doctor):
    done = await doctor(DISCORD_TOKEN="wrong", DATABASE_URL="sqlite:///nowhere/games.db")
    assert done.code == 1
    assert done.out.count("FAULT") == 2
    assert "Reset Token" in done.out
    assert "Create it" in done.out


@pytest.mark.parametrize("ending", ["-wal", "-shm"])
async def test_the_doctor_names_a_file_of_sqlites_that_is_roots(doctor, live, monkeypatch, ending):
    live.with_name(live.name + ending).touch()
    monkeypatch.setattr("os.access", lambda path, _: not str(path).endswith(ending))  # root may write anywhere
    assert f"Cannot write to {live}{ending}. Give it to the user" in (await doctor()).out


async def test_the_doctor_names_a_backup_folder_that_can_no_longer_be_written(doctor, live, monkeypatch):
    folder = DailyBackups(live).make(date(2027, 1, 1), keep=7).parent
    monkeypatch.setattr("os.access", lambda path, _: path != folder)
    assert f"FAULT backups   Cannot write to {folder}" in (await doctor()).out


async def test_under_sudo_the_doctor_names_a_file_that_only_root_may_write(doctor, live, monkeypatch):
    (log := live.with_name(live.name + "-wal")).touch(0o644)

    def stat(path, **options):
        fields = list(os.stat(path, **options))  # noqa: PTH116
        fields[ST_UID] = 0 if path == log else 1000
        return os.stat_result(fields)

    monkeypatch.setattr(Path, "stat", stat)
    monkeypatch.setattr("bot.cli.doctor.format_of", lambda _: None)  # opening the database would delete its empty log
    done = await doctor()
    assert done.out.count("FAULT") == 1
    assert f"Only root may write to {log}" in done.out


async def test_the_doctor_says_when_the_metrics_port_is_taken(doctor, discord):
    assert "a start will fail on it" in (await doctor(METRICS_PORT=str(discord.port))).out
