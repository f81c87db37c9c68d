"""A title only proposes. This finds the modifiers and switches that the printed sentences call for."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from typing import NamedTuple

from solvers.parts.registry import Genre, UnknownGenreError, find_genre, modifier_names
from solvers.wording.account import LeftOvers, left_overs, sentence_terms
from solvers.wording.additions import added_left_overs
from solvers.wording.fact import fact
from solvers.wording.knowledge import Context, knowledge_of, own_sentences
from solvers.wording.lexicon import words_of
from solvers.wording.likeness import Gist, fit_of, gist, likeness, own_gists, share_among
from solvers.wording.references import references
from solvers.wording.sentences import sentences_of

_MOST_ADDED = 3
_ECHO = 0.5  # the share of what each rule of a modifier claims that the printed rules must claim too
_SAME_RULE = 0.5  # the likeness of two sentences' words, for one to be taken for the other
_RELATED = 0.3  # below this likeness, they are not about one thing
_COVERED = 0.7  # the share of a printed sentence's words that a modifier must be told in too
_ECHO_WEIGHT = 0.5  # among rivals, against the likeness of one sentence
_TITLES_LEAD = 0.2  # by so much a rival must fit better than the title's usual meaning
_LINES_AND_REGIONS = re.compile(r"ROW , (?:EVERY )?ROW (?:, )?(?:AND|OR) (?:\S+ ){0,4}REGION")
_SHORTEST_RULES = 8  # words; less is a remark, not a statement of the rules


class Choice(NamedTuple):
    genre: Genre
    left: LeftOvers
    proposed: bool = False  # only the title, or only the sentences, speak for a part of it
    disagreement: str | None = None  # between the title and the sentences


def choose(titled: Genre, rules: str, context: Context) -> Choice:
    titled = _among_namesakes(titled, rules, context)
    genre = _among_rivals(titled, rules, context)
    regional = _with_regions(genre, rules, context)
    genre, proposed = regional or genre, bool(regional)
    left = left_overs(genre, rules, context)
    for _ in range(_MOST_ADDED):
        if not left or not (better := _with_one_more(genre, rules, left, context)):
            break
        (genre, left), proposed = better, True
    if referring := [sentence for sentence in left if _referred({sentence: left[sentence]})]:
        return Choice(genre, left, True, _disagreement(titled.name, referring[0]))
    in_doubt = [each for each in titled.modifiers if not each.board]  # the grid itself bears out a kind of board
    for modifier in in_doubt if len(rules.split()) >= _SHORTEST_RULES else ():
        fit = fit_of(_replaced(genre, modifier.slug), genre, sentences_of(rules), context)
        if fit and not fit.echo and fit.likeness < _RELATED:
            return Choice(genre, left, True, _disagreement(modifier.name, next(iter(left))) if left else None)
    return Choice(genre, left | added_left_overs(genre, rules, context), proposed)


def is_told_in_its_words(genre: Genre, rules: str, context: Context) -> bool:
    """A stricter test than leaving no claim over, for rules whose title is not known."""
    own = [sentence for sentence in sentences_of(rules) if not references(sentence)]
    printed = [sentence_terms(knowledge_of(genre), sentence, context) for sentence in own]
    return all(share_among(gist(terms), own_gists(genre)) >= _COVERED for terms in printed if "REMARK" not in terms)


def _disagreement(name: str, sentence: str) -> str:
    return f'the title says "{name}", but the rules say "{sentence}"'


def _referred(left: LeftOvers) -> set[str]:
    return {slug for claims in left.values() for claim in claims if claim.kind == "refers" for slug in claim.terms}


def _other_digits(left: LeftOvers, context: Context) -> set[str]:
    """A range with as many numbers as the grid has rows, as 0 to 8 in a Sudoku, says which are to be used."""
    spans = (span.split("-") for own in left.values() for claim in own if claim.kind == "range" for span in claim.terms)
    return {"given-set" for low, high in spans if low != "1" and int(high) - int(low) + 1 in context.sides}


def _some_marked(left: LeftOvers) -> set[str]:
    return {"not-all-given" for claims in left.values() if fact("mentions", "SOME_MARKED") in claims}


def _replaced(genre: Genre, slug: str, *others: str) -> Genre | None:
    parts = [each for part in genre.slug.split("+") for each in (others if part == slug else [part])]
    with suppress(UnknownGenreError):
        return find_genre("+".join(parts))
    return None


def _among_namesakes(titled: Genre, rules: str, context: Context) -> Genre:
    """Another genre of the same title is taken only if it leaves nothing over, and the rules are more like its own."""
    if not titled.namesakes or "+" in titled.slug or len(rules.split()) < _SHORTEST_RULES:
        return titled

    def fit(genre: Genre) -> tuple[bool, float]:
        terms = (term for each in sentences_of(rules) for term in sentence_terms(knowledge_of(genre), each, context))
        return not left_overs(genre, rules, context), share_among(gist(terms), own_gists(genre))

    others = [other for other in map(find_genre, titled.namesakes) if fit(other) > max(fit(titled), (True, _SAME_RULE))]
    return max(others, key=fit, default=titled)


def _among_rivals(genre: Genre, rules: str, context: Context) -> Genre:
    def misfit(without: Genre | None, rival: Genre) -> tuple[int, float, int]:
        fit = fit_of(without, rival, sentences_of(rules), context)
        lead = _TITLES_LEAD * (rival is genre)
        left = sum(map(len, left_overs(rival, rules, context).values()))
        told = sum(max(likeness(own, each) for own in own_gists(rival)) for each in _printed(rival, rules, context))
        return left, -round(_ECHO_WEIGHT * (fit.echo if fit else 0) + told + lead, 1), -_named(rival, rules)

    for modifier in genre.modifiers if rules else ():
        if rivals := list(filter(None, (_replaced(genre, modifier.slug, rival) for rival in modifier.rivals))):
            genre = min([genre, *rivals], key=partial(misfit, _replaced(genre, modifier.slug)))
    return genre


def _with_regions(genre: Genre, rules: str, context: Context) -> Genre | None:
    """Regions that are listed with the rows and columns make no claim of their own, so they are looked for here."""
    terms = (" ".join(sentence_terms(knowledge_of(genre), each, context)) for each in sentences_of(rules))
    if genre.marks.regions or not any(map(_LINES_AND_REGIONS.search, terms)):
        return None
    return next(_widenings(genre, ["regions"]), None)


def _printed(genre: Genre, rules: str, context: Context) -> list[Gist]:
    return [gist(sentence_terms(knowledge_of(genre), sentence, context)) for sentence in sentences_of(rules)]


def _with_one_more(genre: Genre, rules: str, left: LeftOvers, context: Context) -> tuple[Genre, LeftOvers] | None:
    """The one modifier that accounts for whole sentences, says little else, and spoils no other sentence."""
    referred = _referred(left) or _other_digits(left, context) or _some_marked(left)
    ranked = []
    for wider in _widenings(genre, referred) if referred else _worded_alike(genre, left, context):
        still = left_overs(wider, rules, context)
        if still.keys() < left.keys():
            fit = fit_of(genre, wider, sentences_of(rules), context)
            if referred or (fit and fit.echo >= _ECHO):
                is_own = any(each.only for each in wider.modifiers if each not in genre.modifiers)  # made for it
                ranked.append(((-len(still), is_own, sum(fit or ()), _named(wider, rules)), wider, still))
    ranked.sort(key=lambda each: each[0], reverse=True)
    if not ranked or (len(ranked) > 1 and ranked[0][0] == ranked[1][0]):
        return None
    return ranked[0][1:]


def _named(genre: Genre, rules: str) -> int:
    """How many words of its slug the rules use. Terms do not tell odd from even, so this breaks a tie."""
    return len(set(re.split(r"[+-]", genre.slug)).intersection(words_of(rules)))


def _widenings(genre: Genre, slugs: Iterable[str]) -> Iterator[Genre]:
    for slug in sorted(slugs):
        with suppress(UnknownGenreError):
            yield find_genre(f"{genre.slug}+{slug}")


def _worded_alike(genre: Genre, left: LeftOvers, context: Context) -> Iterator[Genre]:
    """Words are compared first, since that is far cheaper than accounting for the rules under each modifier."""
    printed = [gist(sentence_terms(knowledge_of(genre), sentence, context)) for sentence in left]
    # A sentence that is most like a rule in force is that rule in other words, or a change that we do not know.
    to_beat = {each: max(_SAME_RULE, *(likeness(own, each) for own in own_gists(genre))) for each in printed}
    for wider, added in _wordings(genre):
        covered = (each for each in printed if share_among(each, added) >= _COVERED and _in_one_mood(each, added))
        if any(likeness(own, each) >= to_beat[each] for each in covered for own in added):
            yield wider


def _in_one_mood(printed: Gist, added: list[Gist]) -> bool:
    """A sentence that only allows something is no modifier that only demands."""
    allows = "MAY" in printed and printed.isdisjoint(("NOT", "NO", "AT_MOST"))
    return not allows or any(not own.isdisjoint(("MAY", "NEED_NOT")) for own in added)


@cache
def _wordings(genre: Genre) -> list[tuple[Genre, list[Gist]]]:
    """Each modifier that fits, with the words of each sentence that it adds."""
    knowledge = knowledge_of(genre)
    return [
        (wider, [gist(knowledge.terms(sentence)) for sentence in own_sentences(wider) - knowledge.sentences])
        for wider in _widenings(genre, modifier_names())
    ]
