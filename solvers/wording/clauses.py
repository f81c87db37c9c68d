"""Cuts a sentence into clauses, and finds whether each requires, forbids or allows what it speaks of."""

from collections.abc import Container
from itertools import takewhile

from solvers.wording.clause import Clause, Mood
from solvers.wording.fact import CONTACTS
from solvers.wording.lexicon import THINGS, is_foreign, stem

_HARD_BREAKS = {";", ":", ".", "(", ")", "BREAK", "IF", "PROVIDED"}
_SOFT_BREAKS = {",", "AND", "OR", "THAT"}
_NEGATIONS = {"NOT", "NO", "BANNED"}
_VERBS = {"IS", "HOLD", "MUST", "MAY", "NOT", "NEED_NOT", "BANNED", "TELLS", "VISIT", "TOUCH", "SEE", "SPLIT"}
_VERBS |= {"REPEAT", "CROSS", "BRANCH", "OVERLAP", "TURN", "COUNT", "CONNECT", "SUM", "HIDE"}
_FINITE = {"IS", "HOLD", "MUST", "MAY", "NOT", "NEED_NOT", "BANNED", "TELLS", "COUNT"}
_LACKED = {"NUMBER", "CIRCLE", "ARROW", "DOT"}
_STORY_WORDS = 2  # a clause with as many words that no rule is told in is figurative
_ARTICLES = {"a", "an", "the", "EVERY", "TELLS", "given"}


def clauses_of(terms: list[str], familiar: Container[str]) -> list[Clause]:
    """`familiar` has the stems that the rules in force are told in."""
    terms = _without_illustrations(_lacking(_contacts_together(terms)))
    clauses: list[Clause] = []
    topic = None
    strange = {term for term in filter(is_foreign, terms) if stem(term) not in familiar}
    pieces = _pieces([term for term in terms if term[0] != "!"])
    for index, (opener, piece) in enumerate(pieces):
        clause = Clause(piece, _mood(opener, piece), topic, clauses[-1] if clauses else None)
        if opener == "with" and clauses and clauses[-1].mood is Mood.SUPPOSES:
            clause.mood = Mood.SUPPOSES
        clause.is_conditional = any(following == "PROVIDED" for following, _ in pieces[index + 1 : index + 2])
        clause.is_alone = len(pieces) == 1
        clause.is_plain = strange.isdisjoint(piece)
        clause.is_figurative = len(strange.intersection(piece)) + (len(strange) > _STORY_WORDS) >= _STORY_WORDS
        if clauses and clause.mood is Mood.STATES and _continues_list(pieces[index:]):
            clause.mood = clauses[-1].mood if clauses[-1].mood is not Mood.SUPPOSES else clause.mood
        clauses.append(clause)
        topic = _topic(opener, piece) or topic
    clauses += [Clause([term[1:]], Mood.FORBIDS) for term in terms if term[0] == "!"]
    return [clause for clause in clauses if not clause.has("REMARK")]


def _contacts_together(terms: list[str]) -> list[str]:
    """The "or" of "horizontally or vertically" parts no clause."""
    kept: list[str] = []
    for term in terms:
        if term in CONTACTS:
            joins = len(list(takewhile((",", "AND", "OR", "by", "at", "a").__contains__, reversed(kept))))
            if not CONTACTS.isdisjoint(kept[-joins - 1 :][:1]):
                del kept[len(kept) - joins :]
        kept.append(term)
    return kept


def _lacking(terms: list[str]) -> list[str]:
    """In "a cell without a number" nothing is forbidden."""
    if "NO" not in terms:
        return terms
    kept: list[str] = []
    for term in terms:
        kept.append(term)
        start = len(kept) - 2
        while start > 0 and kept[start] in _ARTICLES:
            start -= 1
        if (
            term in _LACKED
            and start > 0
            and kept[start] == "NO"
            and kept[start - 1] in {*THINGS, "with", "ROW", "OUTLINED", "lines"}
        ):
            kept[start:] = ["UNCLUED"]
        elif term == "PIECE" and start > 0 and kept[start - 1 : start + 1] == ["CELL", "NO"]:
            kept[start - 1 :] = ["EMPTY", "CELL"]
    return kept


def _without_illustrations(terms: list[str]) -> list[str]:
    if "AND_SO_ON" in terms:  # its numbers are instances
        terms = [term for term in terms if not term[0].isdigit() or "x" in term]
    if "ILLUSTRATION" not in terms:
        return terms
    start = terms.index("ILLUSTRATION")
    bracketed = terms[:start].count("(") > terms[:start].count(")") and ")" in terms[start:]
    return terms[:start] + (_without_illustrations(terms[terms.index(")", start) :]) if bracketed else [])


