"""The parts of a URL that only one genre of shading, pieces or objects has."""

from solvers.puzzles.geometry import line_count
from solvers.puzzles.puzzle import Clue, Puzzle
from solvers.puzzlink.codec import Body, InexpressibleError, hex_token, packed
from solvers.puzzlink.parts import TOP_AND_LEFT, CellsAndHoles, IfAny, Outside, Part, all_cells
from solvers.puzzlink.regions import Borders, Regions, RegionsWithHoles
from solvers.puzzlink.tokens import NUMBERS, PZPR_WAYS, UNKNOWN, UP_TO_FOUR, Mark


class Slash(Part):
    def write(self, puzzle: Puzzle) -> str:
        return "/"

    def read(self, body: Body, puzzle: Puzzle) -> None:
        body.take("/")


class GroupSize(Part):
    def write(self, puzzle: Puzzle) -> str:
        return f"{puzzle.params.other['size']}/"

    def read(self, body: Body, puzzle: Puzzle) -> None:
        puzzle.params.other = {"size": int(body.take("([1-9][0-9]{0,2})/")[1])}


class Plates(RegionsWithHoles):
    """The borders, and then the given poles and black cells if there are any."""

    _cells = IfAny(CellsAndHoles(packed({1: Mark(values=("+",)), 2: Mark(values=("-",))}, base=3, slots=3)))

    def write(self, puzzle: Puzzle) -> str:
        return Regions().write(puzzle) + self._cells.write(puzzle)

    def read(self, body: Body, puzzle: Puzzle) -> None:
        Borders().read(body, puzzle)
        self._cells.read(body, puzzle)
        self._divide(puzzle, set(puzzle.borders))


class RunLists(Outside):
    """Where a line without clues is empty, a 0 says the same."""

    def standardise(self, puzzle: Puzzle) -> None:
        for side, lines in puzzle.outside.items():
            puzzle.outside[side] = [[] if clues == ["0"] else clues for clues in lines]
        super().standardise(puzzle)


class PoleCounts(Part):
    """For each line, the minus poles and then the plus poles."""

    def write(self, puzzle: Puzzle) -> str:
        lines = (clues for side in TOP_AND_LEFT for clues in puzzle.outside[side])
        return NUMBERS.write(None if clue == "?" else Mark(values=(clue,)) for clues in lines for clue in clues[::-1])

    def read(self, body: Body, puzzle: Puzzle) -> None:
        counts = [(mark or UNKNOWN).values[0] for mark in NUMBERS.read(body, 2 * (puzzle.cols + puzzle.rows))]
        pairs = [[plus, minus] for minus, plus in zip(counts[::2], counts[1::2], strict=True)]
        puzzle.outside = {"top": pairs[: puzzle.cols], "left": pairs[puzzle.cols :]}

    def standardise(self, puzzle: Puzzle) -> None:
        for side in TOP_AND_LEFT:
            lines = puzzle.outside.get(side, [[]] * line_count(puzzle, side))
            puzzle.outside[side] = [clues or ["?", "?"] for clues in lines]


class StarAndArrows(Part):
    """The star's column and row, and then each arrow as a number from 1 to 4."""

    def write(self, puzzle: Puzzle) -> str:
        stars = [cell for cell, clue in puzzle.cells.items() if clue.symbol == "star"]
        if not stars:
            raise InexpressibleError
        codes = {
            cell: Mark(values=(str(code),))
            for cell, clue in puzzle.cells.items()
            for code, way in enumerate(PZPR_WAYS, 1)
            if clue.arrows == [way]
        }
        return "".join(hex_token(at + 1) for at in stars[0][::-1]) + UP_TO_FOUR.write(map(codes.get, all_cells(puzzle)))

    def read(self, body: Body, puzzle: Puzzle) -> None:
        col, row = (int(body.take("[1-9a-f]|-[0-9a-f]{2}")[0].lstrip("-"), 16) - 1 for _ in range(2))
        cells = all_cells(puzzle)
        if (row, col) not in cells:
            raise ValueError("the URL's star is not on its grid; copy the URL again")
        for cell, mark in zip(cells, UP_TO_FOUR.read(body, len(cells)), strict=True):
            if mark:
                known = mark.values[0] in "1234"
                puzzle.cells[cell] = Clue(arrows=[PZPR_WAYS[int(mark.values[0]) - 1]]) if known else UNKNOWN.clue()
        puzzle.cells[row, col] = Clue(symbol="star")
