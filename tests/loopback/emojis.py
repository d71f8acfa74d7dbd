"""An application's emojis, as Discord keeps them."""

import base64
import io
import re
from itertools import count

from PIL import Image

from bot.screens.emojis import names
from tests.loopback.messages import RefusalError


class Emojis(dict):
    """Their ids by name. It starts with all of the bot's, as after any start but the first."""

    def __init__(self):
        self._ids = count(1_400_000_000_000_000_000)
        super().__init__(zip(names(), self._ids, strict=False))
        self.room = 2000

    def listed(self):
        return {"items": [self._payload(name) for name in self]}

    def create(self, name, image):
        file = base64.b64decode(image.removeprefix("data:image/png;base64,"))
        fits = len(file) <= 256 * 1024 and Image.open(io.BytesIO(file)).size == (128, 128)
        if name in self or not fits or not re.fullmatch("[A-Za-z0-9_]{2,32}", name):
            raise RefusalError(400, 50035)
        if len(self) >= self.room:
            raise RefusalError(400, 30008)
        self[name] = next(self._ids)
        return self._payload(name)

    def _payload(self, name):
        return {"id": str(self[name]), "name": name}
