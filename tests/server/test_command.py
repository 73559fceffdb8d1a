"""`sayso serve` and `sayso token`, as processes."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing

import httpx
import pytest

SAYSO = [sys.executable, "-m", "sayso"]


@pytest.fixture
def environment(store):
    return {**os.environ, "SAYSO_STORE": str(store), "SAYSO_EMBEDDER": "none"}


@pytest.fixture
def sayso(environment):
    def run(*arguments, **variables):
        env = {**environment, **variables}
        return subprocess.run([*SAYSO, *arguments], env=env, capture_output=True, text=True)

    return run


@pytest.fixture
def process(environment):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*SAYSO, "serve", "--port", "0"], env=environment, **pipes) as process:
        printed = "".join(process.stdout.readline() for _ in range(3))
        link = re.search(r"(http://127\.0\.0\.1:(\d+))/#/sign-in\?code=(\w+)", printed)
        process.url, process.port, process.code = link[1], int(link[2]), link[3]
        yield process
        process.kill()


def bearer(secret):
    return {"Authorization": f"Bearer {secret}"}


def test_a_token_is_printed_alone_and_once_then_listed_and_revoked(sayso, plain):
    made = sayso("token", "create", "agent:mail", "--space", "a", "--space", "b", "--expires", "2d")
    assert re.fullmatch(r"sayso_\w+\n", made.stdout) and made.stderr == ""
    token = plain.tokens.check(made.stdout.strip())
    assert (token.writer, token.spaces) == ("agent:mail", ("a", "b"))
    assert round((token.expires_at - token.created_at).total_seconds()) == 2 * 86_400

    listing = sayso("token", "list").stdout
    assert token.id in listing and "sayso_" not in listing
    assert sayso("token", "revoke", token.id).returncode == 0
    assert plain.tokens.check(made.stdout.strip()) is None


def test_a_capped_command_line_gets_no_token_and_no_link(sayso):
    for arguments in (("token", "create", "owner"), ("serve", "--port", "0")):
        refused = sayso(*arguments, SAYSO_WRITER="agent")
        assert (refused.returncode, refused.stdout) == (1, "")
        assert "needs the owner" in refused.stderr


def test_a_port_that_is_taken_is_named(sayso):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        failed = sayso("serve", "--port", str(taken.getsockname()[1]))
    assert failed.returncode == 1
    assert "Cannot listen" in failed.stderr and "Traceback" not in failed.stderr


def test_the_link_works_once_and_the_log_holds_no_text_and_no_token(process):
    with httpx.Client(base_url=f"{process.url}/v1/", timeout=120, trust_env=False) as client:
        session = client.post("sign-in", headers=bearer(process.code)).json()["token"]
        assert client.post("sign-in", headers=bearer(process.code)).status_code == 401
        client.headers.update(bearer(session))
        client.post(
            "spaces/zebra/conversations/zebra/turns", json={"role": "user", "text": "zebra"}
        )
        client.get("spaces/zebra/cards/zebra", params={"token": session})
        client.post("spaces/zebra/recall", json={"query": "zebra", "as_of": "zebra"})
        client.get(f"zebra/{session}")
        for name in ("zebra", "recall"):
            tool = {"name": name, "arguments": {"query": "zebra", "as_of": "zebra"}}
            request = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": tool}
            assert client.post("spaces/zebra/mcp", json=request).status_code == 200
    process.send_signal(signal.SIGINT)
    printed, log = process.communicate(timeout=60)

    assert (process.returncode, printed) == (0, "")
    assert "201 add token=" in log and "422 recall token=" in log
    assert "zebra" not in log and "sayso_" not in log


def test_shutdown_finishes_a_write_in_flight(process, plain):
    token = plain.tokens.create("user", spaces="default")
    body = json.dumps({"role": "user", "text": "Just in time."})
    headers = {**bearer(token), "Content-Type": "application/json"}
    with closing(http.client.HTTPConnection("127.0.0.1", process.port, timeout=120)) as link:
        # The store's lock is held here, so the write is in flight for as long as the test wants.
        with plain._handle.space.write():
            link.request("POST", "/v1/spaces/default/conversations/c/turns", body, headers)
            httpx.get(f"{process.url}/health", timeout=120, trust_env=False).raise_for_status()
            process.send_signal(signal.SIGTERM)
            wait_until_refused(process.port)
            assert process.poll() is None
        assert link.getresponse().status == 201
    assert process.wait(60) == 0
    assert [record.text for record in plain.records()] == ["Just in time."]


def wait_until_refused(port):
    for _ in range(600):
        try:
            socket.create_connection(("127.0.0.1", port)).close()
        except ConnectionError:
            return
        time.sleep(0.05)
    pytest.fail("The server is still accepting connections.")
