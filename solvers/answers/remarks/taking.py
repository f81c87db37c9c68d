"""Taking the remarks out of a paragraph, clause by clause."""

import re
from collections.abc import Collection

from solvers.answers.phrases.parts import CELL
from solvers.answers.remarks.cells import CELLS
from solvers.answers.remarks.lengths import LENGTHS
from solvers.answers.remarks.places import PLACES
from solvers.answers.remarks.spelling import SPELLING
from solvers.answers.unread import Unread, find_words

REMARKS = SPELLING + LENGTHS + PLACES + CELLS

# A clause that says what to read is never a mere remark.
_SELECTS = (
    rf"(?:each|all|all the|per|both) (?:row|column|line|arrow)|marked (?:row|column|line|{CELL})|dot|diagonal"
    r"|(?:row|column) by (?:row|column)"
)
_CONDITION = re.compile(r"(?:and |but |or )?(?:if|for|where|should|in case)\b")


def take_remarks(said: Unread, kinds: Collection[str]) -> None:
    """Takes the remarks out, and with them the commas that parted the clauses."""
    for index, sentence in enumerate(said.sentences):
        clauses = [clause.strip() for clause in sentence.split(",") if clause.strip()]
        kept = []
        while clauses:
            for length in (2, 1) if _CONDITION.match(clauses[0]) else (1,):
                if (left := _take(" ".join(clauses[:length]), kinds, said)) is not None:
                    clauses[:length] = []
                    kept.append(left)
                    break
            else:
                kept.append(clauses.pop(0))
        said.sentences[index] = " ".join(" ".join(kept).split())


def _take(clause: str, kinds: Collection[str], said: Unread) -> str | None:
    """Notes the clause's fact, and gives what stands in its place. None if it is no remark."""
    if find_words(_SELECTS, clause):
        return None
    for remark in REMARKS:
        if (about := remark.about(clause, kinds)) is not None:
            said.facts.setdefault(remark.fact, []).append(about)
            return remark.leaves
    return None
