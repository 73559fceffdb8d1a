"""Talk to a large language model."""

from collections.abc import Callable

LLM = Callable[[list[dict[str, str]]], str]
