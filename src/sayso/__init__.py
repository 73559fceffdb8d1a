"""Memory for LLM agents that knows on whose say-so it believes each thing."""

from sayso.errors import SaysoError, SaysoWarning

__all__ = ["SaysoError", "SaysoWarning"]
