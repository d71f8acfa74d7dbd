"""The messages that the loopback server holds, and what it checks of each."""

import itertools
import time
from collections import defaultdict

from tests.loopback import payloads
from tests.support.components import text_of, walk

COMPONENTS_V2 = 1 << 15
DISCORD_EPOCH = 1_420_070_400


class RefusalError(Exception):
    def __init__(self, status, code):
        self.status, self.code = status, code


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

    def create(self, channel, body, files, reader=None):
        if body.get("enforce_nonce") and (earlier := self.get(self._by_nonce.get(body["nonce"]))):
            return earlier
        message = payloads.message(self._snowflakes.new(), channel, body) | {"reader": reader, "files": files}
        self._by_nonce[body.get("nonce")] = self._keep(message)["id"]
        self.ids_in[int(channel)].append(message["id"])
        return message

    def edit(self, message_id, body, files):
        old = self._find(message_id)
        files = files if "attachments" in body else old["files"] + files
        shown = {"components": body.get("components", []), "content": body.get("content") or "", "files": files}
        return self._keep(old | shown | {"flags": old["flags"] | body.get("flags", 0) & COMPONENTS_V2})

    def delete(self, message_id):
        self.ids_in[int(self._find(message_id)["channel_id"])].remove(message_id)
        del self[message_id]

    def in_channel(self, channel):
        return [self[message_id] for message_id in self.ids_in[channel]]

    def _find(self, message_id):
        if message_id not in self:
            raise RefusalError(404, 10008)
        return self[message_id]

    def _keep(self, message):
        parts = list(walk(message["components"]))
        named = {item["media"]["url"] for part in parts for item in part.get("items", ())}
        ids = [part["custom_id"] for part in parts if "custom_id" in part]
        too_large = len(parts) > 40 or len(text_of(message["components"])) > 4000
        if too_large or len(set(ids)) < len(ids) or named - {f"attachment://{name}" for name in message["files"]}:
            raise RefusalError(400, 50035)
        self[message["id"]] = message
        if self.watcher:
            self.watcher(message)
        return message
