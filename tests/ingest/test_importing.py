"""The paths that `export` and `import_` are given. tests/contract covers what they carry."""

import os
from concurrent.futures import ThreadPoolExecutor

import pytest

from sayso.errors import InvalidInputError


@pytest.fixture
def exported(memory, tmp_path):
    memory.remember("The ferry leaves at 08:00.", source="user")
    memory.export(tmp_path / "space.jsonl")
    return (tmp_path / "space.jsonl").read_bytes()


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_an_export_may_come_through_a_pipe(memory, exported, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    copy = memory.in_space("copy")
    with ThreadPoolExecutor(1) as writer:
        writer.submit((tmp_path / "pipe").write_bytes, exported)
        copy.import_(tmp_path / "pipe")
    assert copy.checkpoint() == memory.checkpoint()


@pytest.mark.parametrize(("version", "cause"), [(b"2", "newer Sayso"), (b'"x"', "no version")])
def test_only_a_higher_version_asks_for_an_upgrade(memory, exported, save, version, cause):
    path = save("other.jsonl", exported.replace(b'"version":1', b'"version":' + version, 1))
    with pytest.raises(InvalidInputError, match=cause):
        memory.in_space("copy").import_(path)


@pytest.mark.skipif(os.name == "nt", reason="Windows takes both")
@pytest.mark.parametrize("path", ["~no-such-user/a", "\ud800"], ids=["home", "surrogate"])
@pytest.mark.parametrize("call", ["export", "import_", "ingest"])
def test_an_unusable_path_is_named(memory, call, path):
    with pytest.raises(InvalidInputError, match="not a usable path"):
        getattr(memory, call)(path)
