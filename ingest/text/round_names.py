"""How a round is numbered and named."""

import re

from ingest.errors import UsageError
from ingest.text.patterns import lazy

_TITLE = lazy(
    r"(?:(?P<series>(?i:team|finals?|play-?offs?))\W{1,3}|(?i:individual) )?"
    r"(?P<noun>(?i:round|part|runde)) ?(?P<number>\d{1,2}[A-Z]?|[IVX]{1,5})(?:$|\W+(?P<name>.*))"
)
_ROMAN = {"I": 1, "V": 5, "X": 10}


def parse_round(text: str) -> tuple[str, str, str] | None:
    """The number, the noun and the name in a round's title."""
    if not (found := _TITLE.fullmatch(text)):
        return None
    number = f"{found['series']} {found['number']}" if found["series"] else found["number"]
    return number, found["noun"].lower(), found["name"] or ""


def same_round(one: str | None, other: str | None) -> bool:
    """However each is written: "4", "04", "IV" and "Round 4" are one round."""
    return one is not None and other is not None and _plain(one) == _plain(other)


def require_round(number: str, rounds: list[str | None], file: str) -> None:
    if not any(same_round(number, other) for other in rounds):
        named = ", ".join(dict.fromkeys(filter(None, rounds)))
        way_out = f"name one of {named} in" if named else "no round is numbered, so leave out"
        raise UsageError(f"{file}: it has no round {number}; {way_out} --round")


def _plain(number: str) -> list[str]:
    words = [word for word in re.findall(r"\w+", number.upper()) if word not in ("ROUND", "PART")]
    return [str(_from_roman(word)) if set(word) <= set(_ROMAN) else word.lstrip("0") for word in words]


def _from_roman(numeral: str) -> int:
    values = [_ROMAN[letter] for letter in numeral]
    return sum(-value if value < max(values[at:]) else value for at, value in enumerate(values))
