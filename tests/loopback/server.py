"""Discord's gateway and the REST routes that the bot uses, with the 3-second limit and faults on demand."""

import asyncio
import itertools
import json
import re
import time
from collections import Counter
from dataclasses import dataclass, field
from weakref import WeakValueDictionary

from aiohttp import web

from tests.loopback import payloads
from tests.support.components import button, text_of

TOKEN = "loopback.token.value"
EPHEMERAL = 64


@dataclass(eq=False)
class Exchange:
    """One interaction and what the bot did about it."""

    id: int
    channel: int
    pressed: dict | None
    sent_at: float = field(default_factory=time.perf_counter)
    shown: asyncio.Future = field(default_factory=asyncio.Future)
    acknowledged_after: float | None = None
    shown_after: float | None = None
    original: dict | None = None
    message: dict | None = None  # the first thing that it showed
    calls: int = 0
    upload: int = 0

    def __await__(self):
        yield from asyncio.wait_for(asyncio.shield(self.shown), 30).__await__()
        return self

    @property
    def text(self):
        return text_of(self.message["components"])

    @property
    def private(self):
        return bool(self.message["flags"] & EPHEMERAL)

    def show(self, message):
        if not self.shown.done():
            self.message, self.shown_after = dict(message), time.perf_counter() - self.sent_at
            self.shown.set_result(None)
        return message


def reply(body, status=200):
    # discord.py wants the content type bare, and believes a 429 only if it came through Discord's proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def refusal(status, code):
    return reply({"message": f"Refused with {code}", "code": code, "retry_after": 0.05}, status)


