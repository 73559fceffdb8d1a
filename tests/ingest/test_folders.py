import os
import shutil
import subprocess

import pytest

from sayso.ingest.folders import walk

PATTERNS = """\
# a comment
*.log
!keep.log
/top.md
build/
docs/**/draft?.md
cache/**
!cache/index.md
\\#odd.md
[^a-c].txt
spaced.md \x20
"""
FILES = """a.log keep.log top.md a.txt z.txt #odd.md spaced.md build/x.md build/keep.log
    sub/top.md sub/build sub/a.log sub/local.md docs/draft1.md docs/x/y/draft2.md docs/draft10.md
    cache/a.md cache/index.md other/local.md"""


def readable(root):
    return {found.path.relative_to(root).as_posix() for found in walk(root) if not found.skipped}


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("start", [".", "sub", "docs"])
def test_the_same_files_are_ignored_as_by_git(save, tmp_path, start):
    for name in FILES.split():
        save(name, "x")
    save(".gitignore", PATTERNS)
    save("sub/.gitignore", "local.md\r\n!a.log\r\n")
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    command = ["git", "ls-files", "--others", "--exclude-per-directory=.gitignore"]
    listed = subprocess.check_output(command, cwd=tmp_path / start, text=True).split()
    assert readable(tmp_path / start) == {name for name in listed if ".gitignore" not in name}


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_hidden_files_links_and_pipes_are_not_read(save, tmp_path):
    for name in ("in/a.md", "in/.env", "in/.private/b.md", "in/~$a.docx", "out/c.md"):
        save(name, "x")
    root = tmp_path / "in"
    (root / "file.md").symlink_to(tmp_path / "out/c.md")
    (root / "folder").symlink_to(tmp_path / "out")
    (root / "loop").symlink_to(root)
    os.mkfifo(root / "pipe.md")
    assert readable(root) == {"a.md"}
