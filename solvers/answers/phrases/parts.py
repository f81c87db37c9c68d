"""What phrases are made of."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from solvers.answers.words import CARDINALS


class Phrase(NamedTuple):
    fact: str  # "" for one that changes nothing
    pattern: str  # its groups are what the fact is about
    leaves: str = ""  # what stands in the sentence in its place


CELL = r"(?:cell|square)"
THE = r"(?:(?:the|a|each|any|all|its|their|that|of) )*"
AMOUNT = rf"(?:<\d>|\d\d|{'|'.join(CARDINALS)})"
DOT = r"(?<!black )(?<!white )(?:grey |small )*(?:dot|circle)"
CHARACTER = r"(?:character|letter|number|digit|content)"
AXIS = r"(?:row|column|line|lane)"
WITHOUT = r"(?:(?:is )?not (?:include|enter|count)|skip|(?:leave|leaving) out|without(?: include| count)?)"
LEFT_OUT = (
    r"(?:is (?:simply |only )?(?:skip|not (?:enter|include|count))"
    r"|is not (?:part of the (?:answer )*(?:key|answer|line|code|string))|skip$)"
)


def any_of(words: Iterable[str]) -> str:
    return f"(?:{'|'.join(map(re.escape, words))})"
