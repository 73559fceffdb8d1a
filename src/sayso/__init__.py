"""Memory for LLM agents that knows on whose say-so it believes each thing."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sayso.errors import SaysoError, SaysoWarning
from sayso.records import Context, Hit, Record, Status, Trust

if TYPE_CHECKING:
    from sayso.async_memory import AsyncMemory
    from sayso.conversation import Conversation
    from sayso.memory import Memory

__all__ = [
    "AsyncMemory",
    "Context",
    "Conversation",
    "Hit",
    "Memory",
    "Record",
    "SaysoError",
    "SaysoWarning",
    "Status",
    "Trust",
]

# These bring in numpy and the database, which `sayso --help` should not wait for.
_ON_FIRST_USE = {
    "AsyncMemory": "sayso.async_memory",
    "Conversation": "sayso.conversation",
    "Memory": "sayso.memory",
}


def __getattr__(name: str) -> Any:
    if name not in _ON_FIRST_USE:
        raise AttributeError(f"module 'sayso' has no attribute {name!r}")
    return getattr(import_module(_ON_FIRST_USE[name]), name)
