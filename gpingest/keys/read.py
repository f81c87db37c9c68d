"""Reading a key. The booklet says which puzzles there are and how many answer spaces each has."""

import re
from collections.abc import Mapping
from pathlib import Path

from gpingest.documents.booklet import Booklet, Entry
from gpingest.documents.entries import space_letter
from gpingest.documents.json_reading import parse_booklet
from gpingest.keys import files
from gpingest.keys.labels import Label, LabelReader, space_index
from gpingest.keys.layout import KeyLine, find_lines, text_rows
from gpingest.keys.records import Given, Key, keyed_entries
from gpingest.keys.strings import lettered_parts, split_answers, without_description
from ingest.errors import InputError

_CELLS_NAMED = 6


def read_key(path: Path, data: bytes, booklet: Booklet) -> Key:
    """Raises InputError for a file that holds no answers or can be understood in two ways."""
    entries = keyed_entries(booklet)
    labels = LabelReader(entries)
    if files.is_workbook(data):
        sheets = files.read_sheets(data, path)
        key = _one_sheet({name: find_lines(rows, labels, entries) for name, rows in sheets.items()}, entries, path)
        lacking = any(len(key.answers.get(name, ())) < len(entry.answer) for name, entry in entries.items())
        if (lacking or not key.answers) and (cells := files.unsaved_formulas(data)):
            named = ", ".join(cells[:_CELLS_NAMED]) + (" and others" if cells[_CELLS_NAMED:] else "")
            key.why_incomplete = (
                f"The workbook's formulas ({named}) have no saved value: open it in a spreadsheet and save it."
            )
    elif re.match(r'\s*\{\s*"', text := files.decode(data, path)):
        key = _from_document(text, path)
    else:
        key = _collect(find_lines(text_rows(text, labels, path), labels, entries), entries, path)
    if not key.answers:
        way_out = key.why_incomplete or "Give each a line or row, such as `3a: ILLIXX`."
        raise InputError(f"{path}: no answers were found. {way_out}")
    return key


def _from_document(text: str, path: Path) -> Key:
    try:
        document = parse_booklet(text)
    except ValueError as error:
        raise InputError(f"{path}: {error}") from error
    answers = {
        name: {space: Given(answer.upper(), f"puzzle {name}") for space, answer in enumerate(entry.answer)}
        for name, entry in keyed_entries(document).items()
        if entry.answer
    }
    return Key(path.name, answers)


def _one_sheet(sheets: Mapping[str, list[KeyLine]], entries: Mapping[str, Entry], path: Path) -> Key:
    named = {
        name: len({line.label.puzzle for line in lines if line.label and line.label.known})
        for name, lines in sheets.items()
    }
    most = max(named.values(), default=0)
    keys = {name: _collect(sheets[name], entries, path) for name, count in named.items() if count * 2 > most}
    contents = {
        frozenset((name, space, given.text) for name, spaces in key.answers.items() for space, given in spaces.items())
        for key in keys.values()
    }
    if len(contents) > 1:
        raise InputError(f"{path}: the sheets {', '.join(keys)} hold different keys. Hide all but this round's.")
    key = next(iter(keys.values()), Key(path.name))
    key.notes += [f"the sheet {name} was passed over." for name in sheets if named[name] and name not in keys]
    return key


def _collect(lines: list[KeyLine], entries: Mapping[str, Entry], path: Path) -> Key:
    collector = _Collector(entries, path)
    for line in lines:
        collector.add(line)
    return collector.key


class _Collector:
    def __init__(self, entries: Mapping[str, Entry], path: Path) -> None:
        self.key = Key(path.name)
        self._entries = entries
        self._path = path
        self._current: str | None = None  # the puzzle that a line without a label would continue

    def add(self, line: KeyLine) -> None:
        if line.label and not _is_prose(line.label):
            self._current = line.label.puzzle
            self._take(line, line.label.puzzle, line.label.space)
        elif self._current is not None and self._continues(line, self._current):
            self._take(line, self._current, None)
        elif self._current is not None and any(re.search(r"\w", cell) for cell in line.cells):
            self.key.notes.append(f"{line.where} names no puzzle and was passed over.")

    def _wanted(self, puzzle: str) -> int | None:
        entry = self._entries.get(puzzle)
        return len(entry.answer) if entry and entry.answer else None

    def _continues(self, line: KeyLine, puzzle: str) -> bool:
        text = " ".join(line.cells).strip()
        has_room = len(self.key.answers.get(puzzle, {})) < (self._wanted(puzzle) or 0)
        return has_room and re.fullmatch(r"(\(?[a-h][:)]\s*|answers?:\s*)?\w+([,;]\s*\w+)*,?", text, re.I) is not None

    def _take(self, line: KeyLine, puzzle: str, space: int | None) -> None:
        entry = self._entries.get(puzzle)
        cells = line.cells
        if sum(map(bool, cells)) == 1 and len(parts := lettered_parts("".join(cells), puzzle)) > 1:
            for letter, text in parts:
                place = space_index(letter) if letter else space
                self._store(puzzle, place, split_answers([without_description(text, entry)], 1, entry), line.where)
            return
        wanted = 1 if space is not None else self._wanted(puzzle) or 1
        texts = split_answers([without_description(cell, entry) for cell in cells], wanted, entry)
        self._store(puzzle, space, [_without_full_stop(text, entry) for text in texts], line.where)

    def _store(self, puzzle: str, space: int | None, texts: list[str], where: str) -> None:
        if not any(texts):
            return
        spaces = self.key.answers.setdefault(puzzle, {})
        if space is None:
            # Lines that repeat a puzzle's number fill its spaces in turn, for as long as there are spaces left.
            following = max(spaces, default=-1) + 1
            wanted = self._wanted(puzzle)
            space = following if wanted is None or following + len(texts) <= wanted else 0
        for index, text in enumerate(texts, space):
            earlier = spaces.setdefault(index, Given(text, where)) if text else None
            if earlier and earlier.text != text:
                name = puzzle + (space_letter(index) if self._wanted(puzzle) != 1 else "")
                raise InputError(
                    f"{self._path}, {where}: {name} is {text} here but {earlier.text} in {earlier.where}. Keep one."
                )


def _is_prose(label: Label) -> bool:
    """A title such as `100 minutes for the round`, which only begins like an answer."""
    return not label.known and re.search(r"[a-z]{2}\s+[^\W\d]{2}", label.rest) is not None and ":" not in label.rest


def _without_full_stop(text: str, entry: Entry | None) -> str:
    """A final dot ends the sentence, unless the answer needs it as one of its characters."""
    if entry is None or len(text) not in map(len, entry.answer):
        return text.removesuffix(".")
    needed = "." in "".join(entry.answer) or (entry.scheme and entry.scheme.other_characters)
    return text if needed else text.removesuffix(".")
