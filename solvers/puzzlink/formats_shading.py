"""The URLs of the shading, piece and object genres."""

from solvers.puzzles.puzzle import MAX_SIDE
from solvers.puzzlink import tokens
from solvers.puzzlink.banks import Count, Fleet, Shapes
from solvers.puzzlink.between import CornerNumbers
from solvers.puzzlink.codec import Codec, gaps, hex_token
from solvers.puzzlink.parts import TOP_AND_LEFT, Cells, CellsAndHoles, Dots, Format, IfAny, NumbersOn, Outside
from solvers.puzzlink.parts_shading import GroupSize, Plates, PoleCounts, RunLists, Slash, StarAndArrows
from solvers.puzzlink.regions import RegionNumbers, Regions, RegionsWithHoles
from solvers.puzzlink.tokens import BLOCK, NUMBERS, UNKNOWN, UNTOLD, Mark, Table, numerals, pointing

_LARGEST_AREA = 2000  # twice this fits three hexadecimal digits


def _light_and_shadow() -> Table:
    """Twice the number, and one more if the cell is dark. 0 stands for `?`."""
    return {
        hex_token(2 * size + dark): (Mark("grey" if dark else None, (str(size or "?"),)),)
        for size in range(_LARGEST_AREA)
        for dark in (0, 1)
    }


_RUNS = numerals(range(1, MAX_SIDE + 1))

FORMATS = {
    "akari": Format("akari lightup bijutsukan", [NumbersOn("block", tokens.UP_TO_FOUR)]),
    "aqre": Format("aqre", [Regions(), RegionNumbers()]),
    "aquapelago": Format("aquapelago", [NumbersOn("grey")]),
    "aquarium": Format("aquarium", [Regions(walls=True), Slash(), Outside(TOP_AND_LEFT)], flags={"r": "one-level"}),
    "battleships": Format("battleship", [Outside(TOP_AND_LEFT), Cells(tokens.SHIPS), Fleet()]),
    "bosnian-road": Format("bosnianroad", [NumbersOn("block", Codec(numerals(range(10)), UNTOLD, gaps("a")))]),
    "canal-view": Format("canal", [NumbersOn("white-diamond")]),
    "cave": Format("cave bag corral correl", [Cells(NUMBERS)]),
    "chained-block": Format("chainedb", [Cells(NUMBERS)]),
    "chocolate-banana": Format("cbanana", [Cells(NUMBERS)]),
    "chocona": Format("chocona", [Regions(), RegionNumbers()]),
    "context": Format("context", [Cells(NUMBERS)]),
    "coral": Format("coral", [Outside(TOP_AND_LEFT, Codec(_RUNS, gaps("g")), stacked=True)]),
    "crazy-pavement": Format(
        "tilepaint",
        # The site may also put clues into cells, which this genre has not.
        [
            Regions(),
            Cells(Codec(gaps("g"))),
            Outside(TOP_AND_LEFT, Codec(numerals(range(MAX_SIDE + 1)), {".": (None,)})),
        ],
    ),
    "creek": Format("creek", [CornerNumbers()]),
    "cross-the-streams": Format(
        "cts",
        [Outside(TOP_AND_LEFT, Codec(_RUNS, UNTOLD, {"0": (Mark(values=("*",)),)}, gaps("g")), stacked=True)],
    ),
    "dominion": Format("dominion", [Cells(Codec(tokens.LETTER_CODES, UNTOLD, gaps("g")))]),
    "four-winds": Format("walllogic", [Cells(NUMBERS)]),
    "guide-arrow": Format("guidearrow", [StarAndArrows()]),
    "heyawake": Format("heyawake heyawacky", [Regions(walls=True), RegionNumbers()]),
    "hitori": Format("hitori", [Cells(tokens.HITORI)]),
    "inverse-litso": Format("invlitso", [Regions(walls=True)]),
    "isowatari": Format("isowatari", [GroupSize(), CellsAndHoles(tokens.CIRCLES)]),
    "kuromasu": Format("kurodoko", [NumbersOn("white-circle")]),
    "kurotto": Format("kurotto", [NumbersOn("white-circle")]),
    "light-and-shadow": Format("lightshadow", [Cells(Codec(_light_and_shadow, gaps("g")))]),
    "lits": Format("lits", [Regions(walls=True)], looks="c"),
    "magnets": Format("magnets", [PoleCounts(), Plates()], flags={"a": "anti"}),
    "minesweeper": Format("mines", [Cells(NUMBERS, same={BLOCK: UNKNOWN})]),
    "mochikoro": Format("mochikoro", [Cells(NUMBERS)]),
    "mochinyoro": Format("mochinyoro", [Cells(NUMBERS)]),
    "nonogram": Format("nonogram", [RunLists(TOP_AND_LEFT, Codec(_RUNS, gaps("g")), stacked=True)]),
    "norinori": Format("norinori", [Regions()]),
    "nurikabe": Format("nurikabe", [Cells(NUMBERS)]),
    "nurimisaki": Format("nurimisaki", [NumbersOn("white-circle")]),
    "oasis": Format("oasis", [NumbersOn("white-circle")]),
    "pentomino-areas": Format("regional-poly", [RegionsWithHoles(), Shapes()]),
    "pentomino-blokus": Format("pentatouch", [Dots(tokens.CORNER_DOTS, corners_only=True), Shapes()]),
    "pentopia": Format("pentopia", [IfAny(Cells(tokens.MYOPIA)), Shapes()], flags={"t": "transparent"}),
    "shakashaka": Format("shakashaka", [NumbersOn("block", tokens.UP_TO_FOUR)]),
    "shimaguni": Format("shimaguni", [Regions(), RegionNumbers()]),
    "snake": Format(
        "snake", [Cells(tokens.SNAKE_CIRCLES), Outside(TOP_AND_LEFT)], implied={"white-circle": "body-circles"}
    ),
    "star-battle": Format("starbattle", [Count("stars"), Regions()]),
    "statue-park": Format("statuepark", [IfAny(Cells(tokens.CIRCLES)), Shapes()]),
    "stostone": Format("stostone", [Regions(), RegionNumbers()]),
    "tapa": Format("tapa", [Cells(tokens.TAPA)]),
    "tasquare": Format("tasquare", [NumbersOn("white-square")]),
    "tents": Format("tents", [Outside(TOP_AND_LEFT), Cells(tokens.TREES)]),
    "tetrochain": Format("tetrochain", [Cells(tokens.YAJILIN, same={UNKNOWN: BLOCK})]),
    "tren": Format("tren", [Cells(NUMBERS)]),
    "wittgenstein-briquet": Format("wittgen", [Cells(tokens.UP_TO_FOUR)]),
    "yajisan-kazusan": Format("yajikazu", [Cells(Codec(pointing, {"0.": (UNKNOWN,)}, gaps("a")))]),
    "yin-yang": Format("yinyang", [Cells(tokens.CIRCLES)]),
}
