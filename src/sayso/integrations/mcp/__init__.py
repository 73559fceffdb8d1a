"""Sayso's tools for any MCP client. Needs the `serve` extra."""

from sayso.integrations.mcp.server import build_server

__all__ = ["build_server"]
