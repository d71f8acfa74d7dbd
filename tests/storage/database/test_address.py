"""Addresses as providers hand them out and hosts paste them."""

import asyncio
import os
import shutil
import socket
import ssl
import sys
from contextlib import aclosing, closing
from pathlib import Path

import pytest

from bot.model.people import Person
from bot.storage.database.address import DatabaseSetupError, parse_address
from bot.storage.database.migrate import on_one_connection, open_database
from tests.support.certificates import self_signed
from tests.support.deals import stock_up
from tests.support.needs import missing
from tests.support.postgres import free_port
from tests.support.service import Club
from tests.support.tables import HERE, JO, MARA

AWKWARD = [
    "Tr0ut@Sk1pper",
    "Tr0ut/Sk1pper",
    "Tr0ut#Sk1pper?a=b",
    "Tr0ut@Sk1pper/x?y=z",
    "Tr0ut: Sk1pper",
    "7001/Sk1pper@[",
    "100%Sk1pper",
]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("postgres://bot:p%40ss@db/games", {"user": "bot", "password": "p@ss", "host": "db", "dbname": "games"}),
        (
            "postgresql+asyncpg://db:6543/games?ssl=require",
            {"host": "db", "port": "6543", "dbname": "games", "sslmode": "require"},
        ),
        ("postgresql://[::1]:5,b:6?ssl=true", {"host": "::1,b", "port": "5,6", "sslmode": "require"}),
        (
            "postgresql:///games?host=/run/postgresql&user=me@corp",
            {"dbname": "games", "host": "/run/postgresql", "user": "me@corp"},
        ),
        (
            "postgres://me@corp:x@db?sslrootcert=/ca.pem",
            {"user": "me@corp", "password": "x", "host": "db", "sslrootcert": "/ca.pem"},
        ),
    ],
)
def test_an_address_becomes_libpqs_parameters(written, meant):
    assert parse_address(written).parameters == meant


@pytest.mark.parametrize(
    "written", ["sqlite:////data/my%20games.db", "sqlite+aiosqlite:////data/my games.db?timeout=5"]
)
def test_a_file_needs_no_drivers_name(written):
    assert parse_address(written).path == Path("/data/my games.db")


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("games.db", "not a URL"),
        ("sqlite://games.db", "names no file"),
        ("sqlite:///C:\bots\thirtyone.db", "control character"),
        ("mysql://bot:secret@db/x", "not mysql"),
        ("postgres://db/x?sslaccept=strict", "TLS setting"),
    ],
)
def test_an_address_that_cannot_work_says_why(written, cause):
    with pytest.raises(DatabaseSetupError, match=cause):
        parse_address(written)


def test_a_server_is_named_in_full_but_for_its_password():
    assert str(parse_address("postgresql://mara:hush@db/cards")) == "postgresql://mara:***@db:5432/cards"


async def test_sslrootcert_system_trusts_the_certificates_that_python_finds(tmp_path, monkeypatch):
    tls, certificate = self_signed(tmp_path)
    system = ssl.get_default_verify_paths()._replace(openssl_cafile=str(certificate))
    monkeypatch.setattr("ssl.get_default_verify_paths", lambda: system)
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, "")  # so that it is put back afterwards
        monkeypatch.delenv(name)

    async def refuse_after_the_handshake(reader, writer):
        with closing(writer):
            await reader.readexactly(8)
            writer.write(b"S")
            await writer.start_tls(tls)
            await reader.read(1000)
            refusal = b"SFATAL\0Myou trusted me\0\0"
            writer.write(b"E" + (len(refusal) + 4).to_bytes(4) + refusal)

    async with await asyncio.start_server(refuse_after_the_handshake, "127.0.0.1", 0) as server:
        url = f"postgres://127.0.0.1:{server.sockets[0].getsockname()[1]}/games?sslrootcert=system"
        with pytest.raises(DatabaseSetupError, match="you trusted me"):
            await open_database(parse_address(url))


