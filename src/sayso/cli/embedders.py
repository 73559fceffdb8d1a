"""The embedder that `--embedder` names."""

import pkgutil
from typing import TYPE_CHECKING, Any

from sayso.errors import InvalidInputError

if TYPE_CHECKING:
    from sayso.models.embedder import Embedder

_PYTHON = "python:"
_SETTINGS = {"file": str, "pooling": str, "max_tokens": int}


def embedder_named(name: str) -> "Embedder | None":
    """ "none", "default", "python:module:callable", or a model and then ",setting=value" pairs."""
    from sayso.models.embedder import LocalEmbedder, default_embedder

    if name in ("none", "default"):
        return None if name == "none" else default_embedder()
    if name.startswith(_PYTHON):
        return _imported(name.removeprefix(_PYTHON))
    model, *pairs = name.split(",")
    if not model.strip():
        raise InvalidInputError("--embedder needs a model's name or folder, or 'none'.")
    return LocalEmbedder(model, **dict(map(_setting, pairs)))


def _imported(name: str) -> "Embedder":
    try:
        embedder: Embedder = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InvalidInputError(f"Cannot import the embedder {name!r}: {error}") from error
    return embedder


def _setting(pair: str) -> tuple[str, Any]:
    name, _, value = pair.partition("=")
    try:
        return name, _SETTINGS[name](value)
    except (KeyError, ValueError) as error:
        raise InvalidInputError(
            f"An embedder takes file=PATH, pooling=mean|cls and max_tokens=N; not {pair!r}."
        ) from error
