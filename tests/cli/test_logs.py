"""What the log shows, and what it leaves out."""

import logging
from pathlib import Path

import pytest
from sqlalchemy.exc import DBAPIError

from bot.cli.logs import DISK_FULL, start_logging
from bot.storage.database.address import parse_address
from bot.storage.database.connections import Database
from tests.support.postgres import free_port

log = logging.getLogger("any")


@pytest.fixture
def logged(capsys, monkeypatch):
    """Log an error as three presses and the timer would, and return the lines that reach the host."""

    def lines_for(error):
        monkeypatch.setattr(logging.root, "handlers", [])
        start_logging("abc.def", None, level=logging.root.level)
        for _ in range(3):
            log.error("An interaction failed", exc_info=error)
        log.error("The clocks wait for the database: %r", error)
        return capsys.readouterr().err.splitlines()

    return lines_for


async def error_of(database, *statements):
    with pytest.raises(DBAPIError) as raised:
        await database.write(lambda connection: [connection.exec_driver_sql(each) for each in statements])
    return raised.value


def test_a_secret_is_hidden_even_in_a_traceback(logged):
    lines = logged(ValueError("again abc.def"))
    assert "ValueError: again ***" in lines
    assert "abc.def" not in "".join(lines)


def test_an_answer_that_is_a_web_page_is_not_printed(logged):
    lines = logged(ValueError("429: <!DOCTYPE html>\n<html><title>Access denied</title>\n</html>"))
    assert "ValueError: 429: (a web page: Discord is down, or Cloudflare has blocked us)" in lines


async def test_a_database_on_a_full_disk_is_named_once_in_a_sentence(logged, database):
    grow = "CREATE TABLE large AS SELECT zeroblob(999999)"
    [line] = logged(await error_of(database, "PRAGMA max_page_count = 1", grow))
    assert line.endswith(DISK_FULL)


def test_any_other_file_on_a_full_disk_gets_the_same_sentence(logged):
    with pytest.raises(OSError) as raised:
        Path("/dev/full").write_text("x")
    [line] = logged(raised.value)
    assert line.endswith(DISK_FULL)


async def test_a_server_that_is_away_is_named_once_in_a_sentence(logged):
    away = Database(parse_address(f"postgres://bot@127.0.0.1:{free_port()}/games"))
    [line] = logged(await error_of(away, "SELECT 1"))
    assert "The database cannot be used" in line


async def test_a_fault_in_the_code_keeps_every_traceback(logged, database):
    assert "\n".join(logged(await error_of(database, "SELECT nothing"))).count("An interaction failed") == 3
