"""Who says, and who writes, each turn of a conversation."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from sayso.beliefs.parties import AGENT_NAME, is_agent
from sayso.errors import InvalidInputError
from sayso.handle import Actor
from sayso.records import Kind
from sayso.times import When, to_datetime, to_moment
from sayso.writing.drafts import Draft, make_draft

_ROLES = {
    "user": "user",
    "assistant": "assistant",
    "agent": "assistant",
    "tool": "tool",
    "system": "system",
    "developer": "system",
}


def agent_of(host: Actor, conversation: str) -> Actor:
    """A host that is itself an agent keeps its name. An agent cannot shed what it has seen."""
    if host.conversation not in (None, conversation):
        raise InvalidInputError("A conversation's agent cannot open another conversation.")
    agent = host if is_agent(host.names[-1]) else host.acting_as(AGENT_NAME)
    return replace(agent, conversation=conversation)


def make_turn(
    host: Actor,
    agent: Actor,
    role: str,
    text: str,
    *,
    source: str | None = None,
    at: When | None = None,
    metadata: Mapping[str, Any] | None = None,
) -> Draft:
    if not isinstance(role, str) or role not in _ROLES:
        raise InvalidInputError(f"role must be user, assistant, tool or system; not {role!r:.60}.")
    role, said_at = _ROLES[role], to_moment(at, "at")
    speakers = {"assistant": agent.names[-1], "system": host.names[-1]}
    return make_draft(
        text,
        source=speakers.get(role, role) if source is None else source,
        valid_from=None if said_at is None else to_datetime(said_at),
        metadata=metadata,
        kind=Kind.TURN,
        role=role,
        conversation=agent.conversation,
        by=agent if role == "assistant" else host,
    )
