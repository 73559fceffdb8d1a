"""Find a model's files: in a folder, in the Hugging Face cache, or by downloading them once."""

import os
from pathlib import Path

from sayso.errors import ModelError

_SECONDS_TO_ANSWER = 5.0


def model_file(model: str, name: str) -> Path:
    """The path of one file of `model`, which is a folder or a name on the Hugging Face hub."""
    folder = Path(os.path.expanduser(model))  # noqa: PTH111 - Path's raises on an unknown user
    if not folder.is_dir():
        return _cached(model, name) or _download(model, name)
    if not (folder / name).is_file():
        raise ModelError(f"The model folder {folder} has no file {name}.")
    return folder / name


def _cached(model: str, name: str) -> Path | None:
    # Reading the cache's documented layout spares every later run the hub client's slow import.
    repository = _hub_cache() / f"models--{model.replace('/', '--')}"
    try:
        revision = (repository / "refs" / "main").read_text().strip()
    except OSError:
        return None
    path = repository / "snapshots" / revision / name
    return path if path.is_file() else None


def _hub_cache() -> Path:
    home = os.environ.get("HF_HOME") or Path(
        os.environ.get("XDG_CACHE_HOME") or "~/.cache", "huggingface"
    )
    cache = os.environ.get("HF_HUB_CACHE") or os.environ.get("HUGGINGFACE_HUB_CACHE")
    return Path(os.path.expandvars(cache or Path(home, "hub"))).expanduser()


def _download(model: str, name: str) -> Path:
    import huggingface_hub as hub

    try:
        # A download retries for minutes when the hub is out of reach. This fails at once.
        hub.get_hf_file_metadata(hub.hf_hub_url(model, name), timeout=_SECONDS_TO_ANSWER)
        return Path(hub.hf_hub_download(model, name, cache_dir=_hub_cache()))
    except Exception as error:  # The client's errors and its transport's have no common base.
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelError(
            f"Could not download {name} of the model {model} ({cause}). Check the name and "
            f"the network, or copy the model into {_hub_cache()}."
        ) from error
