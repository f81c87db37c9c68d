"""The parts of a URL that only one genre of loops or lines has."""

import re

from solvers.boards.graph import groups, square_edges
from solvers.puzzles.coordinates import SIDES, Cell, Side
from solvers.puzzles.geometry import line_count
from solvers.puzzles.puzzle import Clue, Puzzle
from solvers.puzzlink.codec import BASE36, Body, Codec, InexpressibleError, gaps, hex_token
from solvers.puzzlink.parts import Cells, Part, all_cells
from solvers.puzzlink.regions import Borders
from solvers.puzzlink.tokens import BITS, NUMBERS, PZPR_WAYS, UNKNOWN, Mark

_LONGEST_GAP = 16
_ENDS = Codec({BASE36[gap]: (True, *[None] * gap) for gap in range(18)}, gaps("i"))
_HEX_OFFSETS = {"=": 4096, "@": 8192, "%": 8192, "*": 12240}  # what the sign before a large number adds to it


class Labels(Cells):
    """The site has only numbers, so letters are counted from A."""

    def standardise(self, puzzle: Puzzle) -> None:
        labels = [value for clue in puzzle.cells.values() for value in clue.values]
        if all(label.isalpha() for label in labels):
            for clue in puzzle.cells.values():
                clue.values = [str(ord(label) - ord("A") + 1) for label in clue.values]


class Towers(Cells):
    """A white Castle Wall clue is the same with its outline or without."""

    def standardise(self, puzzle: Puzzle) -> None:
        for clue in puzzle.cells.values():
            if clue.values == ["?"]:
                clue.values, clue.arrows = [], []
            clue.symbol = clue.symbol or "white-square"


class Lake(Part):
    """The cells, then the four banks. 0 is a black cell, 1 a fish, and any other number one more than the steps."""

    def write(self, puzzle: Puzzle) -> str:
        slots = [self._code(puzzle.cells.get(cell), 0) for cell in all_cells(puzzle)]
        for side, length in self._banks(puzzle).items():
            slots += [self._code(Clue(values=own), 1) for own in puzzle.outside.get(side, [[]] * length)]
        return NUMBERS.write(slots)

    @staticmethod
    def _code(clue: Clue | None, more: int) -> Mark | None:
        if clue and clue.symbol:
            return Mark(values=("0" if clue.symbol == "block" else "1",))
        return Mark.of(clue) if clue is None or clue.number is None else Mark(values=(str(clue.number + more),))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        cells, banks = all_cells(puzzle), self._banks(puzzle)
        slots = iter(NUMBERS.read(body, len(cells) + sum(banks.values())))
        for cell, mark in zip(cells, slots, strict=False):
            if mark:
                symbol = {"0": "block", "1": "fish"}.get(mark.values[0])
                puzzle.cells[cell] = Clue(symbol=symbol) if symbol else mark.clue()
        for side, length in banks.items():
            marks = [next(slots) for _ in range(length)]
            if any(mark and mark.values[0] in ("0", "1") for mark in marks):
                raise ValueError("the URL has a fish outside its grid, which is not supported")
            if any(marks):
                puzzle.outside[side] = [
                    [] if mark is None else ["?" if mark == UNKNOWN else str(int(mark.values[0]) - 1)] for mark in marks
                ]

    @staticmethod
    def _banks(puzzle: Puzzle) -> dict[Side, int]:
        return {side: line_count(puzzle, side) for side in SIDES}


