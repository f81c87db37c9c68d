"""A paragraph in plain words, from which phrases are taken out until nothing of meaning is left."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, partial

from solvers.answers.phrases.parts import Phrase
from solvers.wording.patterns import compiled_for, search


@dataclass
class Unread:
    sentences: list[str]
    facts: dict[str, list[str]] = field(default_factory=dict)  # the phrases found, with what each is about
    faults: list[str] = field(default_factory=list)  # words that fit no scheme

    @property
    def words(self) -> list[str]:
        return " ".join(self.sentences).split()

    def learn(self, phrases: Iterable[Phrase]) -> bool:
        """Takes the phrases out, and says whether there were any."""
        before = list(self.sentences)
        for phrase in phrases:
            if compiled := compiled_for(whole_words(phrase.pattern), "\n".join(self.sentences)):
                note = partial(self._note, phrase)
                self.sentences = [" ".join(compiled.sub(note, text).split()) for text in self.sentences]
        return self.sentences != before

    def _note(self, phrase: Phrase, found: re.Match[str]) -> str:
        helpers = found.re.groupindex.values()
        about = [text for index, text in enumerate(found.groups(), 1) if text and index not in helpers]
        self.facts.setdefault(phrase.fact, []).append(" ".join(about))
        return found.expand(phrase.leaves)

    def has(self, pattern: str) -> bool:
        return any(find_words(pattern, text) for text in self.sentences)

    def take(self, pattern: str) -> bool:
        return self.learn([Phrase("", pattern)])

    def says(self, *facts: str) -> bool:
        return any(fact in self.facts for fact in facts)

    def refuse(self, *patterns: str) -> None:
        self.faults += [found[0] for each in patterns for text in self.sentences if (found := find_words(each, text))]

    def require(self, condition: object, words: str) -> None:
        if not condition:
            self.faults.append(words)


@cache
def whole_words(pattern: str) -> str:
    """A pattern may end in the space before the next word."""
    return rf"(?<!\S)(?:{pattern})(?:(?!\S)|(?<= ))"


def find_words(pattern: str, text: str) -> re.Match[str] | None:
    return search(whole_words(pattern), text)
