"""The open fonts that the classifier learns from, and those kept back to measure it."""

import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image as Picture
from PIL import ImageDraw, ImageFont

from ingest.page import Image

CAP_HEIGHT = 36
LINE_HEIGHT = 64

# Debian package, the files taken from it, and how often it is drawn.
TRAINING = (
    ("fonts-adf-gillius", "*", 2),
    ("fonts-adf-universalis", "*", 3),
    ("fonts-cabin", "*", 1),
    ("fonts-cantarell", "*", 1),
    ("fonts-cmu", "cmun[rbst][mxst].*", 2),
    ("fonts-comic-neue", "*", 2),
    ("fonts-crosextra-carlito", "*", 4),
    ("fonts-dejavu-core", "*", 4),
    ("fonts-dejavu-extra", "DejaVuS*", 2),
    ("fonts-dosis", "*", 1),
    ("fonts-firacode", "*", 1),
    ("fonts-freefont-ttf", "*", 3),
    ("fonts-go", "Go-[RBM][eo]*", 1),
    ("fonts-humor-sans", "*", 0.5),
    ("fonts-inconsolata", "*", 1),
    ("fonts-inter", "*", 2),
    ("fonts-jetbrains-mono", "*", 1),
    ("fonts-karla", "Karla-*", 1),
    ("fonts-lato", "*", 2),
    ("fonts-league-spartan", "*", 2),
    ("fonts-liberation", "*", 6),
    ("fonts-linuxlibertine", "Lin*_R*", 1),
    ("fonts-manrope", "*", 1),
    ("fonts-noto-core", "NotoS[ae][nr][si]-*", 2),
    ("fonts-noto-core", "NotoSerif-*", 1),
    ("fonts-oldstandard", "*", 0.5),
    ("fonts-open-sans", "*", 4),
    ("fonts-opendin", "*", 1),
    ("fonts-paratype", "*", 3),
    ("fonts-play", "*", 1),
    ("fonts-quicksand", "*", 1),
    ("fonts-roboto-slab", "*", 1),
    ("fonts-roboto-unhinted", "*", 3),
    ("fonts-routed-gothic", "*", 1),
    ("fonts-rufscript", "*", 0.5),
    ("fonts-sil-andika", "*", 1),
    ("fonts-texgyre", "texgyreheros*", 7),
    ("fonts-tomsontalks", "*", 0.5),
    ("fonts-tuffy", "*", 1),
    ("fonts-urw-base35", "[CNPU]*", 6),
    ("fonts-vollkorn", "*", 1),
    ("fonts-wine", "tahoma*", 2),
    ("fonts-yanone-kaffeesatz", "*", 1),
)
HELD_OUT = (
    ("fonts-b612", "*", 1),
    ("fonts-clear-sans", "*", 1),
    ("fonts-crosextra-caladea", "*", 1),
    ("fonts-oxygen", "*", 1),
)
SYMBOLS = ("fonts-dejavu-core", "DejaVuSans.ttf")


class Glyph(NamedTuple):
    ink: Image  # 255 on 0, LINE_HEIGHT high
    bearing: int
    advance: float


def font_files(package: str, pattern: str) -> list[Path]:
    listing = subprocess.run(["dpkg", "-L", package], capture_output=True, text=True, check=False).stdout
    paths = [Path(line) for line in sorted(listing.splitlines())]
    paths = [path for path in paths if path.suffix in (".ttf", ".otf") and path.match(pattern)]
    if not paths:
        raise SystemExit(f"no font {pattern} in {package}; install it: sudo apt install {package}")
    return paths


def weighted_fonts(families: tuple[tuple[str, str, float], ...]) -> dict[Path, float]:
    """Each file's share of the samples. Slanted and hairline faces are rare in puzzles."""
    fonts = {}
    for package, pattern, share in families:
        odds = {}
        for path in font_files(package, pattern):
            style = (_font(path).getname()[1] or "").lower()
            odds[path] = 0.2 if any(word in style for word in ("ital", "obli", "thin", "hair", "extral")) else 1.0
        fonts |= {path: share * chance / sum(odds.values()) for path, chance in odds.items()}
    return fonts


@cache
def _font(path: Path) -> ImageFont.FreeTypeFont:
    _, top, _, bottom = ImageFont.truetype(path, 100).getbbox("H")
    return ImageFont.truetype(path, round(100 * CAP_HEIGHT / (bottom - top)))


@cache
def glyph(path: Path, char: str) -> Glyph | None:
    """None where the font lacks the character."""
    font = _font(path)
    if bytes(font.getmask(char)) in (b"", bytes(font.getmask("\uffff"))):
        return None
    left, _, right, _ = font.getbbox(char, anchor="ls")
    picture = Picture.new("L", (int(right - left) + 1, LINE_HEIGHT))
    ImageDraw.Draw(picture).text((-left, 48), char, 255, font, anchor="ls")
    return Glyph(np.asarray(picture), int(left), font.getlength(char))
