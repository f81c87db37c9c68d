"""Demands that are made in everyday words alone, and so are known only by their turn of phrase."""

from collections.abc import Iterator

from solvers.wording.clause import Clause
from solvers.wording.fact import COLOURS, Fact, fact

# Any description may use these, but a bare demand for one is a rule.
_EVERYDAY_PLACES = frozenset({"STRAIGHT", "END", "MIDDLE", "CONSECUTIVE"})
_CLUE_CELLS = (["CELL", "with", "NUMBER"], ["NUMBER", "CELL", "IS"])


def particulars(clause: Clause) -> Iterator[Fact]:
    if clause.reads("SEE by EXACT 1"):
        yield fact("seen once")
    if any(clause.reads(f"VISIT EXACT 1 {colour}") for colour in COLOURS):
        yield fact("uses one")
    if clause.reads("LINE CROSS ITSELF") and not clause.before:
        yield fact("allows", "CROSS")
    if clause.is_alone and clause.terms[-2:] == ["IS", "UNSHADED"] and clause.terms[:3] in _CLUE_CELLS:
        yield fact("forbids on clues", "SHADED")
    if clause.reads("EVERY ROW") and clause.reads("1 EMPTY CELL"):
        yield fact("leaves empty")
    if clause.has("COUNT", "SUM") and not {"NUMBER", "OUTSIDE"}.isdisjoint(clause.terms[:3]):
        yield from (fact("clue reaches by", term) for term in ("SEE", "TOUCH") if clause.has(term))
    if clause.has("SUM") and "outside" in clause.terms[clause.terms.index("SUM") :] and clause.has(*COLOURS):
        yield fact("counts", "NOT")
    if clause.has("TELLS", "COUNT") and any(map(clause.reads, ("IS left EMPTY", "IS EMPTY by", "PIECE EMPTY CELL"))):
        yield fact("counts", "NOT")
    if clause.reads("SPLIT by EXACT COUNT"):
        yield fact("EXACT n")
    if clause.reads("TURN in EVERY ROW"):
        yield fact("fills each", "ROW", "TURN")
    if clause.has("TURN") and not clause.has("STRAIGHT") and "LINE" in (*clause.terms, clause.topic):
        yield fact("turns")
    if clause.reads("EXACT some of the") and clause.has("CIRCLE", "SUM"):
        yield fact("only some")
    if clause.reads("4 CELL") and clause.has("TOUCH") and clause.has("TELLS", "COUNT"):
        yield fact("four neighbours")
    if clause.terms[-1] == "SQUARE" and clause.terms[0] == "EVERY" and not clause.has("RECTANGLE", "OR", "EVEN"):
        yield fact("all are squares")
    if clause.has("TELLS") and clause.has("LENGTH") and not clause.has("SUM"):
        yield fact("measures lengths")
    is_insisted = clause.terms[0] == "EVERY" or clause.has("MUST") or clause.reads("MIDDLE CELL IS")
    is_insisted = is_insisted and not clause.reads("CONSECUTIVE CELL")
    if is_insisted and clause.is_plain and not clause.before and not clause.has("TELLS", "COUNT", "SUM", "SEE"):
        yield from (fact("insists", term) for term in _EVERYDAY_PLACES.intersection(clause.terms))
