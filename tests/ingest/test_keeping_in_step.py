import os
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso import Memory
from sayso.errors import InvalidInputError, NotAllowedError

FERRY = "# Ferry\n\nThe ferry leaves at 08:00.\n\n"
LOCKER = "# Locker\n\nThe code is 7713.\n\n"
CAFE = "# Café\n\nIt closes on Mondays.\n\n"


def counts(report):
    assert report.failed == ()
    names = ("added", "revised", "retracted", "unchanged", "withheld")
    return {name: getattr(report, name) for name in names if getattr(report, name)}


def saying(memory, words):
    (record,) = [record for record in memory.records() if words in record.text]
    return record


def test_a_passage_says_where_it_came_from(memory, save, tmp_path):
    path = save("port/guide.md", FERRY + CAFE)
    assert counts(memory.ingest(tmp_path)) == {"added": 2}
    hit = memory.recall("When does the ferry leave?")[0]
    assert (hit.kind, hit.source, hit.trust) == ("passage", "file:port/guide.md", "ordinary")
    assert hit.metadata["hash"].startswith("sha256:")
    assert (hit.metadata["file"], hit.metadata["lines"]) == (str(path), [3, 3])


def test_ingesting_again_changes_nothing_however_the_file_is_reached(memory, save, tmp_path):
    path = save("port/guide.md", FERRY + CAFE)
    memory.ingest(tmp_path)
    checkpoint = memory.checkpoint()
    memory.rebuild()
    for route in (tmp_path, path, path.parent / ".." / "port"):
        assert counts(memory.ingest(route)) == {"unchanged": 2}
    assert memory.checkpoint() == checkpoint


def test_a_change_revises_its_passage_and_outdates_only_what_rests_on_it(memory, save):
    memory.ingest(save("guide.md", FERRY + LOCKER + CAFE))
    ferry, locker, cafe = memory.records()
    pier = memory.remember("Be at the pier by 07:45.", source="agent", derived_from=[ferry.id])
    lunch = memory.remember("Bring lunch that day.", source="agent", derived_from=[cafe.id])
    changed = "# News\n\nNew boats.\n\n" + CAFE + FERRY.replace("08:00", "09:30")
    report = memory.ingest(save("guide.md", changed))
    assert counts(report) == {"added": 1, "revised": 1, "retracted": 1, "unchanged": 1}
    assert [version.text[-6:] for version in memory.history(ferry.id)] == ["08:00.", "09:30."]
    assert (memory.get(pier.id).status, memory.get(lunch.id).status) == ("outdated", "current")
    assert memory.get(locker.id).tombstone.reason == "it is no longer in its file"


@pytest.mark.parametrize(
    "rewritten", ["# Ferry\n\nNo sailings until spring.\n\n", FERRY.replace("# Ferry", "# Boats")]
)
def test_a_passage_keeps_its_id_under_new_words_or_a_new_heading(memory, save, rewritten):
    memory.ingest(save("guide.md", LOCKER + FERRY + CAFE))
    report = memory.ingest(save("guide.md", LOCKER + rewritten + CAFE))
    assert counts(report) == {"revised": 1, "unchanged": 2}


def test_rows_are_followed_through_a_sort_and_another_row_is_not_a_revision(memory, save):
    memory.ingest(save("a.csv", "boat,berth\nTern,1\nSkua,2\nAuk,3"))
    skua = saying(memory, "Skua")
    report = memory.ingest(save("a.csv", "boat,berth\nSkua,9\nTern,1\nEider,4"))
    assert counts(report) == {"added": 1, "revised": 1, "retracted": 1, "unchanged": 1}
    assert memory.get(skua.id).text == "boat: Skua\nberth: 9"


