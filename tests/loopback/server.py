"""Discord's gateway and the REST routes that the bot uses, with its limits, and faults on demand."""

import asyncio
import json
import re
import time
from collections import Counter
from weakref import WeakValueDictionary

from aiohttp import web

from tests.loopback import payloads
from tests.loopback.emojis import Emojis
from tests.loopback.exchange import Exchange, Token
from tests.loopback.guilds import Guilds
from tests.loopback.limits import CHANNEL_ROUTE, OLD_EDITS, TOKEN_ROUTE, Network, Rations
from tests.loopback.messages import Messages, RefusalError, Snowflakes
from tests.loopback.payloads import EPHEMERAL
from tests.support.components import button, walk

TOKEN = "loopback.token.value"


def reply(body, status=200, headers=None):
    # discord.py wants the content type bare, and believes a 429 only if it came through Discord's proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def refusal(status, code, headers=None, **body):
    return reply({"message": f"Refused with {code}", "code": code, "retry_after": 0.05, **body}, status, headers)


def _take_match(planned, route):
    """Remove and return the first planned fault whose pattern matches a route."""
    found = next((fault for fault in planned if re.search(fault[0], route)), None)
    if found:
        planned.remove(found)
    return found


class Discord:
    """It answers at once and rations nothing, unless it is given a network."""

    def __init__(self, network=None):
        self.network = network or Network()
        self.rations = Rations() if network else None
        self.snowflakes = Snowflakes()
        self.messages = Messages(self.snowflakes)
        self.calls = Counter()  # by method and path, with ids left out
        self.refused = Counter()  # by status
        self.refused_presses = []  # the ids that had left their message when they were pressed
        self.sockets = {}  # by shard
        self.logins = []  # the time of each
        self.sessions = 0
        self.shard_count = 1
        self.guilds = []
        self.rosters = Guilds()
        self.application = payloads.application()
        self.emojis = Emojis()
        self.commands = None  # as registered
        self.entry_point = None  # a command such as `payloads.ENTRY_POINT`, which a registration must keep
        self.avatar = b""  # what the CDN serves
        self.patience = 3  # seconds for a first response
        self.token_life = 15 * 60
        self.old_after = 60 * 60  # the age from which edits of a message through its channel are rationed
        self.shut_channels = set()
        self.no_files = None  # the code with which uploads are refused
        self._tokens = {}
        self._exchanges = WeakValueDictionary()
        self._faults = []
        self.stalled_uploads = 0  # so many first responses with a file never arrive
        self._delays = {}
        self._drops = []

    async def __aenter__(self):
        app = web.Application(middlewares=[self._over_the_network])
        hook, channel = "/api/webhooks/{application}/token{id}", "/api/channels/{channel}/messages"
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/cdn/{path:.*}", self._cdn),
                web.get("/api/users/@me", self._answering(payloads.user(payloads.APPLICATION))),
                web.get("/api/oauth2/applications/@me", self._answering(self.application)),
                web.get("/api/gateway/bot", self._where_is_the_gateway),
                web.get("/api/applications/{application}/commands", self._registered),
                web.post("/api/applications/{application}/commands", self._register),
                web.put("/api/applications/{application}/commands", self._register),
                web.get("/api/applications/{application}/emojis", self._list_emojis),
                web.post("/api/applications/{application}/emojis", self._create_emoji),
                web.post("/api/interactions/{id}/{token}/callback", self._callback),
                web.post(hook, self._follow_up),
                web.route("*", hook + "/messages/{message}", self._change_by_token),
                web.get("/api/guilds/{guild}/members/{user}", self._member),
                web.route("*", "/api/guilds/{guild}/members/{user}/roles/{role}", self._change_role),
                web.get(channel, self._history),
                web.post(channel, self._post),
                web.route("*", channel + "/{message}", self._change_in_channel),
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

    def fail(self, route, status, code=0, times=1, *, after_all=False):
        """Refuse the next calls whose method and path match a pattern. With `after_all` they still take effect."""
        self._faults += [(route, status, code, after_all)] * times

    def drop(self, route, lost, times=1):
        """Close the connection of the next calls that match a pattern, and lose the "request" or the "answer"."""
        self._drops += [(route, f"lost {lost}")] * times

    def delay(self, route, seconds, times=1):
        """Hold up the next calls with this method and path."""
        self._delays[route] = [seconds] * times

    def expire_tokens(self, of=None):
        """All, or those of some messages."""
        self._tokens = {number: token for number, token in self._tokens.items() if of and token.original not in of}

    def channel_calls(self):
        return sum(count for route, count in self.calls.items() if "/channels/" in route)

    async def command(self, sitter, name, **options):
        return await self._interact(sitter, 2, payloads.command(name, options), None, None)

    async def press(self, sitter, message, label=None, *, custom_id=None, shard=None):
        """Press a message as the person sees it. The exchange comes back at once; await it for the answer."""
        data = {"component_type": 2, "custom_id": custom_id or button(message["components"], label)}
        return await self._interact(sitter, 3, data, message, shard)

    async def pick(self, sitter, message, menu, *picked):
        """Pick values, `Channel`s, `Role`s or `Sitter`s in the one menu whose id or prompt contains `menu`."""
        menus = [each for each in walk(message["components"]) if "custom_id" in each and each["type"] != 2]
        [found] = [each for each in menus if menu in each["custom_id"] or menu in each.get("placeholder", "")]
        return await self._interact(sitter, 3, payloads.selection(found, picked), message, None)

    async def dispatch(self, name, data, shard=0):
        await self.sockets[shard].send_json({"op": 0, "t": name, "s": 2, "d": data})

    async def _interact(self, sitter, kind, data, message, shard):
        if sitter.own_install:  # the bot is no member there
            self.shut_channels.add(sitter.channel)
        exchange = Exchange(self.snowflakes.new(), Token(sitter, message and message["id"]))
        self._exchanges[exchange.id], self._tokens[exchange.id] = exchange, exchange.token
        event = payloads.interaction(exchange.id, sitter, kind, data) | ({"message": message} if message else {})
        if outward := self.network.trip()[1]:
            await asyncio.sleep(outward)
        if message and self.messages.has_lost(message, data["custom_id"]):
            self.refused_presses.append(data["custom_id"])
            exchange.refuse(data["custom_id"])
            return exchange
        exchange.dispatched_at = time.perf_counter()
        await self.dispatch(
            "INTERACTION_CREATE", event, ((sitter.guild or 0) >> 22) % self.shard_count if shard is None else shard
        )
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
                    ready = payloads.ready([shard, self.shard_count], self._gateway_url, self.guilds)
                    await socket.send_json({"op": 0, "t": "READY", "s": 1, "d": ready})
                    self.sockets[shard], self.sessions = socket, self.sessions + 1
                    self.logins.append(time.monotonic())
                case {"op": 2, "d": {"shard": [_, count]}}:
                    await socket.close(code=4010, message=f"not {count} shards".encode())
                case {"op": 6}:
                    await socket.send_json({"op": 0, "t": "RESUMED", "s": 2, "d": {}})
                    self.sockets[0], self.sessions = socket, self.sessions + 1
        return socket

    @web.middleware
    async def _over_the_network(self, request, handler):
        if request.path == "/gateway":
            return await handler(request)
        route = f"{request.method} {re.sub('(token)?[0-9]+', '*', request.path)}"
        self.calls[route] += 1
        if exchange := self._exchanges.get(int(request.match_info.get("id", 0))):
            exchange.calls += 1
        try:
            there, back = self.network.trip(len(await request.read()))
        except ConnectionResetError:  # the bot was killed halfway through its request
            return refusal(400, 0)
        if there := there + (self._delays.get(route) or [0]).pop():
            await asyncio.sleep(there)
        if self.stalled_uploads and "callback" in route and request.content_type == "multipart/form-data":
            self.stalled_uploads -= 1
            await asyncio.Event().wait()
        mishap = "/api/" in route and "GET" not in route and self.network.rng.random() < self.network.failing
        kind = self.network.rng.choice(["429", "lost request", "lost answer"]) if mishap else None
        if dropped := _take_match(self._drops, route):
            kind = dropped[1]
        response = refusal(429, 0) if kind in ("429", "lost request") else await self._rationed(request, route, handler)
        if response.status >= 400:
            self.refused[response.status] += 1
        if back:
            await asyncio.sleep(back)
        if kind and kind.startswith("lost") and request.transport:
            request.transport.close()
        return response

    async def _rationed(self, request, route, handler):
        where, headers = request.match_info, {}
        if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
            return refusal(401, 0)
        if fault := _take_match(self._faults, route):
            _, status, code, after_all = fault
            if after_all:
                await handler(request)
            return refusal(status, code)
        if self.rations and ("channel" in where or "guild" in where) and self.rations.over_global_limit():
            return refusal(429, 0, {"X-RateLimit-Global": "true"}, retry_after=1, **{"global": True})
        if self.rations and ("channel" in where or "/webhooks/" in route):
            limit = CHANNEL_ROUTE if "channel" in where else TOKEN_ROUTE
            within, headers = self.rations.take(route, where.get("channel") or where["id"], limit)
            if not within:
                return refusal(429, 0, headers, retry_after=float(headers["X-RateLimit-Reset-After"]))
        try:
            if int(where.get("channel", 0)) in self.shut_channels:
                raise RefusalError(403, 50001)
            response = await handler(request)
        except RefusalError as error:
            response = refusal(error.status, error.code, **error.body)
        response.headers.update(headers)
        return response

    def _answering(self, body):
        async def answer(_):
            return reply(body)

        return answer

    async def _cdn(self, _):
        return web.Response(body=self.avatar)

    async def _where_is_the_gateway(self, _):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return reply({"url": self._gateway_url, "shards": self.shard_count, "session_start_limit": limit})

    async def _registered(self, _):
        ours = [each | {"id": "901", "application_id": str(payloads.APPLICATION)} for each in self.commands or ()]
        return reply([*ours, self.entry_point] if self.entry_point else ours)

    async def _register(self, request):
        """A POST adds or replaces one command, and a PUT overwrites them all."""
        given = await request.json() if request.method == "PUT" else [await request.json()]
        commands = [each for each in given if each.get("type") != payloads.ENTRY_POINT["type"]]
        if self.entry_point and request.method == "PUT" and commands == given:
            raise RefusalError(400, 50240)
        installs = {str(kind) for each in commands for kind in each["integration_types"]}
        if not installs <= set(self.application["integration_types_config"]):
            raise RefusalError(400, 50035)
        self.commands = commands
        registered = await self._registered(request)
        return registered if request.method == "PUT" else reply(json.loads(registered.body)[0])

    async def _list_emojis(self, _):
        return reply(self.emojis.listed())

    async def _create_emoji(self, request):
        return reply(self.emojis.create(**await request.json()), 201)

    async def _callback(self, request):
        number = int(request.match_info["id"])
        token, exchange = self._tokens.get(number), self._exchanges.get(number)
        if token and token.original:
            raise RefusalError(400, 40060)
        if not token or time.perf_counter() - token.given_at > self.patience:
            raise RefusalError(404, 10062)
        body, files, upload = await self._body(request)
        kind, data = body["type"], body.get("data") or {}
        if kind == 5 and data.get("flags", 0) & ~EPHEMERAL:
            raise RefusalError(400, 50035)
        if kind in (4, 5):
            message = self._create(token, data, files)
        else:
            message = self.messages.edit(token.pressed, data, files) if kind == 7 else self.messages[token.pressed]
        token.original = message["id"]
        about = {"response_message_id": message["id"], "response_message_ephemeral": bool(message["flags"] & EPHEMERAL)}
        answer = {"interaction": {"id": str(number), **about}}
        if exchange:
            exchange.acknowledged_after, exchange.upload = time.perf_counter() - token.given_at, upload
        if kind in (4, 7):
            answer["resource"] = {"type": kind, "message": self._shown(number, message)}
        return reply(answer)

    async def _follow_up(self, request):
        token = self._live_token(request)
        if token.sitter.own_install and len(token.follow_ups) >= 5:
            raise RefusalError(400, 40094)
        message = self._create(token, *(await self._body(request))[:2])
        token.follow_ups += (message["id"],)
        return reply(self._shown(int(request.match_info["id"]), message))

    async def _change_by_token(self, request):
        token, named = self._live_token(request), request.match_info["message"]
        if named != "@original" and named not in token.follow_ups:
            raise RefusalError(404, 10008)
        message_id = token.original if named == "@original" else named
        response = await self._change(request, message_id)
        if named == "@original" and message_id in self.messages:
            self._shown(int(request.match_info["id"]), self.messages[message_id])
        return response

    async def _history(self, request):
        """The public messages after an id, newest first."""
        after, limit = int(request.query.get("after", 0)), int(request.query.get("limit", 50))
        messages = self.messages.in_channel(int(request.match_info["channel"]))
        return reply([each for each in messages if not each["reader"] and int(each["id"]) > after][:limit][::-1])

    async def _post(self, request):
        return reply(self.messages.create(request.match_info["channel"], *(await self._body(request))[:2]))

    async def _change_in_channel(self, request):
        message_id = request.match_info["message"]
        if self.messages.get(message_id, {}).get("reader"):
            raise RefusalError(404, 10008)
        if self.rations and request.method == "PATCH" and self.snowflakes.age_of(message_id) > self.old_after:
            within, headers = self.rations.take("old edits", request.match_info["channel"], OLD_EDITS)
            if not within:
                raise RefusalError(429, 30046, retry_after=float(headers["X-RateLimit-Reset-After"]))
        return await self._change(request, message_id)

    async def _change(self, request, message_id):
        if request.method == "DELETE":
            self.messages.delete(message_id)
            return web.Response(status=204)
        return reply(self.messages.edit(message_id, *(await self._body(request))[:2]))

    async def _member(self, request):
        return reply(self.rosters.member(*map(int, request.match_info.values())))

    async def _change_role(self, request):
        self.rosters.set_role(*map(int, request.match_info.values()), worn=request.method == "PUT")
        return web.Response(status=204)

    def _live_token(self, request):
        token = self._tokens.get(int(request.match_info["id"]))
        if not token or time.perf_counter() - token.given_at > self.token_life:
            raise RefusalError(401, 50027)
        if not token.original:
            raise RefusalError(404, 10015)
        return token

    def _create(self, token, body, files):
        if not token.sitter.external_apps:
            body["flags"] = body.get("flags", 0) | EPHEMERAL
        reader = token.sitter.user if body.get("flags", 0) & EPHEMERAL else None
        return self.messages.create(token.sitter.channel, body, files, reader)

    def _shown(self, number, message):
        if exchange := self._exchanges.get(number):
            exchange.show(message)
        return message

    async def _body(self, request):
        """The JSON, and the names and size of the upload. discord.py puts the JSON first in a multipart body."""
        raw = await request.read()
        if not raw.startswith(b"--"):
            return json.loads(raw), [], 0
        if self.no_files:
            raise RefusalError(400, self.no_files)
        _, first, upload, *_ = raw.split(raw[: raw.index(b"\r\n")])
        head, _, content = upload.partition(b"\r\n\r\n")
        return (
            json.loads(first.partition(b"\r\n\r\n")[2]),
            re.findall('filename="(.*?)"', head.decode()),
            len(content) - 2,
        )
