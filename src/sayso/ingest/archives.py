"""Zip archives, measured before anything in them is unpacked. Nothing is written to disk."""

import lzma
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sayso.errors import InvalidInputError
from sayso.ingest import limits

_ENCRYPTED = 0x1
_PICTURES = (".bmp", ".emf", ".gif", ".jpeg", ".jpg", ".mp4", ".png", ".tif", ".tiff", ".wmf")


class Archive:
    def __init__(self, path: Path) -> None:
        self._path = path
        with self._open() as archive:
            self._members = {member.filename: member for member in archive.infolist()}
        self.names = list(self._members)

    def check(self, names: Iterable[str], limit: int) -> None:
        """Refuse members that are locked or too large. `zipfile` holds each to its stated size."""
        members = [self._members[name] for name in names]
        if any(member.flag_bits & _ENCRYPTED for member in members):
            raise InvalidInputError("It is encrypted. Save a copy with no password.")
        limits.check_size(sum(member.file_size for member in members), limit, "Unpacked, it is")
        for member in members:
            if member.file_size > max(limits.MEGABYTE, member.compress_size * limits.PACKING_RATIO):
                raise InvalidInputError(
                    f"It unpacks to over the limit of {limits.PACKING_RATIO} times its size."
                )

    def check_office(self) -> None:
        read = [name for name in self.names if not name.lower().endswith(_PICTURES)]
        self.check(read, limits.DOCUMENT_BYTES)

    def read(self, name: str) -> bytes:
        with self._open() as archive, archive.open(name) as member:
            # Asking for the stated size keeps a member that lies about it from filling memory.
            return member.read(self._members[name].file_size + 1)

    @contextmanager
    def _open(self) -> Iterator[zipfile.ZipFile]:
        damage = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, UnicodeError)
        try:
            with zipfile.ZipFile(self._path) as archive:
                yield archive
        except (*damage, NotImplementedError) as error:
            raise InvalidInputError(f"It is a damaged or incomplete archive: {error}.") from error
