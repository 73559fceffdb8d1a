import pytest

from sayso import Memory


@pytest.fixture
def store(tmp_path):
    """Where an empty store may be opened."""
    return tmp_path / "store.db"


@pytest.fixture
def open_memory(store):
    """Open handles on the test's store. They are closed when it ends."""
    opened = []

    def open_memory(**options):
        opened.append(Memory(store, **options))
        return opened[-1]

    yield open_memory
    for memory in opened:
        memory.close()


@pytest.fixture
def memory(open_memory):
    """A memory with the real local models."""
    return open_memory()


@pytest.fixture
def plain(open_memory):
    """A memory with no models, for rules that need none: keyword search, and conflicts by key."""
    return open_memory(embedder=None, judge=None)