def _pieces(terms: list[str]) -> list[tuple[str, list[str]]]:
    """Each with the term that opens it. Words with no verb stay with their neighbours, as in a list of nouns."""
    runs: list[tuple[str, list[str]]] = [(".", [])]
    for term in _brackets_last(terms):
        opener, run = runs[-1]
        if term in _HARD_BREAKS or term in _SOFT_BREAKS:
            if run:
                runs.append((term, []))
            elif opener in _SOFT_BREAKS or term == "IF":
                runs[-1] = (term, run)
        elif (
            term == "NO"
            and run[:1] not in (["some"], ["1"], ["EXACT"])
            and not (run[-1:] == ["IS"] and "COUNT" in run)
            and not _VERBS.isdisjoint(run)
            and not THINGS.isdisjoint(run)
            and {"NOT", "MAY"}.isdisjoint(run)
        ):
            runs.append(("with", [term]))
        else:
            run.append(term)
    pieces: list[tuple[str, list[str]]] = []
    for opener, run in filter(lambda each: each[1], runs):
        if pieces and _belongs_to(pieces[-1], opener, run):
            pieces[-1][1].extend([opener, *run])
        else:
            pieces.append((opener, run))
    return pieces


def _brackets_last(terms: list[str]) -> list[str]:
    """A bracket within a clause must not part the subject from its verb. A very short one is left in place."""
    if "(" not in terms or ")" not in terms[terms.index("(") :]:
        return terms
    start = terms.index("(")
    end = terms.index(")", start)
    inside, rest = terms[start + 1 : end], _brackets_last(terms[end + 1 :])
    if _FINITE.isdisjoint(inside) and {"REMARK", "CONNECT", "IF"}.isdisjoint(inside):
        return [*terms[:start], *inside, *rest]
    return [*terms[:start], *rest, ";", *inside]


def _belongs_to(piece: tuple[str, list[str]], opener: str, run: list[str]) -> bool:
    earlier_opener, earlier = piece
    if opener not in _SOFT_BREAKS:
        return False
    if opener == "THAT" and not _NEGATIONS.isdisjoint(earlier) and earlier[-1] == "CELL":
        return True  # "may not be in cells that touch"
    if run[0] == "EVEN" and _FINITE.isdisjoint(run):
        return True
    if _VERBS.isdisjoint(run) and ("NO" not in run or "MAY" in earlier):
        return True
    if earlier_opener in ("IF", "with") or run[0] == "NO":
        return False
    if opener == "AND" and any(map(is_foreign, earlier)) and not THINGS.isdisjoint(run[:3]):
        return False
    # "Two cells that share an edge never ..." has had no verb of its own yet.
    return _VERBS.isdisjoint(earlier)


def _mood(opener: str, terms: list[str]) -> Mood:
    if opener == "IF" or _only_describes(terms):
        return Mood.SUPPOSES
    if "NEED_NOT" in terms:
        return Mood.WAIVES
    negations = [at for at, term in enumerate(terms) if term in _NEGATIONS]
    if negations:
        # "May hold no number" and "it is possible for it to never appear" allow, where "may not" forbids.
        at = negations[0]
        is_free = "MAY" in terms[:at] and "there" not in terms and (terms[at] == "NO" or terms[at - 1] == "to")
        is_free = is_free and terms[at - 1 : at + 1] != ["MAY", "NO"]  # "may neither cross nor touch"
        return Mood.ALLOWS if is_free else Mood.FORBIDS
    return Mood.ALLOWS if "MAY" in terms else Mood.STATES


def _only_describes(terms: list[str]) -> bool:
    """As "a cell that does not hold a ship is sea", where the negation picks out the cell."""
    start = terms.index("THAT") if "THAT" in terms else len(terms)
    if "NOT" not in terms[start:] or not _VERBS.isdisjoint(terms[:start]):
        return False
    after = terms[terms.index("NOT", start) + 2 :]
    return not {"IS", "1"}.isdisjoint(after) and "MAY" not in after


def _continues_list(pieces: list[tuple[str, list[str]]]) -> bool:
    """In "may not cross, touch or overlap itself", the later verbs take the mood of the first."""
    for opener, terms in pieces:
        if opener not in (",", "OR") or not _FINITE.isdisjoint(terms[:1]) or terms[0] in THINGS:
            return False
        if opener == "OR" or "OR" in terms[:2]:
            return True
    return False


def _topic(opener: str, terms: list[str]) -> str | None:
    """What a following "and never ..." or "that ..." speaks of."""
    things = [term for term in terms if term in THINGS and term != "CELL"]
    things = things[1:] if things[:1] == ["EMPTY"] and "HOLD" in terms[: terms.index("EMPTY")] else things
    has_subject = opener not in ("THAT", "AND", ",", "with") or terms[0] not in _VERBS
    return things[0] if things and has_subject else None