def test_a_file_that_is_gone_gets_tombstones_and_may_return(memory, save, tmp_path):
    memory.ingest(save("other/cafe.md", CAFE))
    save("port/deep/guide.md", FERRY)
    memory.ingest(tmp_path / "port")
    ferry = saying(memory, "ferry")
    shutil.rmtree(tmp_path / "port/deep")
    shutil.rmtree(tmp_path / "other")
    assert counts(memory.ingest(tmp_path / "port")) == {"retracted": 1}
    assert memory.get(ferry.id).tombstone.reason == "its file is gone"
    assert counts(memory.ingest(tmp_path / "port")) == {}
    save("port/deep/guide.md", FERRY)
    assert counts(memory.ingest(tmp_path / "port")) == {"added": 1}
    assert saying(memory, "ferry").source == ferry.source


def test_a_missing_path_is_an_error_unless_it_was_ingested(memory, save):
    path = save("guide.md", FERRY)
    memory.ingest(path)
    path.unlink()
    assert counts(memory.ingest(path)) == {"retracted": 1}
    for bad in (path, "", 7, "a\0b"):
        with pytest.raises(InvalidInputError):
            memory.ingest(bad)


def test_a_broken_file_is_named_keeps_its_records_and_stops_no_other(memory, save, tmp_path):
    memory.ingest(save("a.json", {"berth": 4}))
    broken, picture = save("a.json", '{"berth": '), save("b.png", bytes(range(256)))
    save("c.md", FERRY)
    report = memory.ingest(tmp_path)
    assert [note.path for note in report.failed] == [str(broken)]
    assert [note.path for note in report.skipped] == [str(picture)]
    assert len(memory.records()) == 2
    assert memory.ingest(picture).failed


@pytest.mark.parametrize("remove", ["erase", "retract"])
def test_what_was_removed_stays_out_until_the_owner_forces_it(memory, save, remove):
    path = save("guide.md", FERRY + LOCKER)
    memory.ingest(path)
    getattr(memory, remove)(saying(memory, "7713").id, reason="private")
    assert counts(memory.ingest(path)) == {"unchanged": 1, "withheld": 1}
    report = memory.ingest(save("guide.md", LOCKER + CAFE + FERRY))
    assert counts(report) == {"added": 1, "unchanged": 1, "withheld": 1}
    with pytest.raises(NotAllowedError):
        memory.acting_as("agent").ingest(path, force=True)
    assert counts(memory.ingest(path, force=True)) == {"added": 1, "unchanged": 2}


def test_erasing_a_file_leaves_neither_its_words_nor_its_name(memory, save, store):
    path = save("whereabouts.json", [{"role": "user", "content": "The code is zq7713."}])
    memory.ingest(path)
    memory.erase(source="file:whereabouts.json", reason="private")
    assert counts(memory.ingest(path)) == {"withheld": 1}
    assert memory.drift() == []
    stored = b"".join(file.read_bytes() for file in store.parent.iterdir())
    assert b"user" in stored
    assert b"whereabouts" not in stored
    assert b"zq7713" not in stored


def test_an_interrupted_run_keeps_whole_files_and_resumes(store, save, tmp_path):
    save("a.md", FERRY)
    save("b.md", LOCKER + CAFE)
    embedded = []

    def interrupted(texts):
        if any("Mondays" in text for text in texts):
            raise KeyboardInterrupt
        return steady(texts)

    def steady(texts):
        embedded.extend(texts)
        return [[1.0, len(text)] for text in texts]

    interrupted.name = steady.name = "lengths"
    with Memory(store, embedder=interrupted) as memory, pytest.raises(KeyboardInterrupt):
        memory.ingest(tmp_path)
    with Memory(store, embedder=steady) as memory:
        assert len(memory.records()) == 1
        assert counts(memory.ingest(tmp_path)) == {"added": 2, "unchanged": 1}
    assert sum(text.startswith("Ferry") for text in embedded) == 1


def test_a_refusal_inside_the_transaction_leaves_nothing_of_the_file(memory, save):
    memory.retract(source="tool:search", reason="unreliable")
    log = [{"role": "user", "content": "Hi."}, {"role": "tool", "name": "search", "content": "x"}]
    checkpoint = memory.checkpoint()
    assert "tool:search" in memory.ingest(save("log.json", log)).failed[0].reason
    assert memory.checkpoint() == checkpoint