class Memories(Part):
    """The borders, the two ends, and a bit for each area that the borders make: whether it is highlighted."""

    def write(self, puzzle: Puzzle) -> str:
        tinted, marked = self._tinted(puzzle), [cell for cell, clue in puzzle.cells.items() if clue.symbol != "grey"]
        ends = _ENDS.write(cell in marked or None for cell in all_cells(puzzle))
        return Borders().write(puzzle) + ends + BITS.write(area[0] in tinted or None for area in self._areas(puzzle))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        Borders().read(body, puzzle)
        cells, areas = all_cells(puzzle), self._areas(puzzle)
        ends = [cell for cell, end in zip(cells, _ENDS.read(body, len(cells)), strict=True) if end]
        for area, tinted in zip(areas, BITS.read(body, len(areas)), strict=True):
            puzzle.cells |= {cell: Clue(symbol="grey") for cell in area if tinted}
        for end in ends:
            puzzle.cells[end] = Clue(symbol="black-circle", fill="grey" if end in puzzle.cells else None)

    def standardise(self, puzzle: Puzzle) -> None:
        Borders().standardise(puzzle)
        tinted = self._tinted(puzzle)
        outline = ((a, b) for a, b in square_edges(all_cells(puzzle)) if (a in tinted) != (b in tinted))
        puzzle.borders = sorted({*puzzle.borders, *outline})

    @staticmethod
    def _tinted(puzzle: Puzzle) -> set[Cell]:
        return {cell for cell, clue in puzzle.cells.items() if clue.symbol == "grey" or clue.fill}

    @staticmethod
    def _areas(puzzle: Puzzle) -> list[list[Cell]]:
        return groups(all_cells(puzzle), set(square_edges(all_cells(puzzle))).difference(puzzle.borders))


class DigitLists(Part):
    """A cell's digits side by side, 0 for `?`. A letter from k is the distance from one such cell to the next."""

    def write(self, puzzle: Puzzle) -> str:
        text, distance = "", 0
        for cell in all_cells(puzzle):
            values = puzzle.cells[cell].values if cell in puzzle.cells else []
            if any(len(value) > 1 for value in values):
                raise InexpressibleError
            distance += not values
            if distance and (values or distance == _LONGEST_GAP):
                text, distance = text + BASE36[19 + distance], 0
            if values:
                text, distance = text + "".join(values).replace("?", "0"), 1
        return text + (BASE36[19 + distance] if distance > 1 else "/")

    def read(self, body: Body, puzzle: Puzzle) -> None:
        cells, at, after_clue = all_cells(puzzle), 0, False
        while at < len(cells) and body.peek() != "/":
            token = body.take("[0-9]+|[k-z]")[0]
            if token.isdecimal():
                puzzle.cells[cells[at]] = Clue(values=sorted(token.replace("0", "?")))
            at += 1 if token.isdecimal() else BASE36.index(token) - 19 - after_clue
            after_clue = token.isdecimal()
        body.take("/?")


class ArrowLists(Part):
    """One decimal number a clue, written in hexadecimal: its direction, then its lengths, 0 for `?`."""

    def write(self, puzzle: Puzzle) -> str:
        cells = [puzzle.cells.get(cell) for cell in all_cells(puzzle)]
        tokens = {self._token(clue): (Mark.of(clue),) for clue in cells if clue}
        return Codec(tokens, gaps("g")).write(map(Mark.of, cells))

    @staticmethod
    def _token(clue: Clue) -> str:
        if not clue.arrows:
            return "0"
        if any(len(value) > 1 for value in clue.values):
            raise InexpressibleError
        number = int(f"{PZPR_WAYS.index(clue.arrows[0]) + 1}{''.join(clue.values).replace('?', '0')}")
        sign = next((sign for sign in "*@=" if number >= _HEX_OFFSETS[sign]), None)
        return f"{sign}{number - _HEX_OFFSETS[sign]:0{3 + (sign == '*')}x}" if sign else hex_token(number)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        cells, at = all_cells(puzzle), 0
        while at < len(cells):
            token = body.take(r"[0-9a-z]|-[0-9a-f]{2}|[+=@%][0-9a-f]{3}|\*[0-9a-f]{4}")[0]
            if token >= "g":
                at += BASE36.index(token) - 15
                continue
            digits = str(int(token.lstrip("-+=@%*"), 16) + _HEX_OFFSETS.get(token[0], 0))
            if not re.fullmatch("0|[1-4][0-9]+", digits):
                raise ValueError("the URL has a clue without an arrow, which is not supported")
            pointing = Clue(values=sorted(digits[1:].replace("0", "?")), arrows=[PZPR_WAYS[int(digits[0]) - 1]])
            puzzle.cells[cells[at]] = pointing if pointing.values else Clue(symbol="block")
            at += 1
