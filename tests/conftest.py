import asyncio
import gc
import os
import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing
from types import SimpleNamespace

import pytest
from hypothesis import settings

from bot.model.table import rounds
from bot.screens import emojis
from bot.service.table import opening
from bot.storage.database.address import Address, parse_address
from bot.storage.database.connections import Database
from bot.storage.database.migrate import open_database
from tests.loopback.process import BotProcess
from tests.loopback.server import Discord
from tests.support.cards import stacked
from tests.support.deals import stock_up
from tests.support.needs import missing
from tests.support.postgres import Postgres, find_programs
from tests.support.service import Club

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="add the slow tests, and repeat all that can on PostgreSQL")


def pytest_collection_modifyitems(config, items):
    """Without --all, slow tests are left out, and only those of storage and of races are repeated on PostgreSQL."""

    def is_wanted(item):
        if item.get_closest_marker("slow"):
            return False
        on_postgres = hasattr(item, "callspec") and item.callspec.params.get("url") == "postgres"
        return not on_postgres or item.get_closest_marker("race") or item.nodeid.startswith("tests/storage/")

    if not config.getoption("all"):
        config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item)])
        items[:] = filter(is_wanted, items)


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all that has been imported


def migrate(address):
    with ThreadPoolExecutor(1) as thread:  # this thread's event loop is pytest-asyncio's
        thread.submit(asyncio.run, open_database(address)).result()


@pytest.fixture(autouse=True)
def seeded_luck(monkeypatch):
    """The same secrets at every run, and so the same cards and whims of the bots."""
    monkeypatch.setattr(opening, "secrets", SimpleNamespace(token_bytes=random.Random(31).randbytes))


@pytest.fixture(autouse=True)
def no_emojis():
    """Cards are text, whatever the test before has uploaded."""
    emojis.use({})


@pytest.fixture
def with_emojis(no_emojis):
    emojis.use({name: number for number, name in enumerate(emojis.names(), 10**18)})


@pytest.fixture
def stack(monkeypatch):
    """Deal every round from a stacked deck."""
    return lambda *hands, then="": monkeypatch.setattr(
        rounds, "deck_for", lambda _secret, _number, rules: stacked(*hands, then=then, rules=rules)
    )


@pytest.fixture(scope="session")
def postgres():
    server = Postgres(find_programs() or missing("PostgreSQL"))
    server.start()
    migrate(parse_address(server.url("template1")))
    yield server
    server.remove()


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path}/thirtyone.db"


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, sqlite_url):
    return sqlite_url if request.param == "sqlite" else request.getfixturevalue("postgres").url()


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty SQLite database to copy, since migrating takes longer than most tests."""
    path = tmp_path_factory.mktemp("migrated") / "thirtyone.db"
    migrate(Address(path))
    return path


@pytest.fixture
def prepared(url, migrated, request):
    if path := parse_address(url).path:
        shutil.copy(migrated, path)
    else:
        request.getfixturevalue("postgres").copy_of_template()
    return parse_address(url)


@pytest.fixture
async def database(prepared):
    async with aclosing(Database(prepared)) as opened:
        await stock_up(opened)
        yield opened


@pytest.fixture
def club(database):
    return Club(database)


@pytest.fixture
def seat_0_always_wins(monkeypatch):
    """Seat 0 is dealt thirty-one in rounds 1 to 4, and makes it with its first draw in round 5, which it leads."""

    def deck(_secret, number, _rules):
        hands = ["AS KS QS" if number < 5 else "AS KS 2H", "2D 3D 4C", "5D 6D 7C", "2S 3H 8C"]
        leader = (number - 1) % 4
        return stacked(*hands[leader:], *hands[:leader], then="QS" * (number == 5))

    monkeypatch.setattr(rounds, "deck_for", deck)


@pytest.fixture
def quiet_deal(stack):
    """Four weak hands, and cards that make no bot knock for two turns."""
    stack("2S 3H 4D", "2H 3D 4C", "2D 3C 4S", "2C 3S 4H", then="5C 5S 5H 5D 6H 6D 6C 6S 7S 7H 7D 7C")


@pytest.fixture
async def discord():
    async with Discord() as server:
        yield server


@pytest.fixture
async def bot(discord, tmp_path):
    async with BotProcess(discord, tmp_path) as process:
        yield await process.start()
