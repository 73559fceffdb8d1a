"""The models that Sayso runs or calls. Each loads on first use."""

from sayso.models.embedder import Embedder, LocalEmbedder

__all__ = ["Embedder", "LocalEmbedder"]
