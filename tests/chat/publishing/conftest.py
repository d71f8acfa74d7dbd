import logging

import pytest

from tests.loopback.in_process import InProcess


@pytest.fixture
async def live(discord, database, monkeypatch, caplog):
    async with InProcess(discord, database, monkeypatch) as running:
        yield running
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []
