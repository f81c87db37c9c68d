"""The tables of tokens: what each character of a URL stands for."""

from itertools import compress, product
from typing import NamedTuple

from solvers.puzzles.coordinates import HEADINGS, STEPS, Direction, Heading
from solvers.puzzles.marks import LETTERS
from solvers.puzzles.puzzle import Clue
from solvers.puzzles.symbols import Symbol
from solvers.puzzlink.codec import BASE36, Codec, gaps, hex_token, packed


class Mark(NamedTuple):
    """A clue that can be looked up in a table."""

    symbol: Symbol | None = None
    values: tuple[str, ...] = ()
    arrows: tuple[Heading, ...] = ()
    sides: tuple[tuple[Heading, int], ...] = ()

    @staticmethod
    def of(clue: Clue | None) -> "Mark | None":
        if clue is None or not (clue.symbol or clue.values or clue.arrows or clue.sides):
            return None
        arrows = tuple(way for way in HEADINGS if way in clue.arrows)
        return Mark(clue.symbol, tuple(sorted(clue.values)), arrows, tuple(sorted(clue.sides.items())))

    def clue(self) -> Clue:
        return Clue(symbol=self.symbol, values=list(self.values), arrows=list(self.arrows), sides=dict(self.sides))


Table = dict[str, tuple[Mark | None, ...]]

PZPR_WAYS: tuple[Direction, ...] = ("N", "S", "W", "E")
BLOCK = Mark("block")
UNKNOWN = Mark(values=("?",))
UNTOLD: Table = {".": (UNKNOWN,)}


def _number(number: int) -> Mark:
    return Mark(values=(str(number),))


def numerals(numbers: range, symbol: Symbol | None = None) -> Table:
    """Each number as its own token."""
    return {hex_token(number): (Mark(symbol, (str(number),)),) for number in numbers}


def _listed(*marks: Mark | None) -> Codec[Mark]:
    """Marks numbered from 0."""
    return Codec({hex_token(number): (mark,) for number, mark in enumerate(marks) if mark}, gaps("g"))


def _up_to_four() -> Codec[Mark]:
    """A number's token also covers up to two empty cells after it."""
    table: Table = {BASE36[5 * gap + n]: (_number(n), *[None] * gap) for gap in range(3) for n in range(5)}
    return Codec(table, UNTOLD, gaps("g"), overruns=True)


def _tapa() -> Table:
    """Two to four runs are the digits of one number, 0 standing for `?`."""
    table = numerals(range(9)) | {"9": (Mark(values=("1",) * 4),)}
    groups = [*product("?12345", repeat=2), *product("?123", repeat=3), *product("?1", repeat=4)]
    for code, runs in enumerate(groups, 360):
        table[BASE36[code // 36] + BASE36[code % 36]] = (Mark(values=tuple(sorted(runs))),)
    return table


def pointing(symbol: Symbol | None = None) -> Table:
    """A direction, then a number."""
    marks: Table = {}
    for code, way in enumerate(PZPR_WAYS, 1):
        marks[f"{code}."] = (Mark(symbol, ("?",), (way,)),)
        for count in range(100):
            marks[f"{code if count < 16 else code + 5}{count:x}"] = (Mark(symbol, (str(count),), (way,)),)
    return marks


def _myopia() -> Codec[Mark]:
    """One bit a direction."""
    sets = [set(compress(reversed(PZPR_WAYS), bits)) for bits in product((False, True), repeat=4)]
    return _listed(*(Mark(arrows=tuple(way for way in STEPS if way in ways)) if ways else None for ways in sets))


def _hitori() -> Codec[Mark]:
    tokens = [*BASE36, *(f"-{high}{low}" for high in "12" for low in BASE36)]
    return Codec({token: (_number(number),) for number, token in enumerate(tokens)}, {".": (None,)})


_SUMS: dict[str, int | None] = {"0": None, **{t: n for n, t in enumerate(BASE36[:20] + LETTERS) if n}, "-": None}


def _kakuro() -> Table:
    table: Table = {}
    for (first, down), (second, across) in product(_SUMS.items(), repeat=2):
        sides: tuple[tuple[Direction, int | None], ...] = (("E", across), ("S", down))
        table[first + second] = (Mark("block", sides=tuple((way, total) for way, total in sides if total)),)
    return table


NUMBERS = Codec(lambda: numerals(range(4096)), UNTOLD, gaps("g"))
LETTER_CODES: Table = {hex_token(code): (Mark(values=(letter,)),) for code, letter in enumerate(LETTERS, 1)}
ALPHABET = Codec(LETTER_CODES, gaps("g"))
PENTOMINOES = _listed(*(Mark(values=(letter,)) for letter in "FILNPTUVWXYZ"), BLOCK)
_SHIP_PARTS: tuple[Symbol, ...] = ("ship-top", "ship-bottom", "ship-left", "ship-right", "square", "black-circle")
SHIPS = _listed(Mark("water"), *map(Mark, _SHIP_PARTS))
UP_TO_FOUR = _up_to_four()
TAPA = Codec(_tapa, UNTOLD, gaps("g"))
YAJILIN = Codec({"0.": (BLOCK,), "+": (BLOCK,)}, pointing, gaps("a"))
MYOPIA = _myopia()
HITORI = _hitori()
KAKURO = Codec(_kakuro, {".": (BLOCK,)}, gaps("k"))
KAKURO_SUMS = Codec({token: (total,) for token, total in _SUMS.items()})
CIRCLES = packed({1: Mark("white-circle"), 2: Mark("black-circle")}, base=3, slots=3)
SNAKE_CIRCLES = packed({1: Mark("white-circle"), 2: Mark("rounded-square")}, base=3, slots=3)
BLOCKS = packed({1: BLOCK}, base=2, slots=5)
HOLES = Codec({"7": (BLOCK,)}, gaps("a"))
TREES = Codec({BASE36[gap]: (Mark("tree"), *[None] * gap) for gap in range(18)}, gaps("i"))
BITS = packed({1: True}, base=2, slots=5)
# An odd token is a black dot, which only colours the finished picture.
DOTS = Codec({BASE36[code]: (True, *[None] * (code // 2)) for code in range(16)}, gaps("g"), overruns=True)
CORNER_DOTS = Codec({token: (*[None] * gap, True) for gap, token in enumerate(BASE36)}, {".": (None,) * 36})
