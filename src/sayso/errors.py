"""Every error that Sayso raises, sorted by who can act on it."""


class SaysoError(Exception):
    """The base of every error that Sayso raises."""


class SaysoWarning(UserWarning):
    """Sayso carried on with less than it wanted, and lost nothing."""


# The caller can mend these.


class InvalidInputError(SaysoError, ValueError):
    """An argument or a file is malformed, or past a limit. Nothing was stored."""


class NotFoundError(SaysoError, LookupError):
    """No record, conflict, receipt or source has that name in this space."""


class BudgetError(SaysoError):
    """What must always be shown does not fit in the token budget."""


class StaleVersionError(SaysoError):
    """The record was revised after the version that the caller required."""


class KeyReusedError(SaysoError):
    """The idempotency key already names a different write."""


# The store's owner can mend these.


class NotAllowedError(SaysoError):
    """The writer lacks the authority for this act, or the source is blocked."""


class EmbedderMismatchError(SaysoError):
    """The space was indexed by another embedder."""


# Whoever runs the machine can mend these.


class StoreError(SaysoError):
    """The store cannot be opened, read or written."""


class DamagedStoreError(StoreError):
    """The store is not what Sayso wrote."""


class UncertainWriteError(StoreError):
    """The database was lost during a commit. The write is stored either whole or not at all."""


class ModelError(SaysoError):
    """A model could not be had, failed, or gave an answer that makes no sense."""
