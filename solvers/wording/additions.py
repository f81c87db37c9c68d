"""What is printed beside "Standard rules apply". It is there to add a rule, unless it plainly repeats one."""

from solvers.parts.registry import Genre
from solvers.wording.account import LeftOvers, left_overs, sentence_terms
from solvers.wording.fact import fact
from solvers.wording.knowledge import Context, knowledge_of
from solvers.wording.lexicon import THINGS
from solvers.wording.likeness import gist, likeness, own_gists, share_among
from solvers.wording.references import calls_on_known_rules
from solvers.wording.sentences import sentences_of

_MOST_ADDED = 2  # sentences; more of them spell the standard rules out
_REPEATS = 0.8  # the share of a sentence's words that the rules in force must be told in too
_MATTER = THINGS | {"ROW", "OUTLINED"}


def all_left_overs(genre: Genre, rules: str, context: Context) -> LeftOvers:
    return left_overs(genre, rules, context) | added_left_overs(genre, rules, context)


def added_left_overs(genre: Genre, rules: str, context: Context) -> LeftOvers:
    """These make no claim that a modifier could be chosen by."""
    return {sentence: [fact("adds to the standard rules")] for sentence in _additions(genre, rules, context)}


def _additions(genre: Genre, rules: str, context: Context) -> list[str]:
    sentences = sentences_of(rules)
    others = [sentence for sentence in sentences if not calls_on_known_rules(sentence, context.by_ocr)]
    if "+" in genre.slug or len(others) == len(sentences):
        return []
    knowledge = knowledge_of(genre)
    told = {sentence: sentence_terms(knowledge, sentence, context) for sentence in others}
    told = {sentence: terms for sentence, terms in told.items() if "REMARK" not in terms and _MATTER & set(terms)}

    def repeats(terms: list[str]) -> bool:
        words, own, claims = gist(terms), own_gists(genre), knowledge.claims(terms)
        if any(claim.kind.startswith(("range", "number")) for claim in claims):
            return True  # it gives a setting, which is checked as such
        is_checked = claims or any(likeness(words, each) >= _REPEATS for each in own)
        return bool(is_checked) and share_among(words, own) >= _REPEATS

    return [sentence for sentence, terms in told.items() if not repeats(terms)] if len(told) <= _MOST_ADDED else []
