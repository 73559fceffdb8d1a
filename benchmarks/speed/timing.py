"""Time calls beside the floor, so that both meet the same load on the machine."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from sayso.models import LocalEmbedder

FLOOR = LocalEmbedder(threads=1)
QUIET = {"MEM0_TELEMETRY": "False", "ANONYMIZED_TELEMETRY": "False", "ORT_DISABLE_TELEMETRY": "1"}

_WARM_UP = 10


def seconds(call: Callable[..., Any], *arguments: Any) -> float:
    start = time.perf_counter()
    call(*arguments)
    return time.perf_counter() - start


def floor(text: str) -> float:
    """Seconds for the model alone."""
    return seconds(FLOOR, [text])


def in_turn(texts: Sequence[str], **timers: Callable[[str], float]) -> dict[str, list[float]]:
    """Each timer's seconds for each text, and the floor's. The first few only warm up.

    They take turns in rounds of a few texts: a call straight after another program's finds the
    processor's caches cold, which would flatter every ratio by slowing the floor.
    """
    timers = {"floor": floor, **timers}
    times: dict[str, list[float]] = {name: [] for name in timers}
    for start in range(0, len(texts), _WARM_UP):
        for name, timer in timers.items():
            times[name] += map(timer, texts[start : start + _WARM_UP])
    return {name: values[_WARM_UP:] for name, values in times.items()}


def show(title: str, times: dict[str, list[float]]) -> None:
    base = np.median(times["floor"])
    print(f"{title} ({len(times['floor'])} calls each)")
    for name, values in times.items():
        p50, p95 = np.percentile(values, [50, 95])
        print(
            f"  {name:<28}p50 {p50 * 1e3:8.2f} ms {p50 / base:7.1f} x floor"
            f"   p95 {p95 * 1e3:8.2f} ms {p95 / base:7.1f} x",
            flush=True,
        )


class Run(NamedTuple):
    seconds: float
    megabytes: float  # the most that was resident
    result: Any


_CHILD = """
import json, re, sys, time
from pathlib import Path
from sayso import Memory
store, given, result = sys.argv[1], json.load(sys.stdin), None
start = time.perf_counter()
{code}
spent = time.perf_counter() - start
# getrusage would report the parent's peak, which a child inherits.
peak = re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1]
print(json.dumps([spent, int(peak) * 1024 / 1e6, result]))
"""


def in_new_process(code: str, store: os.PathLike[str], given: Any = None) -> Run:
    """Run `code`, which may read `store` and `given` and set `result`. Linux only."""
    command = [sys.executable, "-c", _CHILD.format(code=code), os.fspath(store)]
    return Run(*json.loads(subprocess.check_output(command, input=json.dumps(given), text=True)))


def command_seconds(*command: str | os.PathLike[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | QUIET)
    return time.perf_counter() - start
