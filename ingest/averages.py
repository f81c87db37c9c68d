"""Medians and percentiles by plain sorting. On the few values of a cell or a line, NumPy's take ten times as long."""

import math
from typing import overload

import numpy as np
from numpy.typing import ArrayLike

from ingest.page import Image


@overload
def percentile(values: ArrayLike, percent: float) -> float: ...
@overload
def percentile(values: ArrayLike, percent: float, axis: int) -> Image: ...
def percentile(values: ArrayLike, percent: float, axis: int | None = None) -> Image | float:
    """Between the two nearest values. NaN for none."""
    array = np.asarray(values)
    ordered = np.sort(array, axis, "stable" if array.itemsize == 1 else None)  # bytes are sorted by counting
    count = ordered.shape[axis or 0]
    if not count:
        return math.nan if axis is None else np.full(ordered.sum(axis).shape, math.nan)
    before, beyond = divmod((count - 1) * percent / 100, 1)
    places = int(before), int(before) + (beyond > 0)
    low, high = (ordered.item(at) if axis is None else 1.0 * ordered.take(at, axis) for at in places)
    between: Image | float = low + (high - low) * beyond
    return between


@overload
def median(values: ArrayLike) -> float: ...
@overload
def median(values: ArrayLike, axis: int) -> Image: ...
def median(values: ArrayLike, axis: int | None = None) -> Image | float:
    return percentile(values, 50) if axis is None else percentile(values, 50, axis)


def quantile(values: Image, share: float) -> float:
    """The nearest of the values themselves."""
    return float(np.sort(values, axis=None)[round(share * (values.size - 1))]) if values.size else math.nan
