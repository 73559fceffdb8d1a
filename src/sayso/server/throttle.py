"""Limits on rate and on work in hand. Used only from the event loop, so they need no locks."""

import math
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from sayso.server.problems import RefusedError

_MOST_BUCKETS = 10_000


class RateLimit:
    """A token bucket for each caller."""

    def __init__(self, rate: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._rate = rate
        self._burst = max(1.0, 2 * rate)
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, caller: str) -> None:
        now = self._clock()
        level, then = self._buckets.pop(caller, (self._burst, now))
        level = min(self._burst, level + (now - then) * self._rate)
        self._buckets[caller] = (level - 1 if level >= 1 else level, now)
        if len(self._buckets) > _MOST_BUCKETS:
            del self._buckets[next(iter(self._buckets))]  # the one that has been idle longest
        if level < 1:
            wait = {"Retry-After": str(math.ceil((1 - level) / self._rate))}
            message = f"A token may make {self._rate:g} requests a second."
            raise RefusedError("rate_limited", message, wait)


class Places:
    """So many requests in hand for each caller, and no queue behind them."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._taken: Counter[str] = Counter()

    @contextmanager
    def taken(self, caller: str = "") -> Iterator[None]:
        if self._taken[caller] >= self._most:
            raise RefusedError("busy", "The server has too much in hand.", {"Retry-After": "1"})
        self._taken[caller] += 1
        try:
            yield
        finally:
            self._taken[caller] -= 1
            if not self._taken[caller]:
                del self._taken[caller]
