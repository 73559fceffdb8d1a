"""Turn a file's pieces into drafts: whose words each is, and where it came from."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from sayso import times
from sayso.beliefs.parties import AGENT_NAME
from sayso.errors import NotAllowedError
from sayso.handle import Actor
from sayso.ingest.decoding import clean
from sayso.ingest.holdings import storable
from sayso.ingest.manifests import Key, Manifest
from sayso.ingest.pieces import Piece
from sayso.ledger.entries import canonical, without_blanks
from sayso.records import Kind
from sayso.writing.drafts import Draft, make_draft

EMPTY_RESULT = "[empty result]"


def keyed(pieces: Sequence[Piece], manifest: Manifest) -> Iterator[tuple[Key, Piece]]:
    """Each piece with its key. A passage that has only moved in its file keeps the same one."""
    threads: dict[str, str] = {}
    notes: set[Key] = set()
    for piece in pieces:
        content = manifest.digest(canonical(_substance(piece)))
        if piece.conversation is not None:
            before = threads.get(piece.conversation, piece.conversation)
            threads[piece.conversation] = manifest.digest(before + content)
            yield Key(content, threads[piece.conversation]), piece
            continue
        key = Key(content, manifest.digest(piece.name) if piece.name else "")
        if key not in notes:
            yield key, piece
        if piece.kind == "note":
            notes.add(key)


def _substance(piece: Piece) -> list[Any]:
    if piece.kind == "passage":
        return [piece.text]
    dates = [str(piece.valid_from), str(piece.valid_until)]
    calls = [(call.name, call.arguments) for call in piece.tool_calls]
    return [piece.text, piece.role, piece.speaker, piece.tool, piece.about, dates, calls]


@dataclass(frozen=True)
class Drafter:
    path: Path
    hash: str
    source: str
    format: str
    file: str
    actor: Actor

    def draft(self, piece: Piece) -> Draft:
        # The same id in another file, or in live use, is another conversation.
        conversation = piece.conversation and f"{self.format}:{self.file[:8]}:{piece.conversation}"
        valid_from, valid_until = _validity(piece)
        draft = make_draft(
            _text(piece),
            source=_speaker(piece) or self.source,
            about=[name for name in piece.about if name.strip()],
            metadata=self._metadata(piece),
            kind=Kind(piece.kind),
            by=self._writer(piece, conversation),
            conversation=conversation,
            role=piece.role if conversation else None,
            details=self._details(piece),
        )
        return replace(draft, valid_from=valid_from, valid_until=valid_until)

    def _writer(self, piece: Piece, conversation: str | None) -> Actor | None:
        """A file that quotes someone writes in its own name, which caps what it quotes."""
        if _speaker(piece) is None:
            return None
        if conversation and self.actor.conversation:
            raise NotAllowedError("A conversation's agent cannot journal another conversation.")
        actor = self.actor.acting_as(self.source)
        # As in a live conversation, the assistant is trusted no more than what it had been shown.
        shown = conversation and piece.role == "assistant"
        return replace(actor, conversation=conversation) if shown else actor

    def _metadata(self, piece: Piece) -> dict[str, Any]:
        origin = {
            "file": clean(str(self.path)),
            "hash": self.hash,
            "heading": " > ".join(piece.heading) or None,
            "lines": piece.lines,
        }
        return without_blanks({**piece.metadata, **origin, **piece.place})

    def _details(self, piece: Piece) -> dict[str, Any]:
        calls = [asdict(call) for call in piece.tool_calls]
        turn = {"tool": piece.tool, "call_id": piece.call_id, "tool_calls": calls}
        return without_blanks({"path": storable(self.path), **turn})


def _text(piece: Piece) -> str:
    calls = (f"[calls {call.name}({call.arguments})]" for call in piece.tool_calls)
    text = "\n".join(filter(None, (piece.text, *calls)))
    return text if text.strip() else EMPTY_RESULT


def _speaker(piece: Piece) -> str | None:
    if piece.role == "tool":
        return f"tool:{piece.tool}" if piece.tool else "tool"
    if piece.role in ("user", "assistant"):
        party = "user" if piece.role == "user" else AGENT_NAME
        return f"{party}:{piece.speaker}" if piece.speaker else party
    return None


def _validity(piece: Piece) -> tuple[int | None, int | None]:
    start = times.to_moment(piece.valid_from, "Its date")
    end = times.to_moment(piece.valid_until, "Its expiry")
    if start is not None and start > times.now():
        start = None  # A date of writing in the future would hide what is already here to read.
    if start is not None and end is not None and end <= start:
        start = end - 1  # It had expired by the time it was written down.
    return start, end
