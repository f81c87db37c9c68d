"""Heteromino: a division into triominoes in which equal shapes, turned the same way, never share an edge."""

from solvers.answers.scheme import Scheme
from solvers.kit import Marks, Model, Play, clue_rule, genre
from solvers.puzzles.coordinates import Edge
from solvers.rules.bundles import DIVIDE
from solvers.rules.shapes import TRIOMINOES, normal
from solvers.rules.tiling import Tiling, not_across, parts_pieces, placements, same_kinds_apart

_APART = "Two triominoes of the same shape and orientation never share an edge."
_ALSO = (
    "Identical ones may touch diagonally. Rotations and reflections count as different shapes.",
    "Triominoes that share an edge may not have the same shape together with the same orientation.",
)


@clue_rule("Each {clue} joins two cells of one piece.")
def joins_cells(model: Model, pair: Edge, _: object, tiling: Tiling) -> None:
    model.require(tiling.together(*pair))


@genre(
    "Heteromino",
    also=["Heterominoes"],
    marks=Marks(symbols=("block",), borders=True, links=True),
    key=Scheme(select="cells"),
    nouns={"regions": ("triomino", "tromino")},
)
def heteromino(p: Play) -> None:
    tiles = not_across(placements(p.model, TRIOMINOES, p.board.cells), p.certain(p.given.borders))
    p.rule(DIVIDE.saying("Divide the white cells into triominoes, which are regions of three cells."))
    tiling = p.tiling(tile._replace(kind=normal(tile.cells)) for tile in tiles)
    p.rule(same_kinds_apart(tiling, p.board.edges)._replace(sentence=_APART, wording=_ALSO))
    p.each(p.given.borders, parts_pieces(tiling))
    p.each(p.given.links, joins_cells(tiling))
