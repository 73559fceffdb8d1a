"""Hold a peer's store, in the peers' own Python, and time its searches.

    peer.py mem0|langgraph FOLDER

Each line of standard input is a JSON request, and is answered with its seconds and its number of
hits. Vectors come with the texts, so that every store has the same embedder.
"""

import json
import sqlite3
import sys
import time
from pathlib import Path

VECTORS: dict[str, list[float]] = {}


class Mem0:
    """Its default store, embedded Qdrant, with BM25 and spaCy on. Nothing calls its LLM."""

    def __init__(self, folder: Path, width: int, stop_words: list[str]) -> None:
        from fastembed import SparseTextEmbedding
        from mem0 import Memory
        from mem0.utils.spacy_models import get_nlp_full

        unused = {"provider": "openai", "config": {"api_key": "unused"}}
        store = {"path": str(folder / "qdrant"), "embedding_model_dims": width}
        self._memory = Memory.from_config(
            {
                "vector_store": {"provider": "qdrant", "config": store},
                "history_db_path": str(folder / "history.db"),
                "llm": unused,
                "embedder": unused,
            }
        )
        self._memory.embedding_model = self
        # The BM25 "model" is only a stop list, and mem0 goes on without BM25 if it cannot fetch it.
        self._memory.vector_store._bm25_encoder = SparseTextEmbedding(
            "Qdrant/bm25", specific_model_path=str(folder), stopwords=set(stop_words)
        )
        if get_nlp_full() is None:
            sys.exit("mem0 needs spaCy's en_core_web_sm.")

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        # It also embeds the entities in a query. Those cost it nothing here.
        return VECTORS.get(text) or next(iter(VECTORS.values()))

    def embed_batch(self, texts: list[str], memory_action: str | None = None) -> list[list[float]]:
        return [self.embed(text) for text in texts]

    def add(self, text: str) -> None:
        self._memory.add(text, user_id="one", infer=False)

    def search(self, query: str) -> int:
        return len(self._memory.search(query, top_k=10, filters={"user_id": "one"})["results"])


class LangGraph:
    """Its SQLite store, which searches by vector alone."""

    def __init__(self, folder: Path, width: int, stop_words: list[str]) -> None:
        from langgraph.store.sqlite import SqliteStore

        connection = sqlite3.connect(folder / "store.db", isolation_level=None)
        index = {"dims": width, "embed": self._embed, "text_fields": ["text"]}
        self._store = SqliteStore(connection, index=index)
        self._store.setup()
        self._count = 0

    def _embed(self, texts: list[str]) -> list[list[float]]:
        return [VECTORS[text] for text in texts]

    def add(self, text: str) -> None:
        self._count += 1
        self._store.put(("one",), str(self._count), {"text": text})

    def search(self, query: str) -> int:
        return len(self._store.search(("one",), query=query, limit=10))


def main() -> None:
    kind = {"mem0": Mem0, "langgraph": LangGraph}[sys.argv[1]]
    peer = kind(Path(sys.argv[2]), **json.loads(input()))
    for line in sys.stdin:
        job, text, vector = json.loads(line)
        VECTORS.clear()
        VECTORS[text] = vector
        start = time.perf_counter()
        hits = getattr(peer, job)(text)
        print(json.dumps([time.perf_counter() - start, hits]), flush=True)


if __name__ == "__main__":
    main()
