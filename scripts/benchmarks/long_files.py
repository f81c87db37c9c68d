"""Does `gpingest convert` scale? Times a booklet, then one file that holds its pages ten times over."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median_low
from typing import NamedTuple

import pypdfium2

SAMPLE = Path(__file__).resolve().parents[2] / "fixtures" / "sample.pdf"
COPIES = 10

# A child starts with its parent's peak, so a small process stands between this one and the command.
_METER = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss * (1 if sys.platform == "darwin" else 1024))
"""


class Cost(NamedTuple):
    pages: int
    grids: int
    wall: float
    cpu: float
    megabytes: float  # of the largest process


def measure(booklet: Path, copies: int, folder: Path) -> Cost:
    source, output = folder / f"{copies}.pdf", folder / f"{copies}"
    with pypdfium2.PdfDocument(booklet) as original, pypdfium2.PdfDocument.new() as repeated:
        for _ in range(copies):
            repeated.import_pages(original)
        repeated.save(source)
        length = len(repeated)
    command = [sys.executable, "-c", _METER, sys.executable, "-m", "gpingest", "convert", source, "-o", output]
    start = time.perf_counter()
    cpu, peak = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout.split()
    wall = time.perf_counter() - start
    grids = len(json.loads((output / f"{copies}.json").read_bytes())["puzzles"])
    return Cost(length, grids, wall, float(cpu), int(peak) / 1e6)


def run(shared: Path, repeats: int) -> list[str]:
    exam = shared / "exams" / "rounds" / "india-competition.pdf"
    booklet = exam if exam.exists() else SAMPLE
    runs = []
    for _ in range(repeats):
        with tempfile.TemporaryDirectory() as folder:
            runs.append([measure(booklet, copies, Path(folder)) for copies in (1, COPIES)])
    short, long = (Cost(*map(median_low, zip(*costs, strict=True))) for costs in zip(*runs, strict=True))
    return [
        *(
            f"convert {booklet.name}, {cost.pages} pages, {cost.grids} grids: "
            f"{cost.wall:.1f} s ({cost.cpu:.1f} s of CPU), {cost.megabytes:.0f} MB"
            for cost in (short, long)
        ),
        f"{COPIES} times the pages: {long.wall / short.wall:.1f}x the time, "
        f"{long.megabytes / short.megabytes:.2f}x the peak memory",
    ]
