"""The console and the plain table that every command prints with."""

import sys

from rich import box
from rich.console import Console, RenderableType
from rich.table import Table

_UNWRAPPED = 10_000


def output_console() -> Console:
    """Never reads text as markup. Into a pipe or a file it wraps nothing, so that each fact stays on one line."""
    width = None if sys.stdout.isatty() else _UNWRAPPED
    return Console(markup=False, emoji=False, highlight=False, width=width)


def plain_table(*headings: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    return table


def print_trimmed(console: Console, block: RenderableType) -> None:
    """Print without the spaces that pad each line to the same width."""
    with console.capture() as captured:
        console.print(block)
    for line in captured.get().splitlines():
        print(line.rstrip())
