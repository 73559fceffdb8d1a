import sys

import pytest


@pytest.fixture
def ingest(sayso):
    return lambda *arguments: sayso("--embedder", "none", "ingest", *arguments)


@pytest.fixture
def guide(tmp_path):
    path = tmp_path / "guide.md"
    path.write_text(f"# Ferry\n\nBook with ghp_{'a1B2' * 9}.\n")
    return path


def test_ingest_says_what_it_did_and_what_it_masked(ingest, guide):
    result = ingest(guide)
    assert (result.code, result.out) == (
        0,
        "1 record added, 0 revised, 0 retracted, 0 unchanged.\n",
    )
    assert "GitHub token" in result.err
    assert ingest(guide, "--json").json["unchanged"] == 1
    assert ingest(guide, "--keep-secrets", "--json").json["revised"] == 1


def test_failures_are_named_and_the_other_paths_go_on(ingest, guide, tmp_path):
    (tmp_path / "cut.json").write_text("[1,")
    result = ingest(tmp_path / "missing.md", tmp_path / "cut.json", guide)
    assert result.code == 1
    assert "missing.md: There is no file" in result.err
    assert "cut.json: It is not valid JSON" in result.err
    assert result.out.startswith("1 record added")


def test_a_terminal_gets_a_progress_bar(ingest, guide, monkeypatch):
    assert "100%" not in ingest(guide).err
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "100%" in ingest(guide).err
