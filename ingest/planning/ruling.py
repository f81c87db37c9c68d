"""What has been decided about the rules of a grid."""

from typing import NamedTuple

from solvers.parts.registry import Genre


class Accounted(NamedTuple):
    """Printed rules of which the genre leaves no sentence over, on a grid of this size."""

    genre: str
    rules: str
    sides: tuple[int, ...]


class Ruling(NamedTuple):
    genre: Genre | None
    unsupported: str | None = None  # why it will not be solved
    proposed: bool = False  # the title and the sentences do not both vouch for it, so it is never blamed
    accounted: Accounted | None = None
