"""The URLs of the genres of numbers, regions and words."""

from solvers.puzzles.coordinates import SIDES
from solvers.puzzles.marks import LETTERS
from solvers.puzzlink import tokens
from solvers.puzzlink.banks import AllButTwo, Count
from solvers.puzzlink.codec import BASE36, Codec, gaps, packed
from solvers.puzzlink.parts import (
    TOP_AND_LEFT,
    Cells,
    CellsAndHoles,
    Dots,
    Format,
    Givens,
    IfAny,
    KakuroCells,
    NumbersOn,
    Outside,
)
from solvers.puzzlink.parts_numbers import WALL, Compasses, EdgeSigns, GreyCells, Ropes, SumsAndDots, Words
from solvers.puzzlink.regions import Borders, Boxes, Regions
from solvers.puzzlink.tokens import BLOCK, NUMBERS, PZPR_WAYS, UNKNOWN, UNTOLD, Mark, Table, numerals

_TWO_DIGITS = range(256)
_WHITE, _GREY, _BLACK = (Mark(f"{colour}-circle") for colour in ("white", "grey", "black"))


def _sums() -> Cells:
    """On black cells."""
    table: Table = {token: (Mark("block", (str(total),)),) for total, token in enumerate(BASE36[:20] + LETTERS)}
    table |= {"+": (BLOCK,), "_": (BLOCK,), ".": (None,)}
    longer_gaps = {token: (None, *slots) for token, slots in gaps("k").items()}
    return Cells(Codec(table, longer_gaps), same={Mark("block", ("?",)): BLOCK})


def _sashigane() -> Cells:
    arrows: Table = {token: (Mark(arrows=(way,)),) for token, way in zip("ghij", PZPR_WAYS, strict=True)}
    bare = {Mark(values=(str(size),)): Mark("white-circle", (str(size),)) for size in _TWO_DIGITS}
    same = bare | {UNKNOWN: _WHITE, Mark("white-circle", ("?",)): _WHITE}
    return Cells(Codec(numerals(_TWO_DIGITS, "white-circle"), {".": (_WHITE,)}, arrows, gaps("k")), same)


def _voxas() -> Codec[Mark]:
    """A token also covers up to two bare edges after its own."""
    marks = list(enumerate((WALL, _BLACK, _GREY, _WHITE)))
    table: Table = {BASE36[5 * gap + code]: (mark, *[None] * gap) for gap in range(3) for code, mark in marks}
    return Codec(table, gaps("g"), overruns=True)


_INEQUALITIES: Table = {"g": (Mark("less", arrows=("W",)),), "h": (Mark("less", arrows=("E",)),)}
_COUNTED_SIDES = Cells(Codec(numerals(range(5)), {"7": (BLOCK,)}, UNTOLD, gaps("a")))

FORMATS = {
    "araf": Format("araf", [NumbersOn("white-circle")]),
    "compass": Format("compass", [Compasses()]),
    "doppelblock": Format("doppelblock", [AllButTwo(), Outside(TOP_AND_LEFT)]),
    "double-choco": Format("dbchoco", [GreyCells()]),
    "easy-as": Format("easyasabc", [Count("letters"), Outside(SIDES, tokens.ALPHABET), IfAny(Cells(tokens.ALPHABET))]),
    "fillomino": Format("fillomino fillomino01", [Givens(NUMBERS)]),
    "five-cells": Format("fivecells", [_COUNTED_SIDES]),
    "four-cells": Format("fourcells", [_COUNTED_SIDES]),
    "futoshiki": Format("minarism", [EdgeSigns(Codec(numerals(_TWO_DIGITS), _INEQUALITIES, gaps("i")))]),
    "heteromino": Format("heteromino", [Cells(tokens.HOLES)]),
    "japanese-sums": Format(
        "japanesesums", [Count("numbers"), Outside(TOP_AND_LEFT, stacked=True), IfAny(Cells(NUMBERS))]
    ),
    "kakuro": Format("kakuro", [KakuroCells()], frame=1),
    "kropki": Format("kropki", [EdgeSigns(packed({1: _WHITE, 2: _BLACK}, base=3, slots=3))]),
    "la-paz": Format("lapaz", [Cells(NUMBERS)]),
    "meandering-numbers": Format("meander", [Regions(), CellsAndHoles(NUMBERS)]),
    "nanro": Format("nanro", [Regions(), Cells(NUMBERS)]),
    "number-rope": Format("numrope", [Ropes(), _sums()]),
    "pentominous": Format("pentominous", [Cells(tokens.PENTOMINOES), IfAny(Borders())]),
    "ripple-effect": Format("ripple hakyukoka", [Regions(), Givens(NUMBERS)]),
    "san-anko": Format("sananko", [_sums()]),
    "sashigane": Format("sashigane", [_sashigane()]),
    "scrabble": Format("scrabble", [Cells(tokens.ALPHABET), Words()], flags={"g": "all-copies-given"}),
    "shikaku": Format("shikaku", [Cells(NUMBERS)]),
    "skyscrapers": Format("skyscrapers building skyscraper", [Outside(SIDES), IfAny(Givens(NUMBERS))]),
    "slovak-sums": Format("slovak", [Count("numbers"), SumsAndDots()]),
    "spiral-galaxies": Format("tentaisho", [Dots(tokens.DOTS), IfAny(Cells(tokens.BLOCKS))]),
    "square-jam": Format("squarejam", [Cells(NUMBERS)]),
    "sudoku": Format("sudoku", [Boxes(), Givens(NUMBERS)]),
    "suguru": Format("suguru", [Regions(), CellsAndHoles(NUMBERS)]),
    "voxas": Format("voxas", [EdgeSigns(_voxas(), on_walls=True)]),
}
