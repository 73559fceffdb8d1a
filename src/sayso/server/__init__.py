"""The HTTP API, MCP over HTTP and the inspector. Needs the `serve` extra."""

from sayso.server.app import create_app
from sayso.server.settings import Settings

__all__ = ["Settings", "create_app"]
