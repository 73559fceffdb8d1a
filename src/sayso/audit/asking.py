"""Put a question to the caller's LLM."""

from sayso.errors import InvalidInputError, ModelError, SaysoError
from sayso.models.llm import LLM


def check_llm(llm: LLM | None, act: str) -> LLM:
    if not callable(llm):
        raise InvalidInputError(f"{act} needs an llm: a callable from message dicts to text.")
    return llm


def ask(llm: LLM, messages: list[dict[str, str]]) -> str:
    try:
        reply = llm(messages)
    except SaysoError:
        raise
    except Exception as error:
        raise ModelError(f"The llm failed: {error!r}") from error
    if not isinstance(reply, str):
        raise ModelError(f"An llm must return text, not {type(reply).__name__}.")
    return reply
