"""Tells running text from clues and lists, and splits it into rules, Answer paragraph and Example Answer."""

import re
from functools import lru_cache

from ingest.text.credits import is_credit, without_links
from ingest.text.key_text import (
    ANSWER_LEAD,
    EXAMPLE_LEAD,
    is_key,
    split_paragraph,
    take_example_key,
    without_space_names,
)
from ingest.text.lines import Line, has_lower_case_word, next_below, to_the_right
from ingest.text.patterns import lazy

_COMMON_WORDS = lazy(
    r"\b(?:the|an?|of|in|to|is|are|and|or|each|every|with|that|be|not|no|some|must|may|can|for|from|into|by|on|as)\b"
)
_RULES_LEAD = lazy(r"^(?:Rules?|RULES?|Instructions?)(?: ?:|$)\s*", re.MULTILINE)
_NOTE_LEAD = lazy(r"\(?(?:Special )?Notes?:")
_BANK = lazy(r"[\w ]{1,20}:[^a-z]*$|(?:Words|Letters|Numbers|Password|Digits) ?:")
_SENTENCE_END = lazy(r"[.!?][)\"”’']*$")
_UNSPACED_SENTENCE = lazy(r"\w{4}[。、，]")  # in Japanese or Chinese
_BULLET = lazy(r"^[•◦▪■●➢➤►·\uf000-\uf8ff]\s*")
_LINES_KEPT = 256  # each step of the layout asks about the same lines
_LEADING = 1.75  # the widest step from one line of a paragraph to the next, in font sizes


@lru_cache(maxsize=_LINES_KEPT)
def has_lead(text: str) -> bool:
    return any(lead.match(text) for lead in (EXAMPLE_LEAD, ANSWER_LEAD, _RULES_LEAD, _NOTE_LEAD))


@lru_cache(maxsize=_LINES_KEPT)
def reads_as_prose(text: str) -> bool:
    if has_lead(text) or _UNSPACED_SENTENCE.search(text):
        return True
    if _BANK.match(text):
        return False
    words = text.split()
    if not has_lower_case_word(text):
        return len(words) >= 6 and len(_COMMON_WORDS.findall(re.sub(r"\b\w\b", "", text.lower()))) >= 3
    lower_case = sum(word[0].islower() for word in words)
    if _SENTENCE_END.search(text) and lower_case:
        return True
    return (len(words) >= 4 and lower_case >= 2 and bool(_COMMON_WORDS.search(text))) or lower_case >= 8


def find_prose(lines: list[Line]) -> list[Line]:
    """The lines of running text. Pieces of one line that a wide space had parted are joined."""
    prose = [line for line in lines if reads_as_prose(line.text)]
    rest = [line for line in lines if line not in prose]
    waiting = list(prose)
    while waiting:
        line = waiting.pop()
        for other in [other for other in rest if _same_paragraph(line, other)]:
            rest.remove(other)
            prose.append(other)
            waiting.append(other)
    prose.sort(key=lambda line: line.box.left)
    for line in prose:
        _join_pieces(line, prose, rest)
    for line in prose:
        _take_example_answer(line, rest)
    return sorted(prose, key=lambda line: line.y)


def _same_paragraph(line: Line, other: Line) -> bool:
    drop = line.drop_to(other)
    if not (0.5 < abs(drop) < _LEADING and line.sized_like(other, 1.3) and line.aligned_with(other)):
        return False
    if EXAMPLE_LEAD.match(line.text) or _BANK.match(other.text):
        return False
    if drop < 0:
        return has_lower_case_word(other.text) and len(other.words) > 2
    ends_sentence = not _SENTENCE_END.search(line.text) and bool(re.search(r"[.)]\W*$", other.text))
    wrapped_key = bool(re.search(r"\b(?:is|be|key|gives|answer):?$", line.text)) and is_key(other.text)
    return has_lower_case_word(other.text) or ends_sentence or wrapped_key


