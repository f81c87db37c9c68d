"""A rule is a named part: its encoding, one plain sentence that states it, and other wording that expresses it.

A sentence is a template over the encoding's arguments. `{layer}` gives a layer's noun, and `{itself:yes|no}` chooses by
a switch. A switch is a keyword-only argument, which a modifier may set.
"""

from collections.abc import Callable, Mapping, Sequence
from string import Formatter
from types import MappingProxyType
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec

from solvers.sat.model import Model

P = ParamSpec("P")


class Statement(NamedTuple):
    """A rule in words."""

    sentence: str
    wording: tuple[str, ...]  # other ways in which booklets say it, or a part of it


class _Sentences(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[not value]
        return str(super().format_field(value, format_spec))


class Rule(NamedTuple):
    """A rule with its arguments. With no encoding it only states what the unknowns are."""

    sentence: str
    wording: tuple[str, ...] = ()
    encode: Callable[..., None] | None = None
    arguments: tuple[Any, ...] = ()
    switches: Mapping[str, Any] = MappingProxyType({})
    leading: int = 1  # how many arguments of the encoding come before these

    def saying(self, sentence: str, *wording: str) -> "Rule":
        """The same rule in a genre's own words."""
        return self._replace(sentence=sentence, wording=(*wording, self.sentence, *self.wording))

    def worded(self, *wording: str) -> "Rule":
        return self._replace(wording=(*wording, *self.wording))

    def statement(self, **more: str) -> Statement:
        named: dict[str, Any] = dict(more)
        if self.encode:
            from inspect import signature

            bound = signature(self.encode).bind(*[None] * self.leading, *self.arguments, **self.switches)
            bound.apply_defaults()
            named |= bound.arguments
        sentence, *wording = (_Sentences().format(text, **named) for text in (self.sentence, *self.wording))
        return Statement(sentence[0].upper() + sentence[1:], tuple(filter(None, wording)))


def stated(sentence: str, *wording: str) -> Rule:
    """A rule that the choice of unknowns already enforces."""
    return Rule(sentence, wording)


class WholeRule(Generic[P]):
    """Calling it gives the rule for `Play.rule`. One encoding builds on another through `encode`."""

    def __init__(self, encode: Callable[Concatenate[Model, P], None], texts: Sequence[str]) -> None:
        self.encode, self._texts = encode, texts

    def __call__(self, *arguments: P.args, **switches: P.kwargs) -> Rule:
        return Rule(self._texts[0], tuple(self._texts[1:]), self.encode, arguments, switches)


class ClueRule(Generic[P]):
    """Calling it gives the rule for `Play.each`, which posts it for each value that a clue may have."""

    def __init__(self, encode: Callable[Concatenate[Model, Any, Any, P], None], texts: Sequence[str]) -> None:
        self.encode, self._texts = encode, texts

    def __call__(self, *arguments: P.args, **switches: P.kwargs) -> Rule:
        return Rule(self._texts[0], tuple(self._texts[1:]), self.encode, arguments, switches, leading=3)


def rule(sentence: str, *wording: str) -> Callable[[Callable[Concatenate[Model, P], None]], WholeRule[P]]:
    """Names an encoding `(model, ...)`."""
    return lambda encode: WholeRule(encode, (sentence, *wording))


def clue_rule(sentence: str, *wording: str) -> Callable[[Callable[Concatenate[Model, Any, Any, P], None]], ClueRule[P]]:
    """Names an encoding `(model, at, value, ...)`. Its sentence may use `{clue}` and `{place}` of the clues."""
    return lambda encode: ClueRule(encode, (sentence, *wording))
