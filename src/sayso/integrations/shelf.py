"""Named documents on top of records, for the frameworks that expect a store of those.

A document is a note whose first line is its name. So it may be empty, is found by its name, and
is never merged with another that says the same.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from sayso.errors import NotAllowedError
from sayso.memory import Memory
from sayso.records import Record

AGENT = "agent"


@dataclass(frozen=True)
class Document:
    name: str
    body: str
    details: Mapping[str, Any]
    record: Record


class Shelf:
    """One framework's documents, under its `field` of the metadata, written as the agent.

    Looking things up does not count as showing them to the agent: `show` does.
    """

    def __init__(self, memory: Memory, field: str, conversation: str | None) -> None:
        self._memory = memory
        self._field = field
        journal = None if conversation is None else memory.conversation(conversation)
        self._agent = memory.acting_as(AGENT) if journal is None else journal.memory

    def get(self, name: str) -> Document | None:
        return next(iter(self.list(name=name)), None)

    def list(self, **details: Any) -> list[Document]:
        """Those with these details. Of rivals for one name, the most trusted, then the latest."""
        leaders: dict[str, Document] = {}
        for document in sorted(self._claims(details), key=lambda it: it.record.trust):
            leaders[document.name] = document
        return list(leaders.values())

    def scores(self, query: str, limit: int, **details: Any) -> dict[str, float]:
        """By record id, best first."""
        hits = self._memory.recall(query, limit=limit, where=self._where(details))
        return {hit.id: hit.score for hit in hits}

    def show(self, documents: Iterable[Document]) -> None:
        for document in documents:
            self._agent.get(document.record.id)

    def write(
        self, old: Document | None, name: str, body: str, reason: str, **details: Any
    ) -> Record:
        """A new record, or a version of `old`. Without the standing for that, a rival of it."""
        text, metadata = f"{name}\n{body}", {self._field: {"name": name, "ours": True, **details}}
        if old is None:
            return self._agent.remember(text, source=AGENT, metadata=metadata)
        return self._agent.revise(
            old.record.id,
            text,
            source=AGENT,
            reason=reason,
            metadata={**old.record.metadata, **metadata},
            if_version=old.record.version,
        )

    def may_change(self, document: Document) -> bool:
        try:
            self._agent.retract(document.record.id, reason="?", dry_run=True, keep_derived=True)
        except NotAllowedError:
            return False
        return True

    def delete(self, names: Iterable[str], reason: str) -> None:
        """Retract them with their rivals. If the agent may not retract one, it retracts none."""
        ids = [claim.record.id for name in names for claim in self._claims({"name": name})]
        for dry_run in (True, False):
            for id in ids:
                # Moving a document is a copy and then a delete, and the copy must survive.
                self._agent.retract(id, reason=reason, dry_run=dry_run, keep_derived=True)

    def _claims(self, details: Mapping[str, Any]) -> Iterable[Document]:
        for record in self._memory.records(where=self._where(details)):
            # Any writer may have put anything in this field.
            held = record.metadata.get(self._field)
            if isinstance(held, Mapping) and isinstance(name := held.get("name"), str):
                yield Document(name, record.text.removeprefix(f"{name}\n"), held, record)

    def _where(self, details: Mapping[str, Any]) -> dict[str, Any]:
        return {"kind": "note", self._field: {"ours": True, **details}}
