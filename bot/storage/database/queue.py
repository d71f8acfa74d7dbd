"""The line of queries for one SQLite connection."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

from sqlalchemy import Connection
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

T = TypeVar("T")

_BATCH_SECONDS = 0.02  # a batch takes no more queries after this


class QueryQueue:
    """Queries that take turns on one open connection.

    Those that are waiting run back to back and are answered together. Under load that keeps the event loop and
    SQLite's thread from fighting over the interpreter's lock at every statement.
    """

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine = engine
        self._connection: AsyncConnection | None = None
        self._waiting: deque[tuple[Callable[[Connection], Any], asyncio.Future[Any]]] = deque()
        self._busy = False
        self._worker: asyncio.Task[None] | None = None

    async def run(self, query: Callable[[Connection], T]) -> T:
        if self._busy:
            answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
            self._waiting.append((query, answer))
            return await answer
        self._busy = True
        try:
            return await self._run(query)
        finally:
            self._busy = bool(self._waiting)
            if self._busy:
                self._worker = asyncio.create_task(self._work())

    async def aclose(self) -> None:
        if self._busy or self._connection:
            await self.run(lambda _: None)  # after everything that was asked before
        if self._connection:
            await self._connection.close()

    async def _work(self) -> None:
        while self._waiting:
            answers: list[tuple[asyncio.Future[Any], Callable[[Any], None], object]] = []
            until = time.perf_counter() + _BATCH_SECONDS
            while self._waiting and (not answers or time.perf_counter() < until):
                query, answer = self._waiting.popleft()
                try:
                    answers.append((answer, answer.set_result, await self._run(query)))
                except Exception as error:
                    answers.append((answer, answer.set_exception, error))
            for answer, settle, outcome in answers:
                if not answer.cancelled():
                    settle(outcome)
        self._busy = False

    async def _run(self, query: Callable[[Connection], T]) -> T:
        if self._connection is None:
            self._connection = await self._engine.connect()
        elif self._connection.invalidated:
            await self._connection.rollback()  # lets it connect again
        return await self._connection.run_sync(query)
