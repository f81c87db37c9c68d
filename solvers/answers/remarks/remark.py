"""What a remark is, and when a clause is one."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from solvers.answers.phrases.parts import any_of
from solvers.answers.unread import find_words
from solvers.answers.words import GLUE

NO = "no|not|none|nothing|without"


class Remark(NamedTuple):
    """Its patterns are over plain words. KIND stands for any word for a kind of cell."""

    fact: str  # "" for one that changes nothing
    example: str
    needs: tuple[str, ...]  # must all occur; their groups are what the fact is about
    words: str  # what each other word may be
    unless: str = r"(?!)"
    leaves: str = ""  # what stands in the sentence in its place

    def about(self, clause: str, kinds: Collection[str]) -> str | None:
        """What the clause says the fact of, or None if it is not this remark."""
        plain, patterned = _allowed(self.words)
        others = set(clause.split()).difference(plain, kinds if "KIND" in plain else ())
        if others and not (patterned and all(re.fullmatch(patterned, word) for word in others)):
            return None
        found: list[str] = []
        for need in self.needs:
            if not (match := find_words(need.replace("KIND", any_of(kinds)) if "KIND" in need else need, clause)):
                return None
            found += filter(None, match.groups())
        return None if find_words(self.unless, clause) else " ".join(found)


@cache
def _allowed(words: str) -> tuple[frozenset[str], str]:
    """Those that are spelt out, and a pattern for the rest."""
    listed = words.split("|")
    return GLUE.union(listed), "|".join(word for word in listed if "[" in word or "\\" in word)
