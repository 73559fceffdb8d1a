"""The command that shows a card."""

from collections.abc import Iterator
from typing import Annotated

from typer import Argument

from sayso.cli import options
from sayso.cli.app import Panel, command
from sayso.cli.labels import listing, source_table
from sayso.cli.output import Line, show, text
from sayso.cli.settings import open_memory
from sayso.records import Card


@command(Panel.INSPECT)
def card(
    entity: Annotated[str, Argument(help="A person, a thing or a source.")],
    limit: options.Limit = 20,
    min_trust: options.MinTrust = None,
) -> None:
    """Show what is known about someone or something, and what is disputed."""
    with open_memory() as memory:
        show(memory.card(entity, limit=limit, min_trust=min_trust), _card_lines)


def _card_lines(card: Card) -> Iterator[Line]:
    groups = {"Known": card.known, "Disputed": card.disputed, "Said": card.said}
    if card.sources:
        yield source_table(card.sources)
    for heading, records in groups.items():
        if records:
            yield text(heading, "bold")
            yield from listing(records, whole=False)
    if not any(groups.values()):
        yield f"Memory holds nothing on {card.entity}."
