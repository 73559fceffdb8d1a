import os
import shutil
from contextlib import ExitStack

import pytest

from tests.server.serving import serving

BROWSER_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture
def serve(plain):
    """Start a server on the test's store. It stops before the store is closed."""
    with ExitStack() as servers:
        yield lambda memory=plain, **settings: servers.enter_context(serving(memory, **settings))


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def owner(served):
    return served.client_of("owner")


# Not for the session: Playwright keeps an event loop running, and other tests start their own.
@pytest.fixture(scope="module")
def browser():
    names = [os.environ.get("SAYSO_TEST_BROWSER", "chromium"), "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        stop = pytest.fail if os.environ.get("SAYSO_REQUIRE_BROWSER") else pytest.skip
        stop("The inspector was not tested: install Chromium, or name it in SAYSO_TEST_BROWSER")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=program, args=BROWSER_FLAGS)
        yield launched
        launched.close()
