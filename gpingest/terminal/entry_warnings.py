"""Each puzzle's warnings, on standard error."""

from collections.abc import Iterable

from gpingest.documents.booklet import Entry
from gpingest.documents.entries import entry_name
from gpingest.terminal.messages import brief, warn


def print_warnings(source: str, entries: Iterable[Entry]) -> None:
    for entry in entries:
        for warning in entry.warnings:
            warn(f"{brief(source)}: {entry_name(entry)}: {warning}")
