"""Sets of cells as integers, one bit a cell, so that a few operations apply to the whole grid."""

from collections.abc import Iterable

_DIGITS = bytes.maketrans(b"\0\1", b"01")


def as_bits(flags: Iterable[bool]) -> int:
    """The first flag is the lowest bit."""
    return int(bytes(flags)[::-1].translate(_DIGITS) or b"0", 2)


def bit_places(bits: int) -> list[int]:
    """The places of the bits that are set, lowest first."""
    places = []
    while bits:
        places.append(place := bits.bit_length() - 1)
        bits ^= 1 << place
    return places[::-1]
