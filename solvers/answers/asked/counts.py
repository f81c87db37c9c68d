"""Counts and positions along a line."""

from solvers.answers.asked.request import CELL_COUNT, COUNT, LENGTH, RUN, Asked, Measure
from solvers.answers.meanings import are_opposite
from solvers.answers.phrases.parts import CELL, THE, Phrase

_POSITION = r"position|(?:column|row) (?:number|letter)|(?:number|letter) of the (?:column|row)|which (?:column|row)"
_OF_MANY_CELLS = ("shaded", "not shaded", "ship", "inside", "outside")  # an island or a ship is no single cell
_OF_AN_AREA = (*_OF_MANY_CELLS, "loop", "not loop", "turn", "straight")


def crossings(asked: Asked) -> list[Measure] | None:
    """How often a loop along the grid lines crosses a row."""
    said = asked.said
    if not (asked.crosses and asked.kinds == ["loop"] and said.has(COUNT)) or said.has(f"{CELL}|{LENGTH}"):
        return None
    across = [axis for axis in ("horizontal", "vertical") if asked.axes() != [axis]]
    said.take("|".join([r"(?:those )?on the (?:frame|border) include|loop|border|run|piece", *across]))
    return [{"spell": "crossings"}]


def changes(asked: Asked) -> list[Measure] | None:
    said = asked.said
    if not (said.has("change") and said.has(COUNT) and (said.has("colour") or len(asked.kinds) == 2)):
        return None
    said.require(not asked.kinds or (len(asked.kinds) == 2 and are_opposite(*asked.kinds)), "change")
    said.require(not asked.kinds or said.has("between|back"), "change")  # else it may be one way only
    said.take("change|colour|between|back|circle|consecutive")
    return [{"spell": "changes", "of": asked.take_kinds(2)[:1] or ["shaded"]}]


def gaps(asked: Asked) -> list[Measure] | None:
    said = asked.said
    parted = said.has(rf"between|{CELL} (?:that )?separate")
    if not (parted and (said.has(CELL_COUNT) or said.has("gap"))):
        return None
    said.require(said.has(rf"(?:between|separate) (?:\w+ ){{0,6}}{asked.a_kind}"), "between")
    said.require(not said.has(f"between {THE}arrow|and {THE}arrow"), "arrow")
    said.take(r"consecutive|between|two|gap|length|size|strictly|(?:the )?first and (?:the )?second")
    if asked.kinds[:1] in (["empty"], ["not shaded"]) and asked.kinds[1:]:
        said.take("empty|unshaded|white")
        del asked.kinds[0]
    return asked.each_kind("gaps") if asked.kinds else None


def positions(asked: Asked) -> list[Measure] | None:
    said = asked.said
    across = {"every-row": "column", "every-column": "row"}.get(asked.scheme.select, "column|row")
    if said.says("symbol") and not asked.kinds:
        said.take("position")
        return [{"spell": "positions", "of": [said.facts["symbol"][0].strip("<>").upper()]}]
    if asked.kinds and across == "row" and not said.has("digit|number(?! of the row)(?<!row number)"):
        said.learn([Phrase("", "highest|top|upper", "first"), Phrase("", "lowest|bottom|lower", "last")])
    placed = said.has("first|second|last") and said.has(across)
    placed |= said.has(rf"enter {THE}(?:{across}) (?:of|in which|where)") and not said.has(f"{COUNT}|{RUN}")
    if not asked.kinds or not (said.has(_POSITION) or placed):
        return None
    if said.has(LENGTH) or said.has(
        rf"number of {CELL}|(?<!column )(?<!row )number of (?!the|first|last)\w+ {CELL} in"
    ):
        return None
    if asked.scheme.select.startswith("every"):
        own = asked.scheme.select.removeprefix("every-")
        said.require(not said.has(rf"{own} (?:number|letter)"), own)
    said.require(not asked.scheme.backwards, "right bottom")
    if "number" not in asked.kinds:
        said.take(r"position|piece|run|two|increasing")
    return asked.each_kind("positions", letters=said.take("letter"))


def count(asked: Asked) -> list[Measure] | None:
    if not asked.kinds or not asked.said.has(COUNT):
        return None
    said = asked.said
    # Where only some cells have a clue, the numbers in an area are not its cells.
    of_clues = said.has(r"number of (?:\w+ )?(?:digit|number)|(?:with|contain) a (?:digit|number)")
    said.require(
        not (of_clues and asked.glossary.has_scattered_clues and asked.kinds[0] in _OF_AN_AREA), "digit number"
    )
    of_cells = said.has(f"{CELL}|circle|piece|part|digit|number(?! of)|one")
    if set(asked.kinds) <= {"odd", "even"} or not said.has("digit"):
        said.take("piece" if said.has("circle") else "piece|fill")
    if asked.kinds[0] in _OF_MANY_CELLS and not of_cells and not said.says("times"):
        kinds = asked.take_kinds()
        spells = ["region-areas"] if said.has("distinct") else ["runs", "region-areas"]
        return [{"spell": spell, "of": kinds, "take": "count"} for spell in spells]
    said.require(of_cells or asked.kinds[0] not in (*_OF_MANY_CELLS, "loop"), "time loop")
    return asked.each_kind("count")
