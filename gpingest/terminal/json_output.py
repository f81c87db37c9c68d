"""JSON on standard output."""

import re
import sys


def print_json(text: str) -> None:
    """Write UTF-8 whatever the locale, escaping what JSON allows but terminals and line splitters act on."""
    escaped = re.sub("[\x7f-\x9f\u2028-\u202e\u2066-\u2069]", lambda found: f"\\u{ord(found[0]):04x}", text)
    sys.stdout.flush()
    sys.stdout.buffer.write(escaped.rstrip("\n").encode(errors="replace") + b"\n")
    sys.stdout.buffer.flush()