class Discord:
    def __init__(self):
        self.messages = {}
        self.calls = Counter()  # by method and path, with ids left out
        self.posted = []  # the messages sent through a channel
        self.sockets = {}  # by shard
        self.shard_count = 1
        self.sessions = 0
        self.patience = 3  # seconds for a first response
        self._exchanges = WeakValueDictionary()
        self._ids = itertools.count(10**17)
        self._faults = []
        self._delays = {}

    async def __aenter__(self):
        app = web.Application(middlewares=[self._count_and_fail])
        hook, channel = "/api/webhooks/{application}/token{id}", "/api/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/users/@me", self._answering(payloads.user(payloads.APPLICATION))),
                web.get("/api/oauth2/applications/@me", self._answering(payloads.application())),
                web.get("/api/gateway/bot", self._where_is_the_gateway),
                web.put("/api/applications/{application}/commands", self._answering([])),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post(hook, self._follow_up),
                web.route("*", hook + "/messages/@original", self._change_original),
                web.route("*", hook + "/messages/{message}", self._change),
                web.post(channel, self._post),
                web.route("*", channel + "/{message}", self._change),
            ]
        )
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self._gateway_url = f"ws://127.0.0.1:{self.port}/gateway"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def fail(self, route, status, code=0, times=1):
        """Refuse the next calls whose method and path match a pattern."""
        self._faults += [(route, status, code)] * times

    def delay(self, route, seconds):
        """Hold up the next call with this method and path."""
        self._delays[route] = seconds

    async def command(self, sitter, name, **options):
        return await self._interact(sitter, 2, payloads.command(name, options), None, None)

    async def press(self, sitter, message, label=None, *, custom_id=None, shard=None):
        """Send a press. The exchange comes back at once; await it for the answer."""
        data = {"component_type": 2, "custom_id": custom_id or button(message["components"], label)}
        return await self._interact(sitter, 3, data, message, shard)

    async def _interact(self, sitter, kind, data, message, shard):
        exchange = Exchange(next(self._ids), sitter.channel, message)
        self._exchanges[exchange.id] = exchange
        event = payloads.interaction(exchange.id, sitter, kind, data) | ({"message": message} if message else {})
        socket = self.sockets[(sitter.guild >> 22) % self.shard_count if shard is None else shard]
        await socket.send_json({"op": 0, "t": "INTERACTION_CREATE", "s": 2, "d": event})
        return exchange

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            match json.loads(frame.data):
                case {"op": 1}:
                    await socket.send_json({"op": 11})
                case {"op": 2, "d": {"shard": [shard, self.shard_count]}}:
                    ready = payloads.ready([shard, self.shard_count], self._gateway_url)
                    await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                    self.sockets[shard], self.sessions = socket, self.sessions + 1
                case {"op": 2, "d": {"shard": [_, count]}}:
                    await socket.close(code=4010, message=f"not {count} shards".encode())
                case {"op": 6}:
                    await socket.send_json({"op": 0, "t": "RESUMED", "s": 2, "d": {}})
                    self.sockets[0], self.sessions = socket, self.sessions + 1
        return socket

    @web.middleware
    async def _count_and_fail(self, request, handler):
        route = f"{request.method} {re.sub('(token)?[0-9]+', '*', request.path)}"
        self.calls[route] += 1
        if exchange := self._exchanges.get(int(request.match_info.get("id", 0))):
            exchange.calls += 1
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return refusal(401, 0)
        if route in self._delays:
            await asyncio.sleep(self._delays.pop(route))
        for fault in self._faults:
            if re.search(fault[0], route):
                self._faults.remove(fault)
                return refusal(*fault[1:])
        try:
            return await handler(request)
        except ConnectionResetError:  # the bot was killed halfway through its request
            return refusal(400, 0)

    def _answering(self, body):
        async def answer(_):
            return reply(body)

        return answer

    async def _where_is_the_gateway(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return reply({"url": self._gateway_url, "shards": self.shard_count, "session_start_limit": limit})

    async def _callback(self, request):
        body, upload = await self._body(request)
        exchange = self._exchanges.get(int(request.match_info["id"]))
        if exchange and exchange.acknowledged_after:
            return refusal(400, 40060)
        if not exchange or time.perf_counter() - exchange.sent_at > self.patience:
            return refusal(404, 10062)
        exchange.acknowledged_after, exchange.upload = time.perf_counter() - exchange.sent_at, upload
        kind, data = body["type"], body.get("data") or {}
        exchange.original = self._create(exchange.channel, data) if kind in (4, 5) else exchange.pressed
        if kind == 7:
            exchange.original = self._edit(exchange.pressed["id"], data)
        answer = {"interaction": {"id": str(exchange.id), "response_message_id": exchange.original["id"]}}
        if kind in (4, 7):
            answer["resource"] = {"type": kind, "message": exchange.show(exchange.original)}
        return reply(answer)

    async def _follow_up(self, request):
        exchange = self._exchanges.get(int(request.match_info["id"]))
        message = self._create(exchange.channel if exchange else 1, (await self._body(request))[0])
        return reply(exchange.show(message) if exchange else message)

    async def _change_original(self, request):
        exchange = self._exchanges.get(int(request.match_info["id"]))
        if not exchange:
            return refusal(404, 10015)
        if request.method == "DELETE":
            return self._delete(exchange.original["id"])
        return reply(exchange.show(self._edit(exchange.original["id"], (await self._body(request))[0])))

    async def _post(self, request):
        self.posted.append(self._create(request.match_info["channel"], (await self._body(request))[0]))
        return reply(self.posted[-1])

    async def _change(self, request):
        message_id = request.match_info["message"]
        if message_id not in self.messages:
            return refusal(404, 10008)
        if request.method == "DELETE":
            return self._delete(message_id)
        return reply(self._edit(message_id, (await self._body(request))[0]))

    def _create(self, channel, body):
        message = payloads.message(next(self._ids), channel, body)
        self.messages[message["id"]] = message
        return message

    def _edit(self, message_id, body):
        self.messages[message_id] = self.messages[message_id] | {"components": body["components"]}
        return self.messages[message_id]

    def _delete(self, message_id):
        del self.messages[message_id]
        return web.Response(status=204)

    @staticmethod
    async def _body(request):
        """The JSON and the size of the upload. discord.py puts the JSON first in a multipart body."""
        raw = await request.read()
        if not raw.startswith(b"--"):
            return json.loads(raw), 0
        _, first, upload, *_ = raw.split(raw[: raw.index(b"\r\n")])
        return json.loads(first.partition(b"\r\n\r\n")[2]), len(upload.partition(b"\r\n\r\n")[2]) - 2
