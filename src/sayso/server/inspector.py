"""Serve the inspector's files. They hold nothing from the store: it reads that through the API."""

from importlib.resources import files
from importlib.resources.abc import Traversable

from fastapi import FastAPI, Request, Response

from sayso.server.problems import RefusedError

# Stated here, since some systems register scripts as plain text, which browsers will not run.
_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}


def add_inspector(app: FastAPI) -> None:
    """The files are read once, at start-up, so no request's path ever reaches the disk."""
    found = _read(files("sayso.server") / "static", "")

    async def inspector(request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in found:
            raise RefusedError("not_found", "The inspector has no such file.")
        return Response(found[name], media_type=_TYPES[name.rpartition(".")[2]])

    app.add_route("/", inspector)
    app.add_route("/static/{name:path}", inspector)


def _read(folder: Traversable, prefix: str) -> dict[str, bytes]:
    found: dict[str, bytes] = {}
    for entry in folder.iterdir():
        if entry.is_dir():
            found |= _read(entry, f"{prefix}{entry.name}/")
        elif entry.name.rpartition(".")[2] in _TYPES:
            found[prefix + entry.name] = entry.read_bytes()
    return found
