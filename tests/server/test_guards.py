"""Limits on size, rate and work in hand; other sites; and what the log keeps."""

import http.client
import json
import logging
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sayso import Memory
from sayso.server.problems import RefusedError
from sayso.server.throttle import RateLimit
from tests.server.serving import refusal

NOTE = {"text": "The code is zebra7731.", "source": "user"}


def without_finishing(served, headers, start=b""):
    """Send the head of a request and perhaps the start of its body, then wait for the answer."""
    with closing(
        http.client.HTTPConnection(served.url.removeprefix("http://"), timeout=30)
    ) as link:
        link.putrequest("POST", "/v1/spaces/default/records")
        for name, value in {"Authorization": f"Bearer {served.token()}", **headers}.items():
            link.putheader(name, value)
        link.endheaders(start)
        response = link.getresponse()
        return response.status, json.load(response)["error"]["code"]


def test_a_large_body_is_refused_before_it_is_read(serve):
    served = serve(max_body=1000)
    assert without_finishing(served, {"Content-Length": "1001"}) == (413, "too_large")
    chunks = (b"258\r\n" + b"x" * 600 + b"\r\n") * 2
    assert without_finishing(served, {"Transfer-Encoding": "chunked"}, chunks) == (413, "too_large")
    owner = served.client_of("owner")
    assert refusal(owner.post("records", content=b"x" * 3_000_000)) == (413, "too_large")
    assert owner.post("records", json=NOTE).status_code == 201


def test_a_body_that_never_comes_gives_up_its_place(serve):
    served = serve(body_patience=0.05, max_concurrent=1)
    assert without_finishing(served, {"Content-Length": "10"}) == (408, "timeout")
    assert served.client_of("owner").get("records").status_code == 200


def test_each_token_has_its_own_rate(serve):
    served = serve(rate=0.01)
    eager, other = served.client_of("agent:a"), served.client_of("agent:b")
    assert eager.get("records").status_code == 200
    refused = eager.post("records", json=NOTE)
    assert refusal(refused) == (429, "rate_limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 100
    assert other.get("records").json()["items"] == []


def test_waiting_as_long_as_retry_after_says_is_enough():
    now = [0.0]
    limit = RateLimit(0.4, clock=lambda: now[0])
    limit.spend("a")
    with pytest.raises(RefusedError) as refused:
        limit.spend("a")
    assert refused.value.headers == {"Retry-After": "3"}
    now[0] += 3
    limit.spend("a")


def test_work_beyond_the_limit_is_refused_and_one_token_cannot_take_it_all(serve, open_memory):
    arrived, released = threading.Semaphore(0), threading.Event()

    def embed(texts):
        if any("zebra" in text for text in texts):
            arrived.release()
            assert released.wait(60)
        return [[1.0, len(text)] for text in texts]

    served = serve(open_memory(embedder=embed, judge=None), max_concurrent=4)
    greedy, second, third = (served.client_of(f"agent:{name}") for name in "abc")
    with ThreadPoolExecutor(4) as pool:

        def hold(client):
            held = pool.submit(client.post, "records", json=NOTE)
            assert arrived.acquire(timeout=60)
            return held

        held = [hold(greedy) for _ in range(3)]
        over_its_share = greedy.get("records")
        held.append(hold(second))
        over_the_limit, health = third.get("records"), third.get(f"{served.url}/health")
        released.set()

    for response in (over_its_share, over_the_limit):
        assert (*refusal(response), response.headers["Retry-After"]) == (429, "busy", "1")
    assert health.status_code == 200
    assert [request.result().status_code for request in held] == [201] * 4


def test_a_foreign_host_header_is_refused(serve):
    served = serve(allowed_hosts=("Memory.example",))
    owner = served.client_of("owner")
    for url in ("records", f"{served.url}/", f"{served.url}/mcp"):
        for host in ("rebound.example", "localhost.rebound.example", "localhost@rebound.example"):
            assert refusal(owner.get(url, headers={"Host": host})) == (400, "foreign_host")
    for host in ("localhost:1", "[::1]:1", "memory.example"):
        assert owner.get("records", headers={"Host": host}).status_code == 200


def test_another_sites_request_is_refused_even_with_a_token(served, owner):
    for headers in (
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert refusal(owner.post("records", json=NOTE, headers=headers)) == (403, "cross_site")
    assert served.memory.records() == []
    assert owner.post("records", json=NOTE, headers={"Origin": served.url}).status_code == 201


def test_every_answer_carries_the_policy_and_is_not_cached(served, owner):
    for response in (owner.get(f"{served.url}/"), owner.get("records"), owner.get("nowhere")):
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert response.headers["Cache-Control"] == "no-store"


def test_a_crash_is_a_500_whose_words_reach_neither_log_nor_client(owner, monkeypatch, caplog):
    def crash(self, text, **arguments):
        raise RuntimeError(text)

    monkeypatch.setattr(Memory, "remember", crash)
    with caplog.at_level(logging.INFO, "sayso.server"):
        response = owner.post("records", json=NOTE)
    assert refusal(response) == (500, "internal")
    assert "RuntimeError" in caplog.text and "in crash" in caplog.text
    assert "zebra" not in caplog.text + response.text
