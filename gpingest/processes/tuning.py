"""Settings of the whole process that make it faster. The command line and its workers apply them, not the API."""

import atexit
import gc
import os
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_LARGEST_REUSED = 32 << 20  # bytes
_RARELY = (300_000, 10, 10)  # more than all imports make


def tune_collector() -> None:
    """Modules, clauses and characters make objects by the hundred thousand, and hardly any is garbage in a cycle."""
    gc.set_threshold(*_RARELY)
    atexit.register(gc.freeze)  # spares the last collections, of memory that is about to be given up anyway


def keep_imports() -> None:
    """What exists now is there to stay, so no collection need walk it, or copy it into a forked worker."""
    if gc.get_threshold() == _RARELY and not gc.get_freeze_count():
        gc.freeze()


def tune_libraries() -> None:
    import ctypes

    # The work is spread over processes, and the libraries' own threads would only fight them for the cores.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
        os.environ.setdefault(name, "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # it would search every installed package for them
    # glibc would map each page-sized picture afresh, and fault it in a piece at a time.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _LARGEST_REUSED)
        mallopt(_M_TRIM_THRESHOLD, 2 * _LARGEST_REUSED)
        mallopt(_M_ARENA_MAX, 1)  # else each thread that passes pages on keeps a heap of its own
