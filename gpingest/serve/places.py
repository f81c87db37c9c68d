"""What stands at one place of a puzzle, as a few words that a person can read, pick and type."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Any, cast

from ingest.errors import UsageError
from ingest.figures.normalize import build_puzzle
from ingest.figures.reopen import reopen
from solvers.penpa.symbols import GLYPHS
from solvers.puzzles.coordinates import HEADINGS, Cell, Edge, Point, Side
from solvers.puzzles.geometry import line_count, middle, shared_edges, thick_edges
from solvers.puzzles.marks import Marks, Signs, Values
from solvers.puzzles.puzzle import Clue, Puzzle

_MOST_CHOICES = 27  # the alphabet and a question mark
_USUAL_NUMBERS = range(13)
_FAR_SIDES = ("right", "bottom")


class Place:
    """A cell such as `r3c4`, an edge or corner such as `r3c4.5`, or the end of a line such as `left 2`."""

    def __init__(self, puzzle: Puzzle, name: str, marks: Marks) -> None:
        self.puzzle, self.marks = puzzle, marks
        self.side: Side | None = None
        self.point: Point = (0, 0)
        if match := re.fullmatch(r"(top|bottom|left|right) ([1-9][0-9]{0,2})", name):
            self.side, self.line = cast(Side, match[1]), int(match[2]) - 1
            if self.line < line_count(puzzle, self.side):
                return
        elif match := re.fullmatch(r"r([0-9]{1,3}(?:\.5)?)c([0-9]{1,3}(?:\.5)?)", name):
            self.point = (float(match[1]) - 1, float(match[2]) - 1)
            return
        raise UsageError(f"{name} is no place in this grid")

    @property
    def cell(self) -> Cell | None:
        row, col = self.point
        return None if self.side or row % 1 or col % 1 else (int(row), int(col))

    @property
    def edge(self) -> Edge | None:
        return next((between for between in shared_edges(self.puzzle) if middle(between) == self.point), None)

    def words(self) -> list[str]:
        puzzle, cell = self.puzzle, self.cell
        if self.side:
            clues = puzzle.outside[self.side][self.line] if self.side in puzzle.outside else []
            return clues + ["key"] * self._is_keyed()
        dot = ["dot"] * (self.point in puzzle.dots)
        if cell is None:
            lines = ["border"] * (self.edge in thick_edges(puzzle)) + ["link"] * (self.edge in puzzle.links)
            return [*lines, *dot, *_clue_words(puzzle.signs.get(self.point))]
        words = [
            *_clue_words(puzzle.cells.get(cell) or puzzle.rim.get(cell)),
            *dot,
            *["key"] * (cell in puzzle.key.cells),
        ]
        words += [f"tag={puzzle.key.tags[cell]}"] if cell in puzzle.key.tags else []
        return words + [f"cage={cage.value}" for cage in puzzle.cages if cage.value and cell == min(cage.cells)]

    def choices(self) -> Iterator[tuple[str, str]]:
        """A label and the text that it stands for, from the marks that the genre expects."""
        marks, now = self.marks, self.words()
        kept = [word for word in now if word == "key" or word.startswith(("tag=", "cage="))]
        switches = ["key"]
        if self.side:
            values, others = self._values(marks.outside), []
        elif self.cell is not None:
            values, others = self._values(marks.values), list(marks.symbols)
            others += [GLYPHS[way] for way in HEADINGS if marks.arrows and (len(way) == 1 or marks.diagonal_arrows)]
            switches += ["dot"] * (marks.dots == "anywhere")
        else:
            signs = marks.signs or Signs()
            values, others = self._values(signs.values), [name for name in signs.symbols if name != "less"]
            others += [f"less {GLYPHS[way]}" for way in HEADINGS if len(way) == 1 and "less" in signs.symbols]
            switches = ["border", "link"] * bool(self.edge) + ["dot"]
        numbers = [word for word in now if _is_value(word)]
        yield "empty", " ".join(kept)
        yield from ((value, " ".join([value, *(word for word in now if word not in numbers)])) for value in values)
        yield from ((other, " ".join([*numbers, other, *kept])) for other in others)
        for switch in switches:
            label = "key mark" if switch == "key" else switch
            words = [word for word in now if word != switch] if switch in now else [*now, switch]
            yield f"no {label}" if switch in now else label, " ".join(words)

    def write(self, text: str) -> Puzzle:
        """The puzzle with this text at the place. Raises UsageError or ValidationError."""
        text = re.sub(r"(?<=\w)\s*=\s*(?=\w)", "=", unicodedata.normalize("NFKC", text))
        spaced = re.sub(f"([{''.join(GLYPHS.values())}])", r" \1 ", text).replace(",", " ").split()
        words = [word.lower() if re.fullmatch("[A-Za-z][A-Za-z-]{2,}", word) else word for word in spaced]
        if self.side:
            self._write_outside(self.side, words)
        elif (cell := self.cell) is not None:
            self._write_cell(cell, words)
        else:
            self._write_sign(words)
        return Puzzle.model_validate(self.puzzle.model_dump())

    def _write_outside(self, side: Side, words: list[str]) -> None:
        if (keyed := _take(words, "key")) != self._is_keyed():
            _switch(self._key_lines(), self.line + 1, keyed)
            _switch(self.puzzle.key.from_end, self._line_name(), keyed and side in _FAR_SIDES)
        lines = self.puzzle.outside.setdefault(side, [[] for _ in range(line_count(self.puzzle, side))])
        lines[self.line] = [word.upper() for word in words]
        if not any(lines):
            del self.puzzle.outside[side]

    def _write_cell(self, cell: Cell, words: list[str]) -> None:
        puzzle = self.puzzle
        if _take(words, "key") != (cell in puzzle.key.cells):
            puzzle.key.cells = sorted(set(puzzle.key.cells) ^ {cell}, key=lambda dotted: dotted[::-1])
        _switch(puzzle.dots, self.point, _take(words, "dot"))
        _assign(puzzle.key.tags, cell, _take_setting(words, "tag"))
        value = _take_setting(words, "cage")
        for cage in puzzle.cages:
            if cell == min(cage.cells) or (value and cell in cage.cells):
                cage.value = value
        inside = 0 <= cell[0] < puzzle.rows and 0 <= cell[1] < puzzle.cols and cell not in puzzle.absent
        _assign(puzzle.cells if inside else puzzle.rim, cell, _clue(words))
        puzzle.cells = dict(sorted(puzzle.cells.items()))

    def _write_sign(self, words: list[str]) -> None:
        puzzle, between, thick = self.puzzle, self.edge, set(thick_edges(self.puzzle))
        if between:
            _switch(puzzle.links, between, _take(words, "link"))
            if _take(words, "border") != (between in thick):
                puzzle.borders, had_regions, puzzle.regions = sorted(thick ^ {between}), bool(puzzle.regions), []
                tidy = build_puzzle(reopen(puzzle, []), Marks(regions=had_regions or self.marks.regions))
                puzzle.regions, puzzle.borders = tidy.regions, tidy.borders
        _switch(puzzle.dots, self.point, _take(words, "dot"))
        _assign(puzzle.signs, self.point, _clue(words))

    def _key_lines(self) -> list[int]:
        return self.puzzle.key.columns if self.side in ("top", "bottom") else self.puzzle.key.rows

    def _line_name(self) -> str:
        return f"{'c' if self.side in ('top', 'bottom') else 'r'}{self.line + 1}"

    def _is_keyed(self) -> bool:
        """Whether the line is marked at this end."""
        from_end = self._line_name() in self.puzzle.key.from_end
        return self.line + 1 in self._key_lines() and from_end == (self.side in _FAR_SIDES)

    def _values(self, values: Values | None) -> list[str]:
        if values is None:
            return []
        texts = dict.fromkeys([*map(str, _USUAL_NUMBERS), *values.alphabet])
        return [text for text in texts if values.allows(text, self.puzzle.rows, self.puzzle.cols)][:_MOST_CHOICES]


def _clue_words(clue: Clue | None) -> list[str]:
    if clue is None:
        return []
    words = [*clue.values, *filter(None, [clue.symbol]), *(GLYPHS[way] for way in clue.arrows)]
    settings = [*clue.sides.items(), ("fill", clue.fill), ("pips", clue.pips)]
    return words + [f"{name}={value}" for name, value in settings if value is not None]


def _clue(words: list[str]) -> Clue | None:
    fields: dict[str, Any] = {name: _take_setting(words, name) for name in ("fill", "pips")}
    fields["sides"] = {way: number for way in HEADINGS if (number := _take_setting(words, way))}
    fields["arrows"] = [way for way in HEADINGS if _take(words, GLYPHS[way]) | _take(words, f"arrow-{way.lower()}")]
    names = [word for word in words if not _is_value(word)]
    if len(names) > 1:
        raise UsageError(f"a place holds one symbol, and {' and '.join(names)} are {len(names)}")
    values = sorted(word.upper() for word in words if _is_value(word))
    clue = Clue.model_validate(fields | {"symbol": next(iter(names), None), "values": values})
    return None if clue == Clue() else clue


def _is_value(word: str) -> bool:
    return not (re.fullmatch(r"[a-z][a-z0-9-]{2,}|\w+=.+", word) or word in GLYPHS.values())


def _take(words: list[str], word: str) -> bool:
    found = word in words
    words[:] = [other for other in words if other != word]
    return found


def _take_setting(words: list[str], name: str) -> str | None:
    word = next((word for word in words if word.lower().startswith(f"{name.lower()}=")), None)
    return word.partition("=")[2] if word and _take(words, word) else None


def _switch(items: list[Any], item: object, on: bool) -> None:
    items[:] = sorted([other for other in items if other != item] + [item] * on)


def _assign(holder: dict[Any, Any], place: object, value: object) -> None:
    if value is None:
        holder.pop(place, None)
    else:
        holder[place] = value
