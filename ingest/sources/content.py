"""Cuts a PDF content stream down to what places text. Parsing the drawing is most of pdfminer's time."""

import re

_STRING = rb"\((?:[^()\\]++|\\.|" * 3 + rb"\((?:[^()\\]++|\\.)*+\)" + rb")*+\)" * 3  # brackets may nest
_BEFORE, _AFTER = rb"(?<![^\s\x00)>\]])", rb"(?![^\s\x00(<\[/%])"
_OPERANDS = {b"cm": 6, b"Tf": 2, b"Do": 1, b"Tc": 1, b"Tw": 1, b"Tz": 1, b"TL": 1, b"Ts": 1}
_OPERATOR = re.compile(rb"(?:BT|BI|cm|Do|T[fcwzLs]|q|Q)" + _AFTER + rb"|[(%]")
_TEXT_OBJECT = re.compile(rb"(?:[^(E]++|" + _STRING + rb"|(?!" + _BEFORE + rb"ET" + _AFTER + rb").)*+", re.DOTALL)
_SKIPPED = {
    b"(": re.compile(_STRING + rb"|\(", re.DOTALL),
    b"%": re.compile(rb"[^\r\n]*"),
    b"BI": re.compile(rb".*?(?:[\s>]EI(?=\s)|\Z)", re.DOTALL),
}
_NUMBER = rb"(?:[-+.\d]++\s++)"
# Within a text object: colours, and a first matrix that changes nothing. Strings are matched to be left alone.
_IDLE = re.compile(
    rb"(" + _STRING + rb")|(?<=\s)(?:" + _NUMBER + rb"{1,4}(?:k|K|g|G|rg|RG)\s|1 0 0 1 0 0 Tm(?<=BT 1 0 0 1 0 0 Tm))",
    re.DOTALL,
)
_OPERAND = re.compile(rb"/[^\s/]*|[^\s/]+")
_DELIMITERS = b" \t\r\n\f\x00)>]"


def text_only(content: bytes) -> bytes:
    kept: list[bytes] = []
    saves: list[int] = []  # where each open `q` stands in `kept`
    last_drawn = -1
    position = 0
    while found := _OPERATOR.search(content, position):
        start, position, operator = found.start(), found.end(), found[0]
        if operator not in (b"(", b"%") and start and content[start - 1] not in _DELIMITERS:
            continue
        if operator in _SKIPPED:
            position = _end(_SKIPPED[operator], content, start)
        elif operator == b"BT":
            position = _end(_TEXT_OBJECT, content, position)
            last_drawn = len(kept)
            kept.append(_IDLE.sub(rb"\1", content[start:position]) + b" ET")
        elif operator == b"q":
            saves.append(len(kept))
            kept.append(operator)
        elif operator == b"Q":
            opened = saves.pop() if saves else -1
            if opened > last_drawn:
                del kept[opened:]
            else:
                kept.append(operator)
        else:
            operands = _OPERAND.findall(content[max(0, start - 200) : start])[-_OPERANDS[operator] :]
            step = b" ".join([*operands, operator])
            if operator == b"Do":
                last_drawn = len(kept)
                step = b"q " + step + b" Q"  # or pdfminer lets the form's matrix leak into what follows
            kept.append(step)
    return b"\n".join(kept) + b"\n"


def _end(pattern: re.Pattern[bytes], content: bytes, start: int) -> int:
    found = pattern.match(content, start)
    return found.end() if found else len(content)
