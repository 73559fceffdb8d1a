"""Ask what memory holds. A query goes in the body, where no proxy logs it."""

from fastapi import APIRouter, Response

from sayso.records import Context, Hit
from sayso.server import bodies
from sayso.server.calls import Reading

router = APIRouter(tags=["Asking"])


@router.post("/recall", response_model=list[Hit])
async def recall(call: Reading, body: bodies.Question) -> Response:
    """The memories that bear on a query, best first. There may be none."""
    return await call.read(lambda memory: memory.recall(**body.given()))


@router.post("/context", response_model=Context)
async def context(call: Reading, body: bodies.ContextRequest) -> Response:
    """Pins and labelled memories within a token budget. With no query, a briefing."""
    return await call.read(lambda memory: memory.context(**body.given()))


@router.post("/vet", response_model=list[Hit])
async def vet(call: Reading, body: bodies.Vetting) -> Response:
    """Order, label and flag another retriever's passages. Nothing is stored."""
    return await call.read(lambda memory: memory.vet(**body.given()))
