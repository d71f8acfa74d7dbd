"""The health and Prometheus endpoint."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from aiohttp import TraceConfig, TraceRequestEndParams, web
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily

from bot.chat import ThirtyOneBot
from bot.service import Service
from bot.settings import SettingsError
from bot.storage.table import games

log = logging.getLogger(__name__)

_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)
_FAILURES = ("error", "undelivered")


def _route(path: str) -> str:
    """Turn a call's path into a label, which must hold no token or id."""
    path = re.sub("^/api(/v[0-9]+)?", "", path)
    path = re.sub("((?:webhooks|interactions)/[0-9]+)/[^/]+", r"\1/*", path)
    return re.sub("(?<=/)[0-9]+(?=/|$)", "*", path)


class Metrics:
    def __init__(self, service: Service, trace: TraceConfig) -> None:
        self._store = service.store
        self._registry = registry = CollectorRegistry()
        self._gateway = Gauge("thirtyone_gateway_up", "Whether every shard is connected", registry=registry)
        self._storage = Gauge("thirtyone_database_up", "Whether the database answers", registry=registry)
        self._tables = Gauge("thirtyone_open_tables", "Lobbies and games that are not over", registry=registry)
        self._errors = Counter("thirtyone_errors", "Interactions that failed or got no answer", registry=registry)
        self._seconds = Histogram(
            "thirtyone_press_seconds",
            "Time to handle a press or command",
            ["outcome"],
            buckets=_BUCKETS,
            registry=registry,
        )
        self._calls = Counter("thirtyone_calls", "Calls to Discord", ["route"], registry=registry)
        self._limited = Counter("thirtyone_rate_limited", "Calls that Discord answered with 429", registry=registry)
        self._delay = Histogram(
            "thirtyone_publisher_delay_seconds",
            "From a change to the edit that shows it in another copy",
            buckets=(*_BUCKETS, 30, 60),
            registry=registry,
        )
        registry.register(self)
        trace.on_request_end.append(self._count_call)

    def collect(self) -> Iterator[CounterMetricFamily]:
        yield CounterMetricFamily("thirtyone_games_begun", "Games dealt", self._store.games_begun)
        yield CounterMetricFamily(
            "thirtyone_games_ended", "Games finished, given up or closed", self._store.games_ended
        )

    async def _count_call(self, _session: object, _context: object, call: TraceRequestEndParams) -> None:
        self._calls.labels(f"{call.method} {_route(call.url.path)}").inc()
        if call.response.status == 429:
            self._limited.inc()

    def _observe(self, outcome: str, seconds: float) -> None:
        self._seconds.labels(outcome).observe(seconds)
        if outcome in _FAILURES:
            self._errors.inc()

    @asynccontextmanager
    async def served(self, bot: ThirtyOneBot, host: str, port: int) -> AsyncIterator[None]:
        connected = bot.is_connected
        bot.admission.observer = self._observe
        bot.publisher.observe(self._delay.observe)

        async def health(_: web.Request) -> web.Response:
            state = {"gateway": connected(), "database": await self._count_tables()}
            return web.json_response(state, status=200 if all(state.values()) else 503)

        async def metrics(_: web.Request) -> web.Response:
            self._gateway.set(connected())
            self._storage.set(await self._count_tables())
            return web.Response(body=generate_latest(self._registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

        app = web.Application()
        app.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
        runner = web.AppRunner(app, access_log=None)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except OSError as error:
                raise SettingsError(
                    f"Cannot listen on METRICS_HOST {host}, METRICS_PORT {port}: {error.strerror}"
                ) from None
            log.info("Serving /health and /metrics on %s port %d", host, port)
            yield
        finally:
            await runner.cleanup()

    async def _count_tables(self) -> bool:
        """Count the open tables, and return whether the database answered."""
        try:
            self._tables.set(await asyncio.wait_for(self._store.database.read(games.count_open), 2))
        except Exception:
            return False
        return True
