"""Converts the exams and some damaged files twice: in one go, and killed at random moments. The bytes must agree."""

import argparse
import contextlib
import json
import random
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

EXAMS = Path(__file__).resolve().parents[2] / "shared" / "exams"
_SUFFIXES = (".pdf", ".png", ".jpg")
_DAMAGED = 4


def gather(exams: Path, patterns: list[str], folder: Path) -> int:
    """Copy the booklets into one folder, add damaged ones, and count the sound ones."""
    files = sorted({path for pattern in patterns for path in exams.glob(pattern) if path.suffix in _SUFFIXES})
    if not files:
        sys.exit(f"{exams}: no booklet matches {' '.join(patterns)}")
    folder.mkdir()
    for path in files:
        shutil.copyfile(path, folder / "-".join(path.relative_to(exams).parts))
    (folder / "empty.pdf").touch()
    (folder / "cut short.pdf").write_bytes(files[0].read_bytes()[:200])
    (folder / "só texto.png").write_text("not a picture")
    (folder / "noise.pdf").write_bytes(b"%PDF-1.7\n" + random.Random(0).randbytes(5000))
    return len(files)


class Kill(NamedTuple):
    """Counting files, not only seconds, spreads the kills over the whole work on a computer of any speed."""

    written: int  # once this many documents are there
    delay: float  # and this much later
    blow: signal.Signals


def documents(output: Path) -> int:
    return len(list(output.glob("*.json")))


def convert(command: list[str], output: Path, kill: Kill | None = None) -> int:
    """The exit status, once nothing that the run started is left."""
    with subprocess.Popen(
        [*command, "-o", output],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as process:
        started = []
        if kill:
            while process.poll() is None and documents(output) < kill.written:
                time.sleep(0.01)
            time.sleep(kill.delay)
            started = descendants(process.pid)
            process.send_signal(kill.blow)
    for _ in range(20):
        if not (left := [pid for pid in started if pid in living_processes()]):
            return process.returncode
        time.sleep(0.1)
    sys.exit(f"FAILED: processes {left} outlived the run")


def living_processes() -> dict[int, int]:
    """Each one's parent. Linux only."""
    parents = {}
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError):
            state, parent = path.read_bytes().rpartition(b")")[2].split()[:2]
            if state != b"Z":
                parents[int(path.parent.name)] = int(parent)
    return parents


def descendants(root: int) -> list[int]:
    parents, family = living_processes(), [root]
    for member in family:
        family += [pid for pid, parent in parents.items() if parent == member]
    return family[1:]


def tree(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def differences(first: dict[str, bytes], second: dict[str, bytes]) -> tuple[list[str], list[str]]:
    """The files that differ, and those among them that a timeout explains."""
    differing = sorted(name for name in first | second if first.get(name) != second.get(name))
    shared = [name for name in differing if name in first and name in second]
    late = [name for name in shared if name.endswith(".json") and _only_timeouts(first[name], second[name])]
    receipts = [name for name in shared if name.endswith(".receipt") and json.loads(first[name])["name"] in late]
    return differing, late + receipts + (["index.csv"] if late else [])


def _only_timeouts(first: bytes, second: bytes) -> bool:
    puzzles = [json.loads(text)["puzzles"] for text in (first, second)]
    if len(puzzles[0]) != len(puzzles[1]):
        return False
    pairs = [(a, b) for a, b in zip(*puzzles, strict=True) if a != b]
    return bool(pairs) and all("timeout" in (a["status"], b["status"]) for a, b in pairs)


def check(arguments: argparse.Namespace, folder: Path) -> bool:
    sound = gather(arguments.exams, arguments.only or ["**/*"], folder / "in")
    command = [sys.executable, "-m", "gpingest", "convert", str(folder / "in"), "--password", arguments.password]
    command += ["--jobs", arguments.jobs] if arguments.jobs else []
    start = time.perf_counter()
    status = convert(command, folder / "straight")
    duration = time.perf_counter() - start
    written = documents(folder / "straight")
    print(f"one run: {written} of {sound} sound files written beside {_DAMAGED} damaged, in {duration:.0f} s")
    chance, landed = random.Random(arguments.seed), 0
    for count in sorted(chance.randrange(sound) for _ in range(arguments.kills)):
        blow = chance.choice([signal.SIGKILL, signal.SIGKILL, signal.SIGTERM, signal.SIGINT])
        kill = Kill(count, chance.random() ** 2 * duration / sound, blow)
        ending = convert(command, folder / "resumed", kill)
        landed += ending != status
        print(f"{blow.name} with {documents(folder / 'resumed')} files written: exit status {ending}", flush=True)
    resumed_status = convert(command, folder / "resumed")
    straight = tree(folder / "straight")
    differing, excused = differences(straight, tree(folder / "resumed"))
    print(f"{landed} of {arguments.kills} kills landed; {len(differing)} of {len(straight)} files differ")
    for name in differing:
        print(f"  {name}{' (a timeout)' if name in excused else ''}")
    return written == sound and status == resumed_status == 3 and landed > 0 and set(differing) <= set(excused)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--exams", type=Path, default=EXAMS, metavar="DIR")
    parser.add_argument("--only", action="append", metavar="GLOB", help="a subset, such as 'gp-pictures/*-0[12].png'")
    parser.add_argument("--password", default="tapa2023", help="of the locked replica")
    parser.add_argument("--jobs", metavar="N")
    parser.add_argument("--kills", type=int, default=10, metavar="N")
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory() as scratch:
        passed = check(parser.parse_args(), Path(scratch))
    print("passed" if passed else "FAILED")
    sys.exit(not passed)
