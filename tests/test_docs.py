"""The manual's examples run, and print what they say that they print."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def name(page):
    return str(page.relative_to(ROOT))


def examples(page):
    return re.findall(r"^```python\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def stated_output(code):
    """The comments that directly follow a call of `print`."""
    runs = re.findall(r"^ *print\(.*\n((?: *# .*\n)+)", code, re.MULTILINE)
    return [line.strip().removeprefix("# ") for run in runs for line in run.splitlines()]


@pytest.mark.parametrize("page", list(filter(examples, PAGES)), ids=name)
def test_examples_run_and_print_what_they_say(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SAYSO_STORE", str(tmp_path / "default.db"))
    names = {"__name__": "example"}
    for code in examples(page):
        exec(compile(code, name(page), "exec"), names)
        printed = [line.strip() for line in capsys.readouterr().out.splitlines()]
        if stated := stated_output(code):
            assert printed == stated


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
