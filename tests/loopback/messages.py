"""The messages that the loopback server holds, and what it checks of each."""

import asyncio
import itertools
import time
from collections import defaultdict

from tests.loopback import payloads
from tests.support.components import text_of, walk

COMPONENTS_V2 = 1 << 15
DISCORD_EPOCH = 1_420_070_400


class RefusalError(Exception):
    def __init__(self, status, code, **body):
        self.status, self.code, self.body = status, code, body


class Snowflakes:
    """Ids that carry the server's time, as Discord's do."""

    def __init__(self):
        self.ahead = 0  # seconds by which Discord's clock is ahead of this machine's
        self._count = itertools.count()

    def new(self):
        return int((time.time() + self.ahead - DISCORD_EPOCH) * 1000) << 22 | next(self._count) % (1 << 22)

    def age_of(self, snowflake):
        return time.time() + self.ahead - DISCORD_EPOCH - (int(snowflake) >> 22) / 1000


class Messages(dict):
    """By id. Each change replaces the message, so one that was handed out stays as it was."""

    def __init__(self, snowflakes):
        super().__init__()
        self._snowflakes = snowflakes
        self.ids_in = defaultdict(list)  # by channel, oldest first
        self.watcher = None  # is told of every message that is made or changed
        self._by_nonce = {}
        self._changes = defaultdict(asyncio.Event)  # by channel

    def create(self, channel, body, files, reader=None):
        if body.get("enforce_nonce") and (earlier := self.get(self._by_nonce.get(body["nonce"]))):
            return earlier
        message = payloads.message(self._snowflakes.new(), channel, body) | {
            "reader": reader,
            "files": self._uploaded(files),
        }
        self._by_nonce[body.get("nonce")] = self._keep(message)["id"]
        self.ids_in[int(channel)].append(message["id"])
        return message

    def edit(self, message_id, body, files):
        """A file that the edit does not list is lost, which is the worst that Discord's documentation allows."""
        old, listed = self._find(message_id), {str(each["id"]) for each in body.get("attachments", ())}
        kept = {name: file_id for name, file_id in old["files"].items() if file_id in listed}
        shown = {"components": body.get("components", []), "content": body.get("content") or ""}
        flags = old["flags"] | body.get("flags", 0) & COMPONENTS_V2
        return self._keep(old | shown | {"files": kept | self._uploaded(files), "flags": flags})

    def delete(self, message_id):
        self.ids_in[int(self._find(message_id)["channel_id"])].remove(message_id)
        del self[message_id]

    def has_lost(self, seen, custom_id):
        """Whether an id that a message had when it was seen has left it since. One that a test made up has not."""
        now = self.get(seen["id"], {"components": ()})
        had, has = (
            any(part.get("custom_id") == custom_id for part in walk(each["components"])) for each in (seen, now)
        )
        return had and not has

    def in_channel(self, channel):
        return [self[message_id] for message_id in self.ids_in[channel]]

    async def next_change_in(self, channel):
        await self._changes[channel].wait()

    def _find(self, message_id):
        if message_id not in self:
            raise RefusalError(404, 10008)
        return self[message_id]

    def _uploaded(self, files):
        return {name: str(self._snowflakes.new()) for name in files}

    def _keep(self, message):
        parts = list(walk(message["components"]))
        if not _is_within_limits(message, parts):
            raise RefusalError(400, 50035)
        # The message's `attachments` stays empty: only the component names the file that it shows.
        for item in (item for part in parts for item in part.get("items", ())):
            file_id = message["files"].get(item["media"]["url"].removeprefix("attachment://"))
            if file_id is None or len(item.get("description") or "") > 1024:
                raise RefusalError(400, 50035)
            item["media"]["attachment_id"] = file_id
        self[message["id"]] = message
        if change := self._changes.pop(int(message["channel_id"]), None):
            change.set()
        if self.watcher:
            self.watcher(message)
        return message


def _is_within_limits(message, parts):
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    return (
        len(parts) <= 40
        and len(text_of(message["components"])) <= 4000
        and not (message["content"] and message["flags"] & COMPONENTS_V2)
        and len(set(ids)) == len(ids)
        and all(len(custom_id) <= 100 for custom_id in ids)
        and all(len(part.get("label") or "") <= 80 and len(part.get("options", ())) <= 25 for part in parts)
        and all(1 <= len(part["components"]) <= 5 for part in parts if part["type"] == 1)
    )
