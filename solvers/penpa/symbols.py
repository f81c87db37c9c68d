"""Which of Penpa+'s shapes stands for which symbol. A shape is a family and a variant."""

from solvers.puzzles.coordinates import Heading

Shape = tuple[str, int]

CLOCKWISE: tuple[Heading, ...] = ("W", "NW", "N", "NE", "E", "SE", "S", "SW")  # arrows, from variant 1
CROSSWISE: tuple[Heading, ...] = ("W", "N", "E", "S", "NW", "NE", "SE", "SW")  # the flags of `arrow_cross`
AFTER_NUMBER: tuple[Heading, ...] = ("N", "W", "E", "S", "NW", "NE", "SW", "SE")  # `3_0` is a 3 that looks north
GLYPHS: dict[Heading, str] = dict(zip(CLOCKWISE, "←↖↑↗→↘↓↙", strict=True))
OPERATORS = {2: "+", 3: "-", 4: "*", 5: "*", 6: "/", 7: "="}
PIP = "•"
DOT: Shape = ("circle_SS", 8)
BLACK, DARK_GREY, GREY, GREEN = 4, 1, 3, 2  # of a cell
HEAD_START_TINTS = {"shaded": DARK_GREY, "unshaded": GREEN}
INK, WHITE_INK, ON_WHITE, WHITE_RING, BLACK_RING = 1, 4, 5, 6, 7  # of text

SHAPES: dict[str, Shape] = {
    "white-circle": ("circle_L", 1),
    "black-circle": ("circle_L", 2),
    "grey-circle": ("circle_L", 5),
    "wavy-circle": ("circle_L", 4),
    "white-diamond": ("diamond_L", 1),
    "black-diamond": ("diamond_L", 2),
    "square": ("square_L", 2),
    "white-square": ("square_L", 1),
    "rounded-square": ("square_L", 4),
    "ship-left": ("battleship_B", 3),
    "ship-top": ("battleship_B", 4),
    "ship-right": ("battleship_B", 5),
    "ship-bottom": ("battleship_B", 6),
    "water": ("battleship_B", 7),
    "cross": ("ox_B", 4),
    "backslash": ("ox_B", 5),
    "slash": ("ox_B", 6),
    "star": ("star", 2),
    "tree": ("tents", 1),
    "tent": ("tents", 2),
    "fish": ("tents", 3),
    "sun": ("sun_moon", 1),
    "moon": ("sun_moon", 2),
    "light": ("sun_moon", 3),
    "mine": ("sun_moon", 4),
    "half-nw": ("tri", 1),
    "half-sw": ("tri", 2),
    "half-se": ("tri", 3),
    "half-ne": ("tri", 4),
}

_WHITE, _GREYS = (0, 1, 6, 8), (3, 5, 9)
_MEANINGS: dict[Shape, str] = {
    **{("circle", variant): "white-circle" for variant in _WHITE},
    **{("circle", variant): "grey-circle" for variant in _GREYS},
    **{("diamond", variant): "white-diamond" for variant in _WHITE},
    **{("square", variant): "white-square" for variant in _WHITE},
    **{("square", variant): "grey" for variant in _GREYS},
    **{("star", variant): "star" for variant in (1, 3)},
    **{("kakuro", variant): "block" for variant in range(1, 7)},
    **{("compass", variant): "cross" for variant in (1, 2, 3)},
    **{("bars", variant): "bar" for variant in (1, 2, 3, 4)},
    ("ox", 1): "white-circle",
    ("ox", 3): "white-square",
    ("ox", 7): "cross",
    ("star", 0): "cross",
    ("line", 3): "backslash",
    ("line", 4): "slash",
    ("line", 6): "cross",
    ("tri", 5): "block",
    ("battleship", 1): "black-circle",
    ("battleship", 2): "square",
    ("tents", 4): "water",
    **{(family.partition("_")[0], variant): name for name, (family, variant) in SHAPES.items()},
}


def meaning(family: str, variant: int) -> str | None:
    """Size and colour within a family make no difference."""
    if (family, variant) == ("square_LL", 2):
        return "block"
    return None if family.endswith("+") else _MEANINGS.get((family.partition("_")[0], variant))