def _join_pieces(line: Line, prose: list[Line], rest: list[Line]) -> None:
    """Justified text and small inline pictures leave gaps that, unlike a gutter, the next line spans."""
    for piece in to_the_right(line, [*prose, *rest]):
        gap = piece.box.left - line.box.right
        spanned = any(
            0.5 < abs(line.drop_to(other)) < _LEADING
            and other.box.left < line.box.right
            and other.box.right > piece.box.left + line.size / 2
            for other in prose
        )
        wordy = has_lower_case_word(piece.text)
        after_lead = has_lead(line.text) and len(line.words) <= 2 and gap < 4 * line.size
        after_lead |= bool(EXAMPLE_LEAD.match(line.text)) and gap < (2.5 if line.text[-1] in ",.;" else 1.4) * line.size
        near = gap < (6 if wordy else 2) * line.size
        if not (
            line.sized_like(piece, 1.4) and (after_lead or (spanned and near) or (wordy and gap < 1.2 * line.size))
        ):
            return
        line.extend(piece.words)
        (prose if piece in prose else rest).remove(piece)


def _take_example_answer(line: Line, rest: list[Line]) -> None:
    """Add what wrapped to the lines below."""
    last = line
    if ANSWER_LEAD.fullmatch(line.text) and (below := next_below(line, rest, _LEADING)) and is_key(below.text):
        line.extend(below.words)
        rest.remove(below)
    while (lead := EXAMPLE_LEAD.search(line.text)) and (lead.end() == len(line.text) or line.text.endswith(",")):
        below = next_below(last, rest, _LEADING + 0.5)
        if below is None or not line.sized_like(below, 1.4):
            return
        line.extend(below.words)
        rest.remove(below)
        last = below


def second_start(lines: list[str]) -> int | None:
    """The line at which another puzzle's text begins, if these lines hold two."""
    rules, answers, examples = (
        [index for index, line in enumerate(lines) if lead.match(line)]
        for lead in (_RULES_LEAD, ANSWER_LEAD, EXAMPLE_LEAD)
    )
    if len(rules) > 1:
        return rules[1]
    return examples[0] + 1 if examples and answers and answers[0] < examples[0] < answers[-1] else None


def split_text(lines: list[str], by_ocr: bool) -> tuple[str, str | None, list[str]]:
    """A section's rules, Answer paragraph and Example Answer."""
    kept = [_BULLET.sub("", without_links(line)) for line in lines if not is_credit(line) or ANSWER_LEAD.match(line)]
    kept, example = _take_labelled_key(kept)
    text, after = "\n".join(kept), ""
    if lead := EXAMPLE_LEAD.search(text):
        example, _, after = text[lead.end() :].lstrip().partition("\n")
        text = text[: lead.start()].removesuffix("(")
    rules, answer = split_paragraph(text)
    if not answer:
        after, answer = split_paragraph(after)
    answer, *later_rules = _RULES_LEAD.split(answer, maxsplit=1)
    answer, stated = take_example_key(answer)
    rules = _RULES_LEAD.sub("", "\n".join([rules, *later_rules, after]))
    return _unwrap(rules), _unwrap(answer) or None, _answer_strings(example or stated, by_ocr)


def _take_labelled_key(lines: list[str]) -> tuple[list[str], str]:
    """Beside a solution, the paragraph's label may stand again with the example's key alone."""
    labelled = {line: line[lead.end() :] for line in lines if (lead := ANSWER_LEAD.match(line))}
    keys = [line for line, rest in labelled.items() if is_key(rest)]
    if len(keys) != 1 or len(labelled) == 1:
        return lines, ""
    return [line for line in lines if line != keys[0]], labelled[keys[0]]


def _unwrap(text: str) -> str:
    text = re.sub(r"\b(non|two|one|multi|top|bottom|upper|lower|left|right|four|single)-\n", r"\1-", text)
    return " ".join(re.sub(r"(?<=[a-z])-\n(?=[a-z])", "", text).split())


def _answer_strings(text: str, by_ocr: bool) -> list[str]:
    text = re.sub(r"\([^)]*[a-z]{3}[^)]*\)?", "", without_space_names(text)).strip(" .)")
    text = re.sub(r'["“”]', "", text)
    if by_ocr:  # it puts spaces inside strings and takes a comma for a full stop
        return [string for part in re.split(r"[,;]|\. ", text) if (string := "".join(part.split()))]
    return [string for part in re.split(r"[,;]" if re.search("[,;]", text) else " ", text) if (string := part.strip())]
