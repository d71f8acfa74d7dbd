"""Reaching Discord: through a proxy, before the network is up, and when the login fails."""

import asyncio
import re
import socket
from base64 import b64encode
from contextlib import AsyncExitStack, closing, suppress
from types import SimpleNamespace

import pytest

from bot.cli.run import serve
from bot.settings import Settings, SettingsError
from bot.storage.database.address import Address, DatabaseSetupError, parse_address
from tests.loopback.payloads import Sitter
from tests.loopback.players import Player
from tests.loopback.process import eventually
from tests.loopback.server import TOKEN
from tests.support.certificates import self_signed
from tests.support.postgres import free_port

MARA = Sitter(1, 10)
PAGE = "<!DOCTYPE html><html><title>Access denied</title></html>"
CALLBACK = "POST /api/interactions/*/*/callback"


@pytest.fixture
async def listen():
    """Serve connections on loopback with a coroutine, and return the port."""
    async with AsyncExitStack() as stack:

        async def start(talk, port=0, **options):
            async def connected(reader, writer):
                with closing(writer), suppress(ConnectionError):
                    await talk(reader, writer)

            server = await asyncio.start_server(connected, "127.0.0.1", port, **options)
            stack.callback(server.close)
            return server.sockets[0].getsockname()[1]

        yield start


def answering(status, headers=""):
    async def talk(reader, writer):
        await reader.readuntil(b"\r\n\r\n")
        writer.write(f"HTTP/1.1 {status} No\r\n{headers}Content-Length: {len(PAGE)}\r\n\r\n{PAGE}".encode())

    return talk


def relay_to(port, sent):
    """Pass every connection on to one port, whatever it asks for, and add what it sends to `sent`."""

    async def pump(reader, writer, heard):
        with closing(writer):
            while chunk := await reader.read(2**16):
                heard += chunk
                writer.write(chunk)

    async def talk(reader, writer):
        answers, onwards = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pump(reader, onwards, sent), pump(answers, writer, bytearray()))

    return talk


@pytest.fixture
async def proxy(discord, listen):
    sent = bytearray()
    return SimpleNamespace(url=f"http://me:p%40ss@127.0.0.1:{await listen(relay_to(discord.port, sent))}", sent=sent)


@pytest.fixture
def point_at(monkeypatch, pointed_at_loopback):
    return lambda port, scheme="http": monkeypatch.setattr(
        "discord.http.Route.BASE", f"{scheme}://127.0.0.1:{port}/api"
    )


@pytest.fixture
def doctor(thirtyone, pointed_at_loopback):
    async def examine(**settings):
        return (await asyncio.to_thread(thirtyone, "doctor", DISCORD_TOKEN=TOKEN, **settings)).out

    return examine


@pytest.fixture
async def waiting_bot(start_bot, live, caplog, monkeypatch):
    """Start the bot, and return once it has said that it will try again."""
    monkeypatch.setattr("bot.cli.run.FIRST_WAIT", 0.01)
    stop, running = asyncio.Event(), []

    async def start(address=None, tries=1):
        running.append(asyncio.create_task(serve(Settings(), TOKEN, address or Address(live), stop)))
        await eventually(lambda: caplog.text.count("Trying again") >= tries or running[0].done())

    yield start
    stop.set()
    await asyncio.gather(*running)


async def test_calls_the_gateway_answers_and_avatars_all_go_through_the_proxy(discord, start_bot, proxy):
    await start_bot(https_proxy=proxy.url)
    await (await Player(discord, Sitter(1, 10, avatar="a" * 32)).start()).press()
    await eventually(lambda: any("/cdn/" in route for route in discord.calls))
    asked = re.findall(rb"[A-Z]+ \w+://127.0.0.1:\d+(/\S+) HTTP/1.1", proxy.sent)
    for part in (b"/users/@me", b"/gateway?", b"/callback", b"/cdn/avatars"):
        assert any(part in path for path in asked)
    assert proxy.sent.count(b"Proxy-Authorization: Basic " + b64encode(b"me:p@ss")) == len(asked)


async def test_no_proxy_keeps_everything_from_the_proxy(discord, start_bot, proxy):
    await start_bot(https_proxy=proxy.url, no_proxy="localhost,127.0.0.1")
    await Player(discord, Sitter(1, 10, avatar="a" * 32)).start()
    await eventually(lambda: any("/cdn/" in route for route in discord.calls))
    assert not proxy.sent


async def test_the_doctor_logs_in_through_the_proxy(doctor, proxy):
    assert "ok    login" in await doctor(HTTPS_PROXY=proxy.url)
    assert b"/users/@me" in proxy.sent


@pytest.mark.parametrize(
    ("status", "advice"),
    [(429, "Cloudflare"), (403, "Cloudflare"), (503, "discordstatus.com"), (404, "HTTP 404"), (200, "A web page")],
)
async def test_each_refusal_has_its_advice_and_no_html(doctor, listen, point_at, status, advice):
    point_at(await listen(answering(status)))
    said = await doctor()
    assert advice in said
    assert "Access denied" not in said


@pytest.mark.parametrize(
    ("status", "advice"), [(407, "user and password"), (403, "would not connect"), (None, "Cannot reach the proxy")]
)
async def test_each_failure_of_the_proxy_has_its_advice(doctor, listen, point_at, status, advice):
    point_at(free_port(), "https")
    port = await listen(answering(status)) if status else free_port()
    said = await doctor(HTTPS_PROXY=f"me:hunter2@127.0.0.1:{port}")
    assert advice in said
    assert "hunter2" not in said


