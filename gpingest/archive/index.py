"""`index.csv`, a row for every puzzle in the output folder, and the counts for the summary."""

import csv
import io
import os
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

from gpingest.archive.ledger import Ledger
from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.storage import load_booklet, write_whole
from gpingest.terminal.messages import plain
from ingest.errors import InputError

INDEX = "index.csv"
NOT_SOLVED = "not solved"
_BOOKLET_COLUMNS = ("source", "contest", "year", "round", "kind")
_ENTRY_COLUMNS = (
    *("page", "label", "role", "title", "author", "points", "genre"),
    *("rows", "cols", "status", "answer", "url", "crop", "penpa_url", "rules"),
)


@dataclass
class Census:
    booklets: int = 0
    by_genre: dict[str | None, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    unsupported: Counter[str] = field(default_factory=Counter)  # titles
    faults: list[InputError] = field(default_factory=list)  # edited files that no longer open


def write_index(ledger: Ledger) -> Census:
    """From the JSON files as they stand, so that earlier runs and a person's edits are in it."""
    census, text = Census(), io.StringIO()
    table = csv.writer(text)
    table.writerow(["file", *_BOOKLET_COLUMNS, *_ENTRY_COLUMNS])
    for name in sorted(ledger.receipts):
        if not os.path.exists(ledger.output / name):
            continue
        try:
            booklet = load_booklet(ledger.output / name)
        except InputError as error:
            census.faults.append(error)
            continue
        census.booklets += 1
        for entry in booklet.puzzles:
            table.writerow(_row(name, booklet, entry))
            census.by_genre[entry.genre][entry.status or NOT_SOLVED] += 1
            if entry.status == "unsupported":
                census.unsupported[entry.title or "(no title)"] += 1
    # Without the byte-order mark Excel garbles every accent.
    data, path = text.getvalue().encode("utf-8-sig"), ledger.output / INDEX
    if not (path.is_file() and path.read_bytes() == data):
        write_whole(path, data)
    return census


def _row(name: str, booklet: Booklet, entry: Entry) -> list[str]:
    facts = {column: getattr(booklet, column) for column in _BOOKLET_COLUMNS} | {"round": entry.round or booklet.round}
    return [_cell(value) for value in (name, *facts.values(), *(getattr(entry, column) for column in _ENTRY_COLUMNS))]


def _cell(value: str | int | list[str] | None) -> str:
    text = plain(", ".join(value) if isinstance(value, list) else "" if value is None else str(value))
    # A spreadsheet would run such text as a formula. It does so after a semicolon too, where that is its separator.
    return re.sub(r'(^|;)(?=[\s"]*[-=+@])', r"\1'", text)
