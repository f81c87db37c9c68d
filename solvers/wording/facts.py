"""What a clause claims, in a form that can be looked up among the claims of the rules in force."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from solvers.wording.clause import Clause, Mood
from solvers.wording.exceptions import exceptions
from solvers.wording.fact import CONTACTS, Fact, fact
from solvers.wording.lexicon import TELLING, THINGS, is_filler
from solvers.wording.patterns import search
from solvers.wording.quantities import quantities
from solvers.wording.requirements import requirements
from solvers.wording.rulings import rulings

_EACH_OF_A_VALUE = r"^EVERY (?:ALL )?(?:the )?(?:\ds?|zeroe?s) IS \w+$"  # "all 3s are given"
# Words that a story uses in their everyday sense.
_ALSO_FIGURATIVE = {"FIRST", "LAST", "NTH", "TRIANGLE", "DOUBLE", "MISSING", "TURN", "SEE", "COMPARE", "HUE", "MOVE"}
_ALSO_FIGURATIVE |= {
    "HOLE",
    "DISTANCE",
    "DIMENSION",
    "SNAKE",
    "INSIDE",
    "LIAR",
    "OPPOSITE",
    "INCREASE",
    "SQUARE",
    "SUM",
}


def facts_of(clause: Clause) -> Iterator[Fact]:
    clause = _completed(clause)
    idle = _ALSO_FIGURATIVE if clause.is_figurative else set()
    yield from (fact("mentions", term) for term in clause.terms if term in TELLING and term not in idle)
    yield from quantities(clause)
    if clause.mood is Mood.SUPPOSES:
        yield from [fact("reaches a corner")] * (clause.has("ROW") and clause.has("CORNER"))
        return
    yield from exceptions(clause)
    yield from _of_whole_lines(clause)
    yield from _all_marked(clause)
    if definitions := [*_own_cell(clause), *_likeness(clause)]:
        yield from definitions
        if clause.mood is not Mood.STATES:
            return
    if _counts_the_rest(clause) or _counts_what_is_not(clause):
        yield fact("counts", "NOT")
    elif clause.mood is Mood.STATES:
        yield from requirements(clause)
        yield from _differing(clause)
        if clause.has("REPEAT") and clause.has("EVERY") and clause.is_plain:
            yield fact("allows", "REPEAT")
    elif clause.mood is Mood.WAIVES:
        yield from (each._replace(kind=f"waives {each.kind}") for each in requirements(clause))
    else:
        yield from list(rulings(clause)) or _bare_ban(clause)


def _bare_ban(clause: Clause) -> list[Fact]:
    """A whole sentence that forbids something in plain words is a rule, though we cannot tell which.

    It may go without saying that some kind of cell stays free, or that pieces keep off each other.
    """
    if clause.mood is not Mood.FORBIDS or not clause.is_plain or not clause.is_alone or clause.terms[0] == "they":
        return []
    if clause.terms[0] == "HOLD" or any(quantities(clause)):
        return []  # an instruction with an aside, or a number that is checked as such
    named = [term for term in clause.terms if not is_filler(term) and term not in ("NOT", "NO", "MAY", "BANNED")]
    is_of_a_cell = "CELL" in named and len(named) > 1 and not any(map(str.isdecimal, named))
    if is_of_a_cell and not clause.reads("CORNER of") and not clause.reads("HIDE another"):
        return []
    is_harmless = (
        clause.has("other", "TOUCH", "EXCLUDE", "CONNECT", "COUNT", "UNCLUED", "BELOW") or named.count("PIECE") > 1
    )
    return [] if is_harmless or not named else [fact("bans", *named)]


def _counts_the_rest(clause: Clause) -> bool:
    """As "tells how many cells are not used"."""
    terms = clause.terms
    order = [
        term
        for before, term in pairwise(["", *terms])
        if term in ("COUNT", "SUM", "NOT", "UNLESS", "MAY", "MUST") or (term == "NO" and before == "IS")
    ]
    is_a_clue = clause.has("TELLS") or terms[0] == "COUNT" or not {"NUMBER", "OUTSIDE"}.isdisjoint(terms[:2])
    is_a_clue = is_a_clue and terms[-1] not in ("TELLS", "given", "shown")  # "the number of mines is not given"
    return is_a_clue and order[:-1] in (["COUNT"], ["SUM"], ["COUNT"] * 2) and order[-1] in ("NOT", "NO", "UNLESS")


def _counts_what_is_not(clause: Clause) -> bool:
    """The second clause of "the number of edges that the loop does not use"."""
    before = clause.before
    if (
        before is None
        or not before.has("COUNT")
        or before.terms[-1] not in ("CELL", "SIDE", "NUMBER", "PIECE", "ARROW")
    ):
        return False
    return clause.mood is Mood.FORBIDS and (
        clause.terms[-2:] == ["NOT", "VISIT"] or clause.reads("NOT IS SEE") or clause.reads("NOT point")
    )


def _completed(clause: Clause) -> Clause:
    """In "may touch at a corner, but not along a side", the second clause is about touching too."""
    before = clause.before
    if _follows_a_ban_on_touching(clause) and clause.has("CORNER") and THINGS.isdisjoint(clause.terms):
        # "(diagonally is fine)", or "and corners count too"
        mood = Mood.FORBIDS if clause.mood is Mood.STATES and clause.has("SIDE") else clause.mood
        if mood is not Mood.STATES and not clause.has("CONNECT", "EXCLUDE"):
            return replace(clause, terms=["TOUCH", *clause.terms, *_carried(before)], mood=mood)
    if not before or not before.has("TOUCH") or clause.has("TOUCH", "CONNECT", "VISIT", "SEE"):
        return clause
    is_consequence = before.mood is Mood.SUPPOSES or clause.terms[0] == "they"
    if is_consequence and clause.has("SAME", "DIFFERENT") and not clause.has("ROW"):
        return replace(clause, terms=["TOUCH", *CONTACTS.intersection(before.terms), *clause.terms])
    if clause.has(*CONTACTS) and {before.mood, clause.mood} <= {Mood.ALLOWS, Mood.FORBIDS}:
        return replace(clause, terms=["TOUCH", *clause.terms, *_carried(before)])
    return clause


def _follows_a_ban_on_touching(clause: Clause) -> bool:
    before = clause.before
    return bool(
        before and ((before.mood is Mood.FORBIDS and before.has("TOUCH")) or _follows_a_ban_on_touching(before))
    )


def _carried(before: Clause | None) -> list[str]:
    """What it is that touches, where that is more than a noun."""
    if before is None:
        return []
    return [term for pair in before.compared() for term in pair] + list({"ITSELF"}.intersection(before.terms))


def _differing(clause: Clause) -> Iterator[Fact]:
    """To require different sizes is to forbid equal ones."""
    touching = ["TOUCH", *CONTACTS.intersection(clause.terms)] if clause.has("TOUCH") else []
    for way, attribute in clause.compared():
        if way == "SAME" and attribute not in ("ROW", "NUMBER") and "as" not in clause.terms:
            yield fact("equal", attribute, *(touching[:1] if clause.has("MUST") else ()))
        elif way == "DIFFERENT" and attribute == "NUMBER" and not touching:
            yield fact("forbids", "REPEAT")
        elif way == "DIFFERENT" and not clause.has("ROTATE", "REFLECT", "TELLS"):
            yield fact("forbids", f"SAME {attribute}", *touching)


def _of_whole_lines(clause: Clause) -> Iterator[Fact]:
    """Whether rows may be alike, and what one without a clue holds."""
    named = [term for term in clause.terms if term in THINGS or term in ("ROW", "UNCLUED", "SAME", "DIFFERENT")]
    if named[:1] != ["ROW"]:
        return
    if "UNCLUED" in named:
        is_blank = clause.mood is Mood.FORBIDS or (clause.mood is Mood.STATES and clause.has("EMPTY", "UNSHADED"))
        yield fact("unclued line", "BLANK" if is_blank else "FREE")
    elif set(named) == {"ROW", "SAME" if clause.mood is Mood.FORBIDS else "DIFFERENT"} and clause.has("IS"):
        yield from [fact("lines differ")] * (
            clause.has("EVERY", "NO") and not clause.has("HOLD", "COUNT", "TELLS", "in")
        )


def _all_marked(clause: Clause) -> Iterator[Fact]:
    """ "All dots are given" says what "all possible dots" does."""
    if clause.terms[-1] not in ("TELLS", "given", "marked", "shown"):
        return
    if clause.has("DOT", "CIRCLE") and clause.mood is Mood.WAIVES:
        yield fact("mentions", "SOME_MARKED")
    elif clause.mood is Mood.STATES and (
        (clause.has("DOT", "CIRCLE") and clause.reads("EVERY ALL")) or search(_EACH_OF_A_VALUE, " ".join(clause.terms))
    ):
        yield fact("mentions", "ALL_MARKED")


def _own_cell(clause: Clause) -> Iterator[Fact]:
    """Whether a clue counts the cell that it stands in."""
    named = clause.has("OWN") or any(
        term in ("INCLUDE", "EXCLUDE") and "ITSELF" in clause.terms[at : at + 3] for at, term in enumerate(clause.terms)
    )
    if named and clause.has("INCLUDE", "EXCLUDE", "COUNT", "HOLD"):
        left_out = clause.has("EXCLUDE") or clause.mood is Mood.FORBIDS
        yield fact("own cell", "EXCLUDE" if left_out else "INCLUDE")


def _likeness(clause: Clause) -> Iterator[Fact]:
    """Whether a turned or mirrored shape counts as the same."""
    if clause.has("SAME", "DIFFERENT") and not clause.has("TOUCH"):
        denied = clause.mood is Mood.FORBIDS and not clause.has(
            "INCLUDE"
        )  # not in "none alike, counting turns as such"
        same = clause.has("SAME") != (denied or clause.has("EXCLUDE"))
        ways = [way for way in ("ROTATE", "REFLECT") if clause.has(way)]
        yield from (fact(f"likeness {way}", "SAME" if same else "DIFFERENT") for way in ways)
