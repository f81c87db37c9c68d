"""How far printed sentences bear out the rules that one genre adds to another."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from solvers.parts.registry import Genre
from solvers.wording.account import sentence_terms
from solvers.wording.fact import Fact
from solvers.wording.knowledge import EVERYDAY, Context, Knowledge, knowledge_of
from solvers.wording.lexicon import TELLING, is_filler, stem
from solvers.wording.sentences import sentences_of

Gist = frozenset[str]  # the words of a sentence that bear any meaning
_MARKS = frozenset({"LINE", "CIRCLE", "DOT", "ARROW", "OUTSIDE", "line"})


class Fit(NamedTuple):
    """Shares from 0 to 1."""

    echo: float  # of the claims of the added rule that is borne out least
    likeness: float  # of the words of the two sentences that are most alike


class _Added(NamedTuple):
    """One rule that only the wider genre has."""

    key_terms: frozenset[str]  # of its own sentence; the printed rules must use some, however they put it
    gists: list[Gist]
    claims: list[set[Fact]]  # of each way of saying it, those that are new


def gist(terms: Iterable[str]) -> Gist:
    return frozenset(stem(term) for term in terms if not is_filler(term))


def likeness(first: Gist, second: Gist) -> float:
    return 2 * len(first & second) / (len(first) + len(second) or 1)


def share_among(printed: Gist, wordings: Iterable[Gist]) -> float:
    words = {word for word in printed if not word[0].isdigit()}
    return len(words.intersection(frozenset().union(*wordings))) / (len(words) or 1)


@cache
def own_gists(genre: Genre) -> list[Gist]:
    knowledge = knowledge_of(genre)
    return [gist(knowledge.terms(sentence)) for sentence in knowledge.sentences]


def fit_of(base: Genre | None, wider: Genre, printed: Iterable[str], context: Context) -> Fit | None:
    """None if it adds no sentence."""
    knowledge = knowledge_of(wider)
    terms = [sentence_terms(knowledge, sentence, context) for sentence in printed]
    claimed = {(claim.kind, claim.terms) for each in terms for claim in knowledge.claims(each)}
    used = {term for each in terms for term in each}

    def alike(rule: _Added) -> float:
        return max((likeness(own, gist(each)) for own in rule.gists for each in terms), default=0.0)

    def echo(rule: _Added) -> float:
        shares = [sum(claim[:2] in claimed for claim in own) / len(own) for own in rule.claims if own]
        keyed = len(rule.key_terms & used) / len(rule.key_terms) if rule.key_terms else 1.0
        if (marks := rule.key_terms & _MARKS) and marks.isdisjoint(used):
            return 0.0
        return min(keyed, max(shares, default=alike(rule)))

    added = _added(base, wider)
    return Fit(min(map(echo, added)), max(map(alike, added))) if added else None


@cache
def _added(base: Genre | None, wider: Genre) -> list[_Added]:
    knowledge = knowledge_of(wider)
    old = knowledge_of(base) if base else None
    added = []
    for statement in wider.statements:
        if not base or statement.sentence not in base.sentences:
            texts = [
                list(map(knowledge.terms, sentences_of(text))) for text in (statement.sentence, *statement.wording)
            ]
            named = {term for terms in texts[0] for term in terms if term in TELLING - EVERYDAY | _MARKS}
            key_terms = frozenset(named.difference(*own_gists(base)) if base else named)
            claims = [_new_claims(text, knowledge, old) for text in texts]
            added.append(_Added(key_terms, [gist(terms) for text in texts for terms in text], claims))
    return added


def _new_claims(text: list[list[str]], knowledge: Knowledge, old: Knowledge | None) -> set[Fact]:
    claims = {claim for terms in text for claim in knowledge.claims(terms)}
    return {claim for claim in claims if not (old and old.accounts_for(claim, Context()))}