def test_a_missing_driver_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(DatabaseSetupError, match=r"(?s)psycopg\[binary\].*32-bit ARM.*libpq5"):
        parse_address("postgres://db/games")


@pytest.mark.parametrize("password", AWKWARD)
async def test_a_password_may_hold_anything(postgres, password):
    postgres.sql(f"DROP ROLE IF EXISTS cards; CREATE ROLE cards SUPERUSER LOGIN PASSWORD '{password}'")
    address = parse_address(f"postgres://cards:{password}@127.0.0.1:{postgres.port}/postgres")
    assert await on_one_connection(address, lambda line: line.exec_driver_sql("SELECT user").scalar()) == "cards"


@pytest.mark.parametrize("password", AWKWARD)
@pytest.mark.parametrize(
    "form",
    ["postgres://cards:{}@127.0.0.1:{}/x", "postgres://cards:{}@127.0.0.1:x{}/x", "postgres:/cards:{}@127.0.0.1:{}"],
)
async def test_no_part_of_a_password_is_written_whatever_the_mistake(form, password, caplog):
    with pytest.raises(DatabaseSetupError) as raised:
        await open_database(parse_address(form.format(password, free_port())))
    assert not any(part in str(raised.value) + caplog.text for part in ("Tr0ut", "Sk1pper"))


def test_what_may_be_a_piece_of_a_password_is_not_taken_for_a_host_in_a_message():
    address = parse_address("postgres://cards:Tr0ut@Sk1pper@Tr0ut")  # the host was forgotten
    assert "Tr0ut" not in str(address) + repr(address) + address.scrubbed("failed to resolve host 'Tr0ut'")


async def test_libpqs_parameters_are_honoured_and_other_clients_skipped(postgres, caplog):
    query = "connect_timeout=10&application_name=cards&options=-c%20work_mem%3D7MB&pgbouncer=true&connection_limit=1"
    async with aclosing(await open_database(parse_address(f"{postgres.empty_database()}?{query}"))) as database:
        assert await Club(database).sql("SELECT current_setting('application_name'), current_setting('work_mem')") == [
            ("cards", "7MB")
        ]
    assert "another client's: pgbouncer, connection_limit" in caplog.text
    with pytest.raises(DatabaseSetupError, match="SSL was required"):
        await open_database(parse_address(f"{postgres.empty_database()}?pgbouncer=true&sslmode=require"))


async def test_a_query_to_a_server_that_has_vanished_is_given_up_after_half_a_minute(postgres):
    def timeout_in_force(connection):
        with socket.socket(fileno=os.dup(connection.connection.driver_connection.fileno())) as line:
            return line.getsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT)

    assert await on_one_connection(parse_address(postgres.url("postgres")), timeout_in_force) == 30_000


async def test_everything_works_through_pgbouncer_in_transaction_mode(postgres):
    with postgres.behind_pgbouncer(shutil.which("pgbouncer", path="/usr/sbin:/usr/bin") or missing("PgBouncer")) as url:
        script = "import asyncio, sys; from bot.storage.database import address, migrate; "
        script += "asyncio.run(migrate.open_database(address.parse_address(sys.argv[1])))"
        both = [await asyncio.create_subprocess_exec(sys.executable, "-c", script, url) for _ in range(2)]
        assert [await each.wait() for each in both] == [0, 0]
        async with aclosing(await open_database(parse_address(url))) as database:
            await stock_up(database)
            club = Club(database)
            tables = [await club.start(Person(n, f"P{n}")) for n in range(10, 14)]
            tables += [await club.with_friends(MARA, JO), await club.service.daily.enter(HERE, MARA)]
            await asyncio.gather(
                *map(club.play_out, tables), club.service.deadlines.beat(), club.service.housekeeping.sweep()
            )
            assert len(await club.board()) == 6
