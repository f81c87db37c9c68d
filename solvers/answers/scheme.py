"""An answer scheme: a selection from the solution's grid, and a spelling of it."""

from typing import Literal

from pydantic import Field

from solvers.record import Sparse


class Scheme(Sparse):
    select: Literal["rows", "cells", "first-column", "path", "missing-words"] = Field(
        "rows", description="Designated rows or columns, dotted cells, each row's first match, tags in path order."
    )
    spell: Literal["symbols", "runs", "shapes"] = Field(
        "symbols", description="Each cell's symbol, the lengths of runs, or each shape once a row."
    )
    of: list[str] = Field([], description="The symbols that `first-column` looks for, or whose runs are measured.")
    skip: list[str] = Field([], description="Symbols that are left out.")
    rename: dict[str, str] = Field({}, description="The characters that the booklet asks for in place of symbols.")
    last_digit: bool = False
    empty: str | None = Field(None, description="What to enter for a row with nothing in it.")
    other_characters: bool = Field(False, description="Any distinct characters may replace the named ones.")
