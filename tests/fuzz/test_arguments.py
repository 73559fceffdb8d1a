"""A checkpoint or a filter is understood, or refused as invalid input."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sayso.errors import InvalidInputError
from tests.fuzz.damage import misshapen, odd_values, seeded, spliced

WHERE = {
    "kind": ["note", "turn"],
    "source": ["user*", "file:plan"],
    "conversation": "monday",
    "key": "bay",
    "about": ["Payouts"],
    "metadata": {"floor": 1.5, "desk": {"side": ["north"]}},
    "metadata.floor": 1.5,
}
NAMES = st.sampled_from([*WHERE, "$or", "", "\ud800", 7, None])
VALUES = st.recursive(
    odd_values | st.binary(max_size=2) | st.sampled_from(["note", "monday", "bay", "*[*"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(NAMES, inner, max_size=3),
    max_leaves=5,
)
cheap = settings(seeded, max_examples=5 * seeded.max_examples)


@cheap
@given(st.data())
def test_a_damaged_checkpoint_never_passes(storied, data):
    good = storied.checkpoint()
    given = data.draw(spliced(good.encode())).decode(errors="surrogateescape")
    with suppress(InvalidInputError):
        passed = storied.verify(given).ok
        assert passed == (given.lstrip("\ufeff").split() == good.split())


@cheap
@given(misshapen(WHERE) | st.dictionaries(NAMES, VALUES, max_size=3) | VALUES)
def test_a_filter_only_ever_narrows(storied, where):
    with suppress(InvalidInputError):
        found = storied.records(where=where, status="any") + storied.recall("bay", where=where)
        assert {hit.id for hit in found} <= {own.id for own in storied.records(status="any")}


@cheap
@given(st.sampled_from(["min_trust", "as_of", "valid_at"]), VALUES)
def test_the_other_parts_of_a_filter(storied, name, value):
    with suppress(InvalidInputError):
        assert all("Bay" in hit.text for hit in storied.recall("bay", **{name: value}))


@pytest.mark.parametrize("path", ["", "\0", "\ud800", 3, None])
@pytest.mark.parametrize("call", ["ingest", "evaluate", "export", "import_"])
def test_what_is_no_path(storied, call, path):
    with pytest.raises(InvalidInputError):
        getattr(storied, call)(path)


def test_progress_that_is_no_function(storied, tmp_path):
    with pytest.raises(InvalidInputError, match="progress"):
        storied.ingest(tmp_path, progress=True)
