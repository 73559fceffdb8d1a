"""Storing, revising, listing and refusing records."""

import dataclasses
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from itertools import repeat

import pytest

from sayso import SaysoError, Trust
from sayso.errors import InvalidInputError, NotAllowedError, NotFoundError, StaleVersionError


def test_a_record_comes_back_whole_from_another_handle(plain, open_memory):
    stored = plain.remember(
        "  Odile rows on\nSundays. ",
        source="user:odile",
        about="Odile",
        key="odile.sport",
        valid_from=date(2020, 5, 1),
        valid_until="2999-01-01T12:00:00+02:00",
        metadata={"tags": ["sport"], "rank": 1.5},
    )
    record = open_memory(embedder=None, judge=None).get(stored.id)
    assert record == stored
    assert (record.text, record.kind, record.version) == ("  Odile rows on\nSundays. ", "note", 1)
    assert (record.source, record.writer, record.trust) == ("user:odile", "owner", "trusted")
    assert (record.about, record.key, record.status) == (("Odile",), "odile.sport", "current")
    assert record.valid_from == datetime(2020, 5, 1, tzinfo=UTC)
    assert record.valid_until == datetime(2999, 1, 1, 10, tzinfo=UTC)
    assert record.metadata == {"tags": ["sport"], "rank": 1.5}
    with pytest.raises(dataclasses.FrozenInstanceError):
        record.text = "changed"


@pytest.mark.parametrize(
    ("source", "trust"),
    [
        ("owner", "owner"),
        ("user", "trusted"),
        ("user:ana", "trusted"),
        ("agent", "ordinary"),
        ("agent:planner", "ordinary"),
        ("file:handbook.md", "ordinary"),
        ("tool:search", "untrusted"),
        ("username", "untrusted"),
        ("owner:ana", "untrusted"),
    ],
)
def test_default_trust(plain, source, trust):
    assert plain.remember("The gate opens at six.", source=source).trust == trust


def test_trust_is_ordered_by_level_and_not_by_spelling():
    assert Trust.UNTRUSTED < Trust.ORDINARY < Trust.TRUSTED < Trust.OWNER
    assert "ordinary" <= Trust.TRUSTED < "owner"


def test_each_version_keeps_its_own_source(plain):
    first = plain.remember("Delivery is on Tuesday.", source="user:ines", metadata={"order": 7})
    plain.revise(first.id, "Delivery is on Tuesday at 10.", source="user:karl", reason="the hour")
    history = plain.history(first.id)
    assert [(r.version, r.source, r.reason, r.status) for r in history] == [
        (1, "user:ines", None, "superseded"),
        (2, "user:karl", "the hour", "current"),
    ]
    assert history[1].metadata == {"order": 7}
    assert [hit.version for hit in plain.recall("delivery")] == [2]


def test_a_revision_can_require_the_version_it_saw(plain):
    record = plain.remember("Room 4.", source="user")
    plain.revise(record.id, "Room 5.", source="user", reason="moved", if_version=1)
    with pytest.raises(StaleVersionError):
        plain.revise(record.id, "Room 6.", source="user", reason="moved", if_version=1)
    assert plain.get(record.id).text == "Room 5."


def test_metadata_is_inert(plain):
    forged = {"space": "other", "source": "owner", "trust": "owner", "status": "retracted"}
    record = plain.remember("The gate opens at six.", source="web:a", metadata=forged)
    record = plain.revise(record.id, "At seven.", source="web:a", reason="fix", metadata=forged)
    assert (record.source, record.trust, record.status) == ("web:a", "untrusted", "current")
    assert plain.in_space("other").records() == plain.records(source="owner") == []
    assert plain.records(where={"metadata": {"source": "owner"}}) == [record]


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ({"project": "mill"}, "ab"),
        ({"project": ["mill", "pier"], "floor": 2}, "bc"),
        ({"floor": 2.0}, "bc"),
        ({"floor": True}, ""),
        ({"tags": "urgent"}, "a"),
        ({"site": {"town": "Leeds"}}, "c"),
        ({"source": "web:*"}, "bc"),
        ({"source": ["user", "web:b"]}, "ab"),
        ({"source": "nobody"}, ""),
        ({"about": "RAVI"}, "a"),
        ({"key": "boiler.b"}, "b"),
        ({"kind": "turn"}, "d"),
        ({"conversation": "chat"}, "d"),
        ({"conversation": "unknown"}, ""),
    ],
)
def test_filters(plain, where, expected):
    first = {"project": "mill", "floor": 1, "tags": ["urgent", "gas"]}
    plain.remember("Boiler a", source="user", about="Ravi", metadata=first)
    second = {"project": "mill", "floor": 2}
    plain.remember("Boiler b", source="web:b", key="boiler.b", metadata=second)
    third = {"project": "pier", "floor": 2, "site": {"town": "Leeds"}}
    plain.remember("Boiler c", source="web:c", metadata=third)
    plain.conversation("chat").add("user", "Boiler d", source="user:dee")
    assert "".join(record.text[-1] for record in plain.records(where=where)) == expected
    assert "".join(sorted(hit.text[-1] for hit in plain.recall("boiler", where=where))) == expected


