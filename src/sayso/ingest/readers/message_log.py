"""OpenAI and Anthropic messages: a bare list, or requests with or without their responses."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from sayso.ingest.dates import parse_time
from sayso.ingest.decoding import label
from sayso.ingest.pieces import Piece, Warn
from sayso.ingest.readers.json_data import Item
from sayso.ingest.readers.turns import Chat
from sayso.messages import Message, MessageParser

NAME = "message-log"

_ROLES = ("system", "developer", "user", "assistant", "tool", "function")
_TIMES = ("timestamp", "created_at", "created", "date")


def recognises(objects: list[dict[str, Any]]) -> bool:
    if not objects:
        return False
    history = _history(objects[0])
    return _is_message(objects[0]) or (isinstance(history, list) and any(map(_is_message, history)))


def _is_message(value: Any) -> bool:
    if not isinstance(value, dict):
        return False
    return value.get("role") in _ROLES and ("content" in value or "tool_calls" in value)


def _request(entry: dict[str, Any]) -> dict[str, Any]:
    inner = entry.get("request") or entry.get("body")
    return inner if isinstance(inner, dict) else entry


def _history(entry: dict[str, Any]) -> Any:
    request = _request(entry)
    if isinstance(request.get("input"), str) and "model" in request:
        return [{"role": "user", "content": request["input"]}]
    return request.get("messages", request.get("input"))


def read(items: list[Item], warn: Warn) -> Iterator[Piece]:
    return _bare(items) if _is_message(items[0].value) else _requests(items)


def _bare(items: list[Item]) -> Iterator[Piece]:
    chat, parser = Chat("1"), MessageParser()
    for item in items:
        with item.named_in_errors():
            yield from chat.turns(parser.parse(item.value), _time(item.value), lines=item.lines)


def _requests(items: list[Item]) -> Iterator[Piece]:
    """A request that repeats the one before it and adds to it continues that conversation."""
    chat = Chat("1")
    before: list[Message] = []
    for item in items:
        with item.named_in_errors():
            dated = list(_messages(item.value))
            messages = [message for message, _ in dated]
            name = label(item.value.get("conversation_id"))
            repeats = before and messages[: len(before)] == before and name in (None, chat.name)
            if not repeats:
                chat, before = Chat(name or str(item.number)), []
            chat.at = _time(item.value) or chat.at
            for message, at in dated[len(before) :]:
                yield from chat.turns([message], at, lines=item.lines)
            before = messages


def _messages(entry: dict[str, Any]) -> Iterator[tuple[Message, datetime | None]]:
    request, parser = _request(entry), MessageParser()
    if system := request.get("system") or request.get("instructions"):
        for message in parser.parse({"role": "system", "content": system}, "The system prompt"):
            yield message, None
    for number, said in enumerate([*_history(entry), *_answer(entry)], start=1):
        for message in parser.parse(said, f"Message {number}"):
            yield message, _time(said)


def _answer(entry: dict[str, Any]) -> list[Any]:
    response = entry.get("response") or entry
    if isinstance(response, str):
        return [{"role": "assistant", "content": response}]
    if response.get("choices"):
        return [{"created": response.get("created"), **response["choices"][0]["message"]}]
    if isinstance(response.get("output"), list):
        return list(response["output"])
    return [response] if _is_message(response) else []


def _time(fields: dict[str, Any]) -> datetime | None:
    return parse_time(next((fields[name] for name in _TIMES if fields.get(name)), None))
