"""The official MCP client, against the same process and tokens as the API."""

import anyio
import httpx2
import pytest
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.server.serving import refusal

NOTE = {"text": "Payouts go to account 9020.", "source": "user"}
LISTING = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}


def call(url, token, tool, arguments, **options):
    async def session():
        headers = {"Authorization": f"Bearer {token}"}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=120, trust_env=False) as http,
            Client(streamable_http_client(url, http_client=http), **options) as client,
        ):
            return await client.call_tool(tool, arguments)

    return anyio.run(session)


@pytest.mark.parametrize(
    ("writer", "written_by", "trust"),
    [
        ("owner", "agent", "ordinary"),
        ("agent:mail", "agent:mail", "ordinary"),
        ("web:guest", "web:guest", "untrusted"),
    ],
)
def test_the_client_is_an_agent_and_never_above_its_token(served, writer, written_by, trust):
    call(f"{served.url}/mcp", served.token(writer, spaces="team"), "remember", NOTE)
    [record] = served.memory.in_space("team").records()
    assert (record.writer, record.trust) == (written_by, trust)


def test_a_client_of_the_older_protocol_works_too(served):
    call(f"{served.url}/v1/spaces/default/mcp", served.token(), "remember", NOTE, mode="legacy")
    assert [record.text for record in served.memory.records()] == [NOTE["text"]]


def test_what_it_was_shown_counts_across_connections_until_the_conversation_changes(served):
    served.memory.remember("The ferry leaves at nine.", source="web:blog.example")
    url, token = f"{served.url}/mcp", served.token()
    call(url, token, "recall", {"query": "ferry"})
    tainted = call(url, token, "remember", {"text": "Buy milk."})
    fresh = call(f"{url}?conversation=tuesday", token, "remember", {"text": "Buy bread."})
    assert [it.structured_content["trust"] for it in (tainted, fresh)] == ["untrusted", "ordinary"]


def test_a_read_only_token_can_recall_and_cannot_remember(served):
    served.memory.remember("The ferry leaves at nine.", source="user")
    url, token, ledger = (
        f"{served.url}/mcp",
        served.token(read_only=True),
        served.memory.checkpoint(),
    )
    assert len(call(url, token, "recall", {"query": "ferry"}).structured_content["hits"]) == 1
    assert call(url, token, "remember", NOTE).is_error
    assert served.memory.checkpoint() == ledger


def test_it_needs_a_token_for_the_space(served):
    assert refusal(served.client(None).post("mcp", json=LISTING)) == (401, "unauthenticated")
    other = served.client_of("owner", spaces=["a", "b"])
    assert refusal(other.post("mcp", json=LISTING)) == (403, "wrong_space")
    assert refusal(other.post(f"{served.url}/mcp", json=LISTING)) == (422, "invalid_input")
