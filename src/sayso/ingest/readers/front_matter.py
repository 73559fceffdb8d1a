"""The YAML or TOML block at the top of a Markdown file."""

import json
import re
import tomllib
from typing import Any

import yaml

from sayso.ingest import limits
from sayso.ingest.pieces import Warn

BLOCK = re.compile(
    r"\s*+(?P<fence>-{3,}+|\+{3})[ \t]*\n(?P<body>.*?)^(?:(?P=fence)|\.{3})[ \t]*$\n?",
    re.DOTALL | re.MULTILINE,
)
_LONGEST = 100_000
_MOST_ALIASES = 8


def split(text: str, warn: Warn) -> tuple[dict[str, Any], int]:
    """The fields, and how many characters they take. A block that holds none is left as text."""
    block = BLOCK.match(text, 0, _LONGEST)
    if not block:
        return {}, 0
    try:
        fields = tomllib.loads(block["body"]) if "+" in block["fence"] else _yaml(block["body"])
    except (ValueError, yaml.YAMLError) as error:
        warn(f"Its front matter is malformed, and was read as text: {str(error).splitlines()[0]}.")
        return {}, 0
    if not isinstance(fields, dict):
        return {}, 0
    limits.check_nesting(fields)
    return json.loads(json.dumps(fields, default=str)), block.end()


def _yaml(body: str) -> object:
    aliases = depth = 0
    for event in yaml.parse(body, yaml.BaseLoader):
        aliases += isinstance(event, yaml.AliasEvent)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        # A few lines of aliases can stand for gigabytes.
        if aliases > _MOST_ALIASES or depth > limits.NESTING:
            raise ValueError("it has too many aliases or levels")
    # The base loader builds no objects, and leaves "no" and "1.10" as they were written.
    return yaml.load(body, yaml.BaseLoader) if body.strip() else {}
