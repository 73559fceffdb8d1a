"""Background work: one space's backlog holds up no other's, and a failure ends nothing."""

import threading
import time

import pytest

from sayso.server.upkeep import Upkeep


def eventually(condition):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.02)


class Embedder:
    """It stops at a text about a backlog, until it is let go."""

    def __init__(self):
        self.stuck, self.let_go = [], threading.Event()

    def __call__(self, texts):
        if any("backlog" in text for text in texts):
            self.stuck.append(texts)
            self.let_go.wait()
        return [[1, len(text)] for text in texts]


@pytest.fixture
def embedder():
    return Embedder()


@pytest.fixture
def upkeep(open_memory, embedder):
    upkeep = Upkeep(open_memory(embedder=embedder, judge=None), sweep_every=3600)
    yield upkeep
    embedder.let_go.set()
    upkeep.stop()
    upkeep.join(30)


def test_one_spaces_backlog_holds_up_no_other(plain, upkeep, embedder):
    slow, other = plain.in_space("slow"), plain.in_space("other")
    slow.remember("A long backlog.", source="user")
    upkeep.start()
    eventually(lambda: embedder.stuck)

    slow.remember("Written meanwhile.", source="user")
    upkeep.nudge("slow")
    other.remember("The yard closes at six.", source="user")
    upkeep.nudge("other")
    eventually(lambda: not other.overview().unindexed)
    assert (len(embedder.stuck), slow.overview().unindexed) == (1, 2)

    embedder.let_go.set()
    eventually(lambda: not slow.overview().unindexed)


def test_a_failure_is_logged_and_the_work_goes_on(plain, upkeep, caplog):
    for number in range(5):
        upkeep.nudge(f"no\nspace {number}")
    upkeep.start()
    eventually(lambda: caplog.text.count("InvalidInputError") >= 5)

    plain.remember("The yard closes at six.", source="user")
    upkeep.nudge("default")
    eventually(lambda: not plain.overview().unindexed)
