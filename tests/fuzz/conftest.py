import pytest

from sayso import Memory
from tests.stories import tell_everything


@pytest.fixture(scope="module")
def storied():
    """A memory with every kind of record and no models, which the tests of a module share."""
    with Memory(":memory:", embedder=None, judge=None) as memory:
        tell_everything(memory)
        yield memory