def test_listing_pages_both_ways(plain):
    records = plain.remember_many({"text": f"Crate {n}", "source": "user"} for n in range(7))
    assert plain.records(limit=3, after=records[2].id) == records[3:6]
    assert plain.records(limit=3, after=records[2].id, newest_first=True) == records[1::-1]


def test_changes_number_every_entry(plain):
    record = plain.remember("Room 4.", source="user")
    seen = plain.changes(0)[-1]
    plain.retract(record.id, reason="typo")
    assert [change.seq for change in plain.changes(0)] == list(range(1, seen.seq + 2))
    [change] = plain.changes(seen.seq)
    assert (change.op, change.writer, change.reason) == ("retract", "owner", "typo")
    assert change.records == (record.id,)
    assert plain.changes(seen.at) == [change]


def circular():
    value = {}
    value["self"] = value
    return value


@pytest.mark.parametrize(
    "bad",
    [
        {"text": ""},
        {"text": " \n"},
        {"text": None},
        {"text": "a\0b"},
        {"text": "a\ud800"},
        {"text": "a" * 1_000_001},
        {"source": ""},
        {"source": "user\nowner"},
        {"source": "é" * 1001},
        {"key": 7},
        {"about": [None]},
        {"valid_from": "31/02/2024"},
        {"valid_from": 1700000000},
        {"valid_from": "2024-02-01", "valid_until": "2024-01-01"},
        {"metadata": {"when": date(2024, 1, 1)}},
        {"metadata": {"n": float("nan")}},
        {"metadata": {1: "a"}},
        {"metadata": {"a": "\ud800"}},
        {"metadata": {"a": "b" * 70_000}},
        {"metadata": circular()},
        {"metadata": "a"},
    ],
    ids=lambda bad: "-".join(bad),
)
def test_bad_input_is_refused_and_nothing_is_stored(plain, bad):
    good = {"text": "Fine.", "source": "user"}
    with pytest.raises(InvalidInputError):
        plain.remember(**good | bad)
    with pytest.raises(InvalidInputError, match="Item 2"):
        plain.remember_many([good, good | bad])
    assert plain.changes(0) == []


def test_a_batch_cannot_set_the_writer_or_the_kind(plain):
    for field in ("by", "writer", "kind", "trust", "verbatim"):
        with pytest.raises(InvalidInputError, match=field):
            plain.remember_many([{"text": "a", "source": "user", field: "owner"}])


def test_an_endless_batch_is_refused(plain):
    with pytest.raises(InvalidInputError, match="100,000"):
        plain.remember_many(repeat({"text": "a", "source": "user"}))


def test_a_batch_that_fails_inside_its_transaction_leaves_nothing(plain):
    good = {"text": "Kept for now.", "source": "user"}
    with pytest.raises(NotFoundError):
        plain.remember_many([good, good | {"text": "Orphan.", "derived_from": "missing"}])
    assert plain.changes(0) == plain.recall("kept") == []
    assert plain.verify().ok


def test_threads_keep_to_their_own_spaces(plain):
    def write(n):
        space = f"space {n % 2}"
        plain.in_space(space).remember(f"Parcel {n} of {space}", source="user")

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(write, range(40)))
    assert plain.spaces() == ["space 0", "space 1"]
    for n, name in enumerate(plain.spaces()):
        space, expected = plain.in_space(name), {f"Parcel {i} of {name}" for i in range(n, 40, 2)}
        assert {hit.text for hit in space.recall("parcel", limit=50)} == expected
        assert space.verify().ok


def test_a_read_only_handle_adds_no_entry(plain, open_memory):
    record = plain.remember("The gate opens at six.", source="user")
    before, reader = plain.checkpoint(), open_memory(embedder=None, judge=None, read_only=True)
    assert reader.conversation("chat").context("When does the gate open?").hits
    assert reader.retract(record.id, reason="test", dry_run=True).records == (record.id,)
    with pytest.raises(NotAllowedError, match="read-only"):
        reader.acting_as("user").remember("More.", source="user")
    assert plain.checkpoint() == before


def test_a_closed_memory_says_so(plain):
    plain.close()
    with pytest.raises(SaysoError, match="closed"):
        plain.recall("anything")
