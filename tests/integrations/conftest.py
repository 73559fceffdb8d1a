import os
from pathlib import Path

import pytest


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture
def environment(tmp_path):
    """For a subprocess: a home of its own, apart from the downloaded models."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(("SAYSO_", "CLAUDE", "XDG_"))
    }
    cache = os.environ.get("XDG_CACHE_HOME", str(Path.home() / ".cache"))
    home = str(tmp_path / "home")
    return inherited | {"HOME": home, "USERPROFILE": home, "XDG_CACHE_HOME": cache}
