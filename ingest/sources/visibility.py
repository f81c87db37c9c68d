"""Keeps the characters that a person would see."""

import cv2

from ingest.page import Box
from ingest.sources.canvas import Canvas
from ingest.sources.text_layer import Letter


def visible_letters(letters: list[Letter], canvas: Canvas) -> list[Letter]:
    kept, seen = [], set()
    for letter in letters:
        left, top, right, bottom = canvas.clamp(letter.box)
        x, y, width, height = cv2.boundingRect(canvas.text_ink[top:bottom, left:right])
        key = (letter.text, round(letter.x / 4), round(letter.y / 4))
        if letter.text == " " or (width and letter.text and key not in seen):
            seen.add(key)
            letter.box = Box(left + x, top + y, left + x + width, top + y + height)
            kept.append(letter)
    return kept
