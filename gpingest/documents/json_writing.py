"""Lays a document out so that a grid looks like a grid and each clue has a line of its own."""

import json
from typing import Any

from pydantic import BaseModel

_WIDTH = 120
_INDENT = "  "
_ONE_ITEM_A_LINE = {"puzzles", "puzzle", "regions", "grid", "outside"}


def lay_out(value: Any, name: str = "", depth: int = 0) -> str:
    """`name` is the field that holds the value."""
    if isinstance(value, BaseModel):
        value = value.model_dump(mode="json")
    if not value or not isinstance(value, dict | list):
        return _one_line(value)
    margin = _INDENT * depth
    clues = name == "cells" and isinstance(value, dict)
    if depth and not clues and name not in _ONE_ITEM_A_LINE:
        flat = _one_line(value)
        if len(f'{margin}"{name}": {flat},') <= _WIDTH:
            return flat
    if isinstance(value, dict):
        brackets = "{}"
        lines = [
            f"{_one_line(key)}: {_one_line(item) if clues else lay_out(item, key, depth + 1)}"
            for key, item in value.items()
        ]
    else:
        brackets = "[]"
        lines = [_one_line(item) if name == "grid" else lay_out(item, "", depth + 1) for item in value]
        if name not in _ONE_ITEM_A_LINE and not isinstance(value[0], dict):
            lines = _filled(lines, _WIDTH - len(margin + _INDENT))
    lines[0] = f"{brackets[0]}\n{margin}{_INDENT}{lines[0]}"
    lines[-1] += f"\n{margin}{brackets[1]}"
    return f",\n{margin}{_INDENT}".join(lines)


def _one_line(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _filled(items: list[str], width: int) -> list[str]:
    lines = items[:1]
    for item in items[1:]:
        if len(f"{lines[-1]}, {item},") <= width:
            lines[-1] += f", {item}"
        else:
            lines.append(item)
    return lines
