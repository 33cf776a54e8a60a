"""How storing goes wrong, in words for whoever is told."""

from gloaming.engine import Refused


class StoreError(Refused):
    """The database cannot be opened, read or written. Trying again later may work."""

    status = 503


class Damaged(Refused):
    status = 409

    def __init__(self, cause: object) -> None:
        super().__init__(
            f"This table’s record is damaged ({cause}). It has been kept as it is, for repair."
        )


class Conflict(Exception):
    """Another process has stored that step first, or has deleted the table."""


class NoSuchTable(Refused):
    status = 404

    def __init__(self) -> None:
        super().__init__("There is no such table. Check the link; or it may have been deleted.")
