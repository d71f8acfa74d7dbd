import logging

import pytest
import simcord

from tests.loopback.in_process import InProcess
from tests.support.room import Room, new_bot


@pytest.fixture
def url(sqlite_url):
    return sqlite_url


@pytest.fixture
async def simulated(database):
    """Nothing may fail in here. That would leave SimCord's context set, and later tests would call SimCord."""
    env = simcord.Env(new_bot(database), settle_timeout=60)
    await env.start()
    yield Room(env, database)
    await env.shutdown()


@pytest.fixture
def room(simulated, caplog, request):
    yield simulated
    simulated.env.raise_errors()
    if not request.node.get_closest_marker("logs_errors"):
        assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING] == []


@pytest.fixture
async def live(discord, database, monkeypatch, caplog):
    async with InProcess(discord, database, monkeypatch) as running:
        yield running
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