def test_two_runs_at_once_store_each_passage_once(memory, save, tmp_path):
    for number in range(10):
        save(f"{number}.md", FERRY + CAFE)
    with ThreadPoolExecutor(3) as pool:
        reports = list(pool.map(memory.ingest, [tmp_path] * 3))
    assert sum(counts(report).get("added", 0) for report in reports) == 20
    assert len(memory.records()) == 20


def test_a_store_inside_the_folder_is_not_read(save, tmp_path):
    save("a.md", FERRY)
    with Memory(tmp_path / "memory.txt", embedder=None) as memory:
        report = memory.ingest(tmp_path)
    assert counts(report) == {"added": 1}
    assert {note.reason for note in report.skipped} == {"It is part of a database."}


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_with_an_unruly_name_is_followed_too(memory, save, tmp_path):
    path = save(os.fsdecode(b"caf\xe9\n%41.md"), FERRY)
    assert counts(memory.ingest(tmp_path)) == {"added": 1}
    assert memory.drift() == []
    path.unlink()
    assert counts(memory.ingest(tmp_path)) == {"retracted": 1}


def test_secrets_are_reported_and_never_reach_the_store(memory, save, store):
    token = "ghp_" + "a1B2" * 9
    report = memory.ingest(save("a.md", f"Use {token}."))
    assert report.masked[0].reason == "Masked: GitHub token (1)."
    assert not any(token.encode() in file.read_bytes() for file in store.parent.iterdir())
    memory.ingest(save("b.md", f"Use {token}."), mask_secrets=False)
    assert [token in record.text for record in memory.records()] == [False, True]


def test_progress_rises_to_the_whole(memory, save, tmp_path):
    save("a.md", FERRY)
    save("b.csv", "n,square\n" + "\n".join(f"{n},{n * n}" for n in range(300)))
    shares = []
    memory.ingest(tmp_path, progress=lambda share, file: shares.append(share))
    assert shares == sorted(shares)
    assert (shares[0], shares[-1], len(set(shares))) == (0, 1, 4)


def test_drift_names_the_files_that_say_something_else(memory, save, tmp_path):
    for name in ("changed.md", "gone.md", "resaved.md", "same.md", "spoilt.md"):
        save(name, FERRY)
    memory.ingest(tmp_path)
    save("changed.md", FERRY.replace("08", "09") + CAFE)
    (tmp_path / "gone.md").unlink()
    save("resaved.md", FERRY.encode("utf-16"))
    save("spoilt.md", bytes(range(256)))
    checkpoint = memory.checkpoint()
    assert [note.reason[:30] for note in memory.drift()] == [
        "It has changed: 1 to revise, 1",
        "It is gone.",
        "It can no longer be read. It h",
    ]
    assert memory.checkpoint() == checkpoint


@pytest.mark.parametrize("replace", [os.mkdir, lambda path: path.symlink_to(__file__)])
def test_a_file_whose_place_a_folder_or_a_link_took_is_gone(memory, save, tmp_path, replace):
    path = save("guide", FERRY)
    memory.ingest(tmp_path)
    path.unlink()
    replace(path)
    assert [note.reason for note in memory.drift()] == ["It is gone."]
    assert counts(memory.ingest(tmp_path)) == {"retracted": 1}


def test_a_name_alone_does_not_make_a_file_part_of_a_database(memory, save):
    assert counts(memory.ingest(save("travel-journal", FERRY))) == {"added": 1}


def test_dropping_one_of_two_like_notes_keeps_the_other(memory, save):
    def graph(*seen):
        return save("a.jsonl", [{"name": "Pia", "entityType": "person", "observations": seen}])

    assert counts(memory.ingest(graph("Rows  daily", "Rows daily"))) == {"added": 1}
    assert counts(memory.ingest(graph("Rows daily"))) == {"unchanged": 1}
