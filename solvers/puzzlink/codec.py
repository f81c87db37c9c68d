"""Every part of a URL is a list of slots written with one table of tokens. The tables differ, the method does not."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property
from itertools import product
from typing import Generic, TypeVar

T = TypeVar("T", bound=Hashable)
Tokens = Mapping[str, tuple[T | None, ...]]

BASE36 = "0123456789abcdefghijklmnopqrstuvwxyz"
_LONGEST_TOKEN = 4
_FOREIGN = re.compile(r"[^0-9a-zA-Z.+=%*$@_/-]")  # a character that the sites never write


class InexpressibleError(Exception):
    """The URL format has no way to say this."""


class Body:
    """What is left of a URL after its size."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0

    def peek(self, length: int = 1) -> str:
        return self.text[self.at : self.at + length]

    def take(self, pattern: str) -> re.Match[str]:
        match = re.compile(pattern).match(self.text, self.at)
        if not match:
            raise self.fault()
        self.at = match.end()
        return match

    def fault(self) -> ValueError:
        if not self.peek():
            return ValueError("the URL ends before its grid does; copy the whole of it")
        if foreign := _FOREIGN.search(self.text, self.at):
            return ValueError(f"the URL is damaged, at {self.text[foreign.start() :][:8]!a}; copy it again")
        return ValueError(f"the URL has a clue or a part that is not supported, at {self.peek(8)!a}; give a picture")


class Codec(Generic[T]):
    """Each token stands for a few slots, None being an empty one. Where two say the same, the first is written."""

    def __init__(self, *tables: Tokens[T] | Callable[[], Tokens[T]], overruns: bool = False) -> None:
        """A large table is given as a function, so that only those of the genre in hand are built.

        With `overruns`, the last mark takes its longest token, though that runs past the last slot.
        """
        self._tables, self._overruns = tables, overruns

    @cached_property
    def _slots(self) -> dict[str, tuple[T | None, ...]]:
        tables = (table() if callable(table) else table for table in self._tables)
        return {token: slots for table in tables for token, slots in table.items()}

    @cached_property
    def _tokens(self) -> dict[tuple[T | None, ...], str]:
        return {slots: token for token, slots in reversed(self._slots.items())}

    @cached_property
    def _last_tokens(self) -> dict[tuple[T | None, ...], str]:
        """The token that finishes the list, by the slots that are left."""

        def preference(token: str) -> int:
            slots = self._slots[token]
            return -len(slots) if self._overruns and slots[0] is not None else len(slots)

        last: dict[tuple[T | None, ...], str] = {}
        for token in sorted(self._slots, key=preference):
            for length in range(1, len(self._slots[token]) + 1):
                last.setdefault(self._slots[token][:length], token)
        return last

    @cached_property
    def _reach(self) -> int:
        return max(map(len, self._slots.values()))

    def write(self, slots: Iterable[T | None]) -> str:
        wanted, at, text = tuple(slots), 0, ""
        while at < len(wanted):
            if len(wanted) - at <= self._reach and wanted[at:] in self._last_tokens:
                return text + self._last_tokens[wanted[at:]]
            starts = (wanted[at : at + length] for length in range(self._reach, 0, -1))
            longest = next((start for start in starts if start in self._tokens), None)
            if longest is None:
                raise InexpressibleError
            text += self._tokens[longest]
            at += len(longest)
        return text

    def read(self, body: Body, count: int) -> list[T | None]:
        slots: list[T | None] = []
        while len(slots) < count:
            starts = (body.peek(length) for length in range(1, _LONGEST_TOKEN + 1))
            token = next((start for start in starts if start in self._slots), None)
            if token is None:
                raise body.fault()
            slots += self._slots[token]
            body.at += len(token)
        return slots[:count]


def gaps(first: str) -> dict[str, tuple[None, ...]]:
    """The letters from `first` to z stand for one empty slot, two, and so on."""
    return {letter: (None,) * length for length, letter in enumerate(BASE36[BASE36.index(first) :], 1)}


def packed(kinds: Mapping[int, T], base: int, slots: int) -> Codec[T]:
    """A character holds a fixed number of slots, as the digits of one number. 0 is an empty slot."""
    numbers = zip(BASE36, product(range(base), repeat=slots), strict=False)
    return Codec({token: tuple(map(kinds.get, digits)) for token, digits in numbers if set(digits) <= {0, *kinds}})


def hex_token(number: int) -> str:
    """Up to 4095. A sign in front tells how many digits follow."""
    return ("" if number < 16 else "-" if number < 256 else "+") + f"{number:x}"
