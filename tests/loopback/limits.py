"""What makes the real Discord hard: a slow network, and rations."""

import time
from collections import defaultdict, deque
from dataclasses import dataclass, field
from random import Random

GLOBAL_PER_SECOND = 50
# Discord publishes no figures for single routes, only headers. These are the ones that bots commonly meet.
CHANNEL_ROUTE, TOKEN_ROUTE = (5, 5), (5, 2)  # calls, seconds
OLD_EDITS = (3, 6)  # of messages over an hour old, in one channel, by users' reports


@dataclass
class Network:
    shortest: float = 0  # seconds there and back
    longest: float = 0
    bits_a_second: float = float("inf")
    failing: float = 0  # the share of calls that are answered with a 429, or not at all
    rng: Random = field(default_factory=lambda: Random(31))

    def trip(self, size=0):
        """The time to Discord and the time back."""
        both, split = self.rng.uniform(self.shortest, self.longest), self.rng.random()
        return both * split + 8 * size / self.bits_a_second, both * (1 - split)


def real_network(seed=31):
    return Network(0.04, 0.3, rng=Random(seed))


class Rations:
    def __init__(self):
        self._recent = deque()
        self._buckets = defaultdict(lambda: (0, 0))  # used, and when that is forgotten

    def over_global_limit(self):
        now = time.monotonic()
        while self._recent and self._recent[0] <= now - 1:
            self._recent.popleft()
        if len(self._recent) >= GLOBAL_PER_SECOND:
            return True
        self._recent.append(now)
        return False

    def take(self, bucket, owner, limit):
        """Whether the call is within its route's limit, and the headers that say how that stands."""
        (calls, seconds), now = limit, time.monotonic()
        used, reset = self._buckets[bucket, owner]
        used, reset = (used + 1, reset) if reset > now else (1, now + seconds)
        self._buckets[bucket, owner] = used, reset
        return used <= calls, {
            "X-RateLimit-Bucket": bucket.split()[0],
            "X-RateLimit-Limit": str(calls),
            "X-RateLimit-Remaining": str(max(calls - used, 0)),
            "X-RateLimit-Reset-After": f"{reset - now + 0.001:.3f}",
            "X-RateLimit-Reset": f"{time.time() + reset - now:.3f}",
        }
