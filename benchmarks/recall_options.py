"""The options that the benchmarks of recall share."""

import argparse
from pathlib import Path
from typing import Any

from benchmarks.vector_cache import CachedEmbedder
from sayso.models.embedder import default_embedder


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    made.add_argument("--data", type=Path, required=True, help="the folder of data sets")
    model = made.add_mutually_exclusive_group()
    model.add_argument("--cache", type=Path, help="a file that keeps vectors between runs")
    model.add_argument("--keywords-only", action="store_true", help="run with no embedder")
    return made


def parse_options(made: argparse.ArgumentParser) -> tuple[argparse.Namespace, dict[str, Any]]:
    """The options, and the keyword arguments for `Memory` that follow from them."""
    options = made.parse_args()
    if options.keywords_only:
        return options, {"embedder": None}
    if options.cache:
        return options, {"embedder": CachedEmbedder(default_embedder(), options.cache)}
    return options, {}
