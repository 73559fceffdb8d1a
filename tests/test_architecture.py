"""Imports point one way, SQL stays in one place, and importing stays light."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import sayso

SOURCE = Path(sayso.__file__).parent
MODULES = sorted(SOURCE.rglob("*.py"))

PURE = {"ledger", "beliefs", "text", "messages", "records", "errors", "limits", "times", "plain"}
FRONTS = {"cli", "server", "integrations", "__main__"}
LAYERS = {
    **dict.fromkeys(PURE, 0),
    **dict.fromkeys(("storage", "models"), 1),
    **dict.fromkeys(("locating", "batches"), 0),
    "projection": 2,
    **dict.fromkeys(("memory", "conversation", "async_memory", "__init__"), 4),
    **dict.fromkeys(FRONTS, 5),
}
FEATURES = 3


def package(path):
    return path.relative_to(SOURCE).parts[0].removesuffix(".py")


def imports(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def layer(imported):
    name = imported.split(".")[1]
    is_module = any(package(path) == name for path in MODULES)
    return LAYERS.get(name, FEATURES) if is_module else LAYERS["__init__"]


def test_imports_point_down():
    upward = [
        f"{path.relative_to(SOURCE)} imports {name}"
        for path in MODULES
        for name in imports(path)
        if name.startswith("sayso.") and layer(name) > LAYERS.get(package(path), FEATURES)
    ]
    assert upward == []


def test_fronts_go_through_the_public_face():
    fronts = [path for path in MODULES if package(path) in FRONTS]
    reaching = [
        path for path in fronts if re.search(r"\._handle\b|sayso\.writing", path.read_text())
    ]
    assert reaching == []


def test_sql_stays_in_storage():
    sql = re.compile(r"\b(SELECT .* FROM|INSERT INTO|DELETE FROM|CREATE TABLE)\b")
    assert {package(path) for path in MODULES if sql.search(path.read_text())} == {"storage"}


@pytest.mark.parametrize(
    ("code", "heavy"),
    [
        ("import sayso", {"numpy", "apsw"}),
        ("import sayso; sayso.Memory(':memory:')", {"onnxruntime", "huggingface_hub", "psycopg"}),
    ],
)
def test_heavy_libraries_load_on_first_use(code, heavy):
    script = f"{code}; import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert heavy.isdisjoint(loaded)
