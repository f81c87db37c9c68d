"""Times solving with proof beside release 0.1, which is installed apart. Both solve each puzzle in turn."""

import gc
import json
import os
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from statistics import geometric_mean

from scripts.corpus import load
from solvers.parts.registry import find_genre
from solvers.puzzles.puzzle import Puzzle
from solvers.solving.solve import solve

COMMIT = "edc7c27"
HOME = Path(sys.prefix, "release")
NAMED = ("hitori", "simple-loop", "heyawake", "masyu", "yajilin")
LIMIT = 300.0
_RUNS = 3  # the fastest counts, so neither side pays for a cold cache

Timer = Callable[[str, Puzzle], float]


def installed() -> Path:
    """The folder with the release's `python` and `gpingest`."""
    if not (HOME / "bin" / "gpingest").exists():
        archive = subprocess.run(
            ["git", "archive", COMMIT], cwd=Path(__file__).parents[2], check=True, capture_output=True
        )
        subprocess.run([sys.executable, "-m", "venv", HOME], check=True)
        with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
            files.extractall(HOME / "source", filter="data")
        pip = [HOME / "bin" / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run([*pip, "-c", HOME / "source" / "requirements.lock", HOME / "source"], check=True)
    return HOME / "bin"


@contextmanager
def _on_one_core() -> Iterator[None]:
    """For this process and those that it starts. A virtual machine's cores may differ in speed by half."""
    if sys.platform != "linux":
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)


@contextmanager
def _release() -> Iterator[tuple[list[str], Timer]]:
    command = [installed() / "python", "-I", Path(__file__).with_name("release_worker.py")]
    with _on_one_core(), subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:
        assert worker.stdout
        replies = worker.stdout

        def seconds(slug: str, puzzle: Puzzle) -> float:
            request = {"slug": slug, "puzzle": puzzle.model_dump(mode="json", exclude_defaults=True), "limit": LIMIT}
            print(json.dumps(request), file=worker.stdin, flush=True)
            return float(replies.readline())

        yield json.loads(replies.readline()), seconds


def _ours(slug: str, puzzle: Puzzle) -> float:
    genre, start = find_genre(slug), time.process_time()
    solve(genre, puzzle, LIMIT)
    return time.process_time() - start


def solving(shared: Path, every: int, only: Collection[str] = ()) -> Iterator[str]:
    yield f"CPU time by genre, 8x8 to 17x17, as geometric means: now, {COMMIT}, ratio"
    ratios = {}
    with _release() as (slugs, theirs):
        puzzles: dict[str, list[Puzzle]] = {}
        for slug, _, puzzle in load(shared, slugs=only or slugs):
            if min(puzzle.rows, puzzle.cols) >= 8:
                puzzles.setdefault(slug, []).append(puzzle)
        gc.freeze()  # only this side holds the corpus, and a collection that walked it would count as solving
        for slug, own in sorted(puzzles.items()):
            pairs = [
                [min(timer(slug, each) for _ in range(_RUNS)) for timer in (_ours, theirs)] for each in own[::every]
            ]
            now, before = (1000 * geometric_mean(times) for times in zip(*pairs, strict=True))
            ratios[slug] = now / before
            yield f"  {slug:24} {len(pairs):3} puzzles {now:7.2f} ms {before:7.2f} ms {ratios[slug]:5.2f}x"
    yield f"solving beside {COMMIT}: {geometric_mean(ratios.values()):.2f}x over {len(ratios)} genres"
    yield ", ".join(f"{slug} {ratios[slug]:.2f}x" for slug in NAMED if slug in ratios)


def giant(shared: Path) -> str:
    [puzzle] = [each for _, _, each in load(shared, 32, ["nurikabe"]) if (each.rows, each.cols) == (32, 32)]
    with _release() as (_, theirs):
        now, before = _ours("nurikabe", puzzle), theirs("nurikabe", puzzle)
    return f"the 32x32 Nurikabe beside {COMMIT}: {now:.2f} s beside {before:.2f} s, {now / before:.2f}x"
