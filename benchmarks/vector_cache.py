"""Keep an embedder's vectors on disk, so that a second run of a benchmark skips the model."""

import hashlib
from pathlib import Path

import apsw
import numpy as np
from numpy.typing import NDArray

from sayso.models.embedder import LocalEmbedder


class CachedEmbedder:
    """Gives exactly the vectors of `embedder`, whose results do not depend on the batch."""

    def __init__(self, embedder: LocalEmbedder, path: Path) -> None:
        self.name = embedder.name
        self._embedder = embedder
        self._db = apsw.Connection(str(path))
        self._db.set_busy_timeout(60_000)
        self._db.pragma("journal_mode", "wal")
        self._db.pragma("synchronous", "off")
        self._db.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")

    def __call__(self, texts: list[str]) -> NDArray[np.float32]:
        return np.stack([self._vector(text) for text in texts])

    def _vector(self, text: str) -> NDArray[np.float32]:
        key = hashlib.sha256(f"{self.name}\0{text}".encode()).digest()
        stored = self._db.execute("SELECT vector FROM vectors WHERE key = ?", (key,)).get
        if stored is None:
            stored = self._embedder([text])[0].tobytes()
            self._db.execute("INSERT OR IGNORE INTO vectors VALUES (?, ?)", (key, stored))
        return np.frombuffer(stored, dtype=np.float32)
