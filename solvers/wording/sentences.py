"""Cuts a text into sentences."""

import re

_SENTENCE_END = re.compile(
    r"(?<=[.!?)\"”])(?<![Ee]\.g\.)(?<![Ii]\.e\.)(?<!^\d\.)(?<![.!?:] \d\.)(?:(?<=[.!?])|(?<=[.!?][)\"”]))"
    r"(?:\s+|(?=[A-Z][a-z]))(?=(?:[-–•] )?[(\"“]?[A-Z\d])"
)


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(" ".join(text.split())) if sentence]