async def test_a_gateway_that_a_filter_keeps_shut_is_named_and_waited_for(discord, doctor, waiting_bot, listen, caplog):
    discord._gateway_url = f"ws://127.0.0.1:{await listen(answering(403))}/gateway"
    await waiting_bot()
    assert "WebSockets to *.discord.gg" in caplog.text
    assert "FAULT login     Discord's gateway would not open" in await doctor()


async def test_the_doctor_uses_none_of_the_days_logins(discord, doctor):
    assert "Ready" in await doctor()
    assert not discord.logins


async def test_a_certificate_that_is_not_trusted_has_its_advice(doctor, listen, point_at, tmp_path):
    point_at(await listen(answering(200), ssl=self_signed(tmp_path)[0]), "https")
    assert "Check this machine's date" in await doctor()


async def test_a_name_that_cannot_be_looked_up_has_its_advice(doctor, monkeypatch):
    async def no_dns(*_, **__):
        raise socket.gaierror(socket.EAI_AGAIN, "Temporary failure in name resolution")

    monkeypatch.setattr("aiohttp.resolver.ThreadedResolver.resolve", no_dns)
    monkeypatch.setattr("discord.http.Route.BASE", f"http://localhost:{free_port()}/api")
    assert "Cannot look up localhost" in await doctor()


async def test_a_firewall_that_drops_the_call_has_its_advice(doctor, listen, point_at, monkeypatch):
    monkeypatch.setattr("bot.cli.doctor._LOGIN_SECONDS", 0.05)
    point_at(await listen(lambda reader, _: reader.read()))
    assert "did not answer in time" in await doctor()


async def test_a_wrong_token_is_named_and_not_shown(pointed_at_loopback, live):
    with pytest.raises(SettingsError, match="Discord refused DISCORD_TOKEN") as raised:
        await serve(Settings(), "secret-but-wrong", Address(live), asyncio.Event())
    assert "secret-" not in str(raised.value)


async def test_shards_that_discord_refuses_are_named(pointed_at_loopback, live):
    with pytest.raises(SettingsError, match="same SHARD_COUNT"):
        await serve(Settings(shard_count=1000, shard_ids=(0,)), TOKEN, Address(live), asyncio.Event())


async def test_a_start_before_the_network_waits_ever_longer_and_then_logs_in_once(
    discord, waiting_bot, listen, point_at, caplog
):
    point_at(port := free_port())
    await waiting_bot(tries=3)
    assert [record.args[1] for record in caplog.records if "Trying again" in record.msg][:3] == [0.01, 0.02, 0.04]
    assert "The network is not up yet" in caplog.text
    await listen(relay_to(discord.port, bytearray()), port)
    await eventually(lambda: discord.sessions)
    await Player(discord, MARA).start()
    assert len(discord.logins) == 1


async def test_a_start_before_postgres_waits_for_it(discord, postgres, waiting_bot, listen, caplog):
    port = free_port()
    await waiting_bot(parse_address(postgres.copy_of_template().replace(str(postgres.port), str(port))))
    assert "Cannot open the database postgresql://bot:***@" in caplog.text
    await listen(relay_to(postgres.port, bytearray()), port)
    await eventually(lambda: discord.sessions)


async def test_a_start_waits_for_a_postgres_whose_socket_is_not_there_yet(waiting_bot, caplog):
    await waiting_bot(parse_address("postgresql:///games?host=/nowhere"))
    assert "Trying again" in caplog.text


async def test_a_start_waits_for_a_postgres_whose_port_is_forwarded_before_it_listens(waiting_bot, listen, caplog):
    port = await listen(lambda reader, _: reader.read(1000))  # as Docker does
    await waiting_bot(parse_address(f"postgresql://bot:secret@127.0.0.1:{port}/games"))
    assert "Trying again" in caplog.text


async def test_a_password_that_postgres_refuses_is_not_waited_for(postgres, pointed_at_loopback):
    address = parse_address(f"postgres://nobody:wrong@127.0.0.1:{postgres.port}/postgres")
    with pytest.raises(DatabaseSetupError, match="password authentication failed"):
        await serve(Settings(), TOKEN, address, asyncio.Event())


async def test_cloudflares_block_is_waited_out_for_as_long_as_it_says(waiting_bot, listen, point_at, caplog):
    point_at(await listen(answering(429, "Retry-After: 1234\r\n")))
    await waiting_bot()
    assert "Trying again in 1234 seconds" in caplog.text


async def test_the_days_last_login_is_not_used(discord, waiting_bot, caplog, monkeypatch):
    async def nearly_used_up(_):
        return 1, f"ws://127.0.0.1:{discord.port}/gateway", {"total": 1000, "remaining": 1, "reset_after": 7_200_000}

    monkeypatch.setattr("discord.http.HTTPClient.get_bot_gateway", nearly_used_up)
    await waiting_bot()
    assert "999 of the 1,000 logins" in caplog.text
    assert "Trying again in 7200 seconds" in caplog.text
    assert not discord.logins


@pytest.mark.parametrize("seconds", [0, 1.1])
async def test_a_second_copy_is_named_however_long_the_call_takes(discord, start_bot, caplog, seconds):
    await start_bot()
    discord.delay(CALLBACK, seconds)
    discord.fail("callback", 400, 40060)
    await discord.command(MARA, "rules")
    await eventually(lambda: any(each.name == "bot.cli.login" and "second copy" in each.msg for each in caplog.records))


@pytest.mark.parametrize("mishap", ["lost answer", "server error"])
async def test_an_answer_of_our_own_that_was_repeated_is_no_second_copy(discord, start_bot, caplog, mishap):
    await start_bot()
    if mishap == "lost answer":
        discord.drop("callback", "answer")
    else:
        discord.fail("callback", 502, after_all=True)
    await discord.command(MARA, "rules")
    await eventually(lambda: discord.refused[400] and any("@original" in route for route in discord.calls))
    assert "second copy" not in caplog.text
