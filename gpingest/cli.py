"""The `gpingest` command: its start, and the exit code and message for whatever stops it."""

import io
import os
import sys
from collections.abc import Sequence

from gpingest.processes.tuning import tune_collector
from gpingest.terminal.messages import explain

INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> None:
    tune_collector()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        try:
            from gpingest.commands.group import app

            app(args=_typed() if arguments is None else arguments, prog_name="gpingest")
        finally:
            _flush_output()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        sys.exit(1)
    except Exception as error:
        sys.exit(explain(error))


def _typed() -> list[str]:
    """Left to fetch them itself, typer would expand `$`, `%` and `~` on Windows, in a password too."""
    return expand_wildcards(sys.argv[1:]) if sys.platform == "win32" else sys.argv[1:]


def expand_wildcards(arguments: Sequence[str]) -> list[str]:
    """What other systems' shells do for `*.pdf`."""
    from glob import glob

    expanded: list[str] = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        is_pattern = before != "--password" and not argument.startswith("-") and ("*" in argument or "?" in argument)
        matches = glob(argument.replace("[", "[[]"), recursive=True) if is_pattern else []
        expanded += sorted(matches) or [argument]
    return expanded


def _flush_output() -> None:
    """Fail here and not at exit, where Python would print a traceback of its own."""
    try:
        if sys.stdout is not None:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
