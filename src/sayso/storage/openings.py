"""Which conversations are open. This lies outside the ledger: it is about processes."""

from sayso.storage.rows import Opening
from sayso.storage.table import Table


class Openings(Table[Opening]):
    name = "openings"
    row = Opening

    def of_conversation(self, conversation: int) -> list[Opening]:
        return self._where("conversation = ?", conversation)
