"""The URLs of the loop and line genres."""

from itertools import product

from solvers.puzzlink import tokens
from solvers.puzzlink.between import CornerNumbers, EdgeArrows
from solvers.puzzlink.codec import BASE36, Codec, gaps, hex_token, packed
from solvers.puzzlink.parts import (
    FULL,
    Cells,
    Dots,
    Format,
    IfAny,
    NumbersOn,
)
from solvers.puzzlink.parts_lines import ArrowLists, DigitLists, Labels, Lake, Memories, Towers
from solvers.puzzlink.regions import Borders, RegionNumbers, Regions, RegionsWithHoles
from solvers.puzzlink.tokens import BLOCK, NUMBERS, UNKNOWN, UNTOLD, Mark, Table, numerals, pointing

_LONGEST_ARMS = 200  # across and down the largest grid


def _balance() -> Table:
    """Twice the number, and one more if the circle is black."""
    return {
        hex_token(2 * total + black): (Mark(symbol, (str(total),) if total else ()),)
        for total in range(_LONGEST_ARMS)
        for black, symbol in enumerate(("white-circle", "black-circle"))
    }


def _towers() -> Table:
    """The colour, then the number and its arrow."""
    table: Table = {}
    for code, symbol in enumerate(("grey", "white-square", "block")):
        table |= {f"{code}{way}.": (Mark(symbol),) for way in range(5)}
        table |= {f"{code}{token}": marks for token, marks in pointing(symbol).items() if "." not in token}
    return table


def _passes() -> Table:
    """Two to four lengths are the digits of one number, 0 standing for `?`."""
    table = numerals(range(9))
    for sign, digits, count, first in (("", "?1234567", 2, 360), ("+", "?123456", 3, 36), ("-", "?12345", 4, 36)):
        for code, lengths in enumerate(product(digits, repeat=count), first):
            if code < 36 * 36:
                table[sign + BASE36[code // 36] + BASE36[code % 36]] = (Mark(values=tuple(sorted(lengths))),)
    return table


_BARE_FIREFLIES = {Mark(arrows=(way,)): Mark(values=("?",), arrows=(way,)) for way in tokens.PZPR_WAYS}
_PASTURE = Codec(numerals(range(5)), {"5": (Mark("sheep"),), "6": (Mark("wolf"),)}, UNTOLD, gaps("a"))
_LETTERED_ANIMALS = {Mark(values=("S",)): Mark("sheep"), Mark(values=("W",)): Mark("wolf")}
_ICE = Cells(packed({1: Mark("grey")}, base=2, slots=5))

FORMATS = {
    "all-or-nothing": Format("nothing", [Regions()]),
    "anglers": Format("anglers", [Lake()]),
    "arrow-flow": Format("arrowflow", [Cells(NUMBERS, same={BLOCK: Mark(values=("0",))})]),
    "balance-loop": Format("balance", [Cells(Codec(_balance, gaps("g")))], flags=FULL),
    "barns": Format("barns", [_ICE, Borders()]),
    "castle-wall": Format("castle", [Towers(Codec(_towers, gaps("a")))]),
    "country-road": Format("country", [Regions(), RegionNumbers()]),
    "detour": Format("detour", [Regions(), RegionNumbers()]),
    "disorderly-loop": Format("disloop", [ArrowLists()], flags=FULL),
    "double-back": Format("doubleback", [RegionsWithHoles()]),
    "geradeweg": Format("geradeweg", [NumbersOn("white-circle")], flags=FULL),
    "hashi": Format("hashi hashikake bridges", [NumbersOn("white-circle")]),
    "hotaru-beam": Format("firefly", [Cells(tokens.YAJILIN, same=_BARE_FIREFLIES)]),
    "icebarn": Format("icebarn", [_ICE, EdgeArrows()]),
    "juosan": Format("juosan", [Regions(), RegionNumbers()]),
    "koburin": Format("koburin", [Cells(tokens.UP_TO_FOUR)], looks="b"),
    "masyu": Format("mashu masyu pearl", [Cells(tokens.CIRCLES)], flags=FULL),
    "maxi-loop": Format("maxi", [Regions(walls=True), RegionNumbers()]),
    "midloop": Format("midloop", [Dots(tokens.DOTS)], flags=FULL),
    "mintonette": Format("mintonette", [NumbersOn("white-circle")]),
    "moon-or-sun": Format("moonsun", [Regions(), Cells(packed({1: Mark("sun"), 2: Mark("moon")}, base=3, slots=3))]),
    "myopia": Format("myopia", [Cells(tokens.MYOPIA)], flags=FULL),
    "numberlink": Format("numlin numberlink arukone/e", [Labels(NUMBERS)]),
    "numberlink+full-loop": Format("arukone", [Labels(NUMBERS)]),
    "nuriloop": Format("nuriloop", [Cells(NUMBERS)]),
    "persistence-of-memory": Format("pmemory", [Memories()]),
    "rail-pool": Format("railpool", [DigitLists(), RegionsWithHoles()]),
    "rassi-silai": Format("rassi", [RegionsWithHoles(walls=True)]),
    "simple-loop": Format("simpleloop", [IfAny(Cells(tokens.BLOCKS))]),
    "slant": Format("gokigen", [CornerNumbers()]),
    "slash-pack": Format("slashpack", [Labels(NUMBERS)]),
    "slitherlink": Format("slither slitherlink", [Cells(tokens.UP_TO_FOUR)], flags=FULL),
    "slitherlink+sheep-and-wolves": Format("swslither", [Cells(_PASTURE, same=_LETTERED_ANIMALS)], flags=FULL),
    "tapa-like-loop": Format("tapaloop", [Cells(Codec(_passes, UNTOLD, gaps("g")))], flags=FULL),
    "yajilin": Format("yajilin yajirin", [Cells(tokens.YAJILIN, same={UNKNOWN: BLOCK})], looks="b"),
}
