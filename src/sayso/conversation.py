"""`Conversation`: a journal, and the memory as the conversation's agent sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from sayso import limits
from sayso.records import Context, Hit, Record
from sayso.times import When
from sayso.writing import journal
from sayso.writing.remembering import write_many

if TYPE_CHECKING:
    from sayso.memory import Memory


class Conversation:
    """Get one from `Memory.conversation`.

    What the host journals keeps the handle's authority. What the agent does is written as the
    agent, and is trusted no more than the least trusted thing that it was shown here.
    """

    def __init__(self, memory: "Memory", name: str) -> None:
        self.name = limits.check_name(name, "conversation")
        self._host = memory._handle
        self._agent = replace(self._host, actor=journal.agent_of(self._host.actor, self.name))
        self._memory = memory._with(self._agent)

    @property
    def memory(self) -> "Memory":
        """The `Memory` to put behind the agent's tools. All that it returns counts as shown."""
        return self._memory

    def add(
        self,
        role: str,
        text: str,
        *,
        source: str | None = None,
        at: When | None = None,
        metadata: Mapping[str, Any] | None = None,
    ) -> Record:
        """Journal one message. `role` is user, assistant, tool or system."""
        turn = journal.make_turn(
            self._host.actor, self._agent.actor, role, text, source=source, at=at, metadata=metadata
        )
        return write_many(self._host, [turn])[0]

    def remember(self, text: str, *, source: str | None = None, **details: Any) -> Record:
        """The agent's own note. It takes the arguments of `Memory.remember`."""
        said_by = self._agent.actor.names[-1] if source is None else source
        return self._memory.remember(text, source=said_by, **details)

    def recall(self, query: str, **options: Any) -> list[Hit]:
        """As `Memory.recall`, noting what the agent was shown."""
        return self._memory.recall(query, **options)

    def context(self, query: str | None = None, **options: Any) -> Context:
        """As `Memory.context`, noting what the agent was shown."""
        return self._memory.context(query, **options)
