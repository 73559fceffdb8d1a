"""Work through what writes left queued, on a thread of its own."""

import threading
import time
from collections.abc import Callable
from functools import partial

from sayso.memory import Memory
from sayso.server.logs import log, log_failure

# A burst of writes is dealt with in one go, and after it has been answered.
_SETTLE_SECONDS = 0.25


class Upkeep:
    def __init__(self, memory: Memory, sweep_every: float) -> None:
        self._memory = memory
        self._sweep_every = sweep_every
        self._due: set[str] = set()
        self._stopping = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._run, name="sayso-upkeep", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def nudge(self, space: str) -> None:
        with self._changed:
            self._due.add(space)
            self._changed.notify()

    def stop(self) -> None:
        """What is still queued stays in the store, for the next server or `sayso catch-up`."""
        with self._changed:
            self._stopping = True
            self._changed.notify()

    def join(self, patience: float) -> None:
        """A long catch-up ends at its next transaction once the store is closed."""
        if self._thread.is_alive():
            self._thread.join(patience)

    def _run(self) -> None:
        next_sweep = 0.0
        while not self._stopping:
            if time.monotonic() >= next_sweep:
                self._attempt(self._sweep)
                next_sweep = time.monotonic() + self._sweep_every
            for space in self._wait(next_sweep):
                self._attempt(partial(self._catch_up, space))

    def _wait(self, until: float) -> list[str]:
        with self._changed:
            self._changed.wait_for(lambda: self._due or self._stopping, until - time.monotonic())
            self._changed.wait_for(lambda: self._stopping, _SETTLE_SECONDS)
            due, self._due = self._due, set()
        return sorted(due)

    def _sweep(self) -> None:
        for space in self._memory.spaces():
            self.nudge(space)

    def _catch_up(self, space: str) -> None:
        done = self._memory.in_space(space).catch_up()
        if done.indexed or done.checked:
            log.info("caught up: %d indexed, %d checked", done.indexed, done.checked)

    def _attempt(self, job: Callable[[], None]) -> None:
        try:
            if not self._stopping:
                job()
        except Exception as error:  # noqa: BLE001 (it is logged, and the next sweep tries again)
            if not self._stopping:
                log_failure(error)
