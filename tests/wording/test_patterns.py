import re
from pathlib import Path

import pytest

from solvers.answers import respelling
from solvers.answers.phrases import PHRASES
from solvers.answers.remarks.taking import REMARKS
from solvers.answers.vocabulary import sentences
from solvers.wording import lexicon
from solvers.wording.patterns import could_match, rewritten

FILES = [Path(__file__).with_name(f"{name}.txt") for name in ("faithful", "changed")]
SAMPLES = [line.partition(" | ")[2] for file in FILES for line in file.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(
    ("pattern", "matched", "lacking"),
    [
        (r"colou?r", "color", "collar"),
        (r"(?:red|dark (?:blue|green)) cell", "dark green cell", "pale cell"),
        (r"(?:dark )?cell|row", "cell", "dark"),
        (r"(?:dark |)cell", "cell", "dark"),
        (r"(?:\w+ ){0,3}x{0,2}cell(?! here)(?<!no cell)", "cell", "here"),
        (r"(?i)\bROW\b", "Row", "column"),
        (r"(?i)digit", "dıgıt", "number"),
        (r"[(|)]\(a\)/\u00e9 row", "|(a)/é row", "|(a)/é"),
        (r"(?P<word>one|two) (?P=word)(?= more)", "two two more", "two two"),
    ],
)
def test_a_pattern_waits_only_for_letters_that_it_must_have(pattern, matched, lacking):
    assert re.search(pattern, matched) and could_match(pattern, matched)
    assert not could_match(pattern, lacking)


def test_no_pattern_in_use_is_passed_over_where_it_matches():
    texts = [remark.example for remark in REMARKS] + SAMPLES[::8]
    texts += [
        " ".join(word.readings[0] for word in words) for text in texts for words in sentences(text, {}, ocr=False)
    ]
    patterns = [phrase.pattern for phrase in PHRASES] + [pattern for pattern, _ in respelling._WORDS]
    found = [(pattern, text) for pattern in patterns for text in filter(re.compile(pattern).search, texts)]
    assert len(found) > 50 and all(could_match(*pair) for pair in found)


def test_no_sentence_is_spared_a_respelling_that_it_needs():
    spared = [text for text in map(str.casefold, SAMPLES) if not lexicon._RESPELT.search(text)]
    assert spared and all(rewritten(text, lexicon._RESPELLINGS) == text for text in spared)
