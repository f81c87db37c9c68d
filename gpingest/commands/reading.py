"""Running the pipeline on one input for a person at a terminal."""

import logging
import sys
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from gpingest.run import any_input
from gpingest.run.held_input import Held
from gpingest.run.options import Options, Result
from gpingest.terminal.messages import brief, plain, warn
from gpingest.terminal.progress import progress_bar
from gpingest.terminal.tracebacks import tracebacks_shown
from ingest.errors import GpingestError, InputError, PasswordError, UsageError
from ingest.sources.opening import MAX_BYTES

_PROMPTS = 3


def read_input(name: str, options: Options) -> Result:
    """Process a file or URL, asking for its password if need be, and pass on the booklet's warnings."""
    prompts_left = _PROMPTS if sys.stdin is not None and sys.stdin.isatty() else 0
    while True:
        try:
            result = _process(name, options)
        except PasswordError:
            password = _ask_password(name, again=options.password is not None) if prompts_left else ""
            if not password:
                raise
            prompts_left -= 1
            options = replace(options, password=password)
        else:
            for warning in result.booklet.warnings:
                warn(f"{brief(result.booklet.source)}: {warning}")
            return result


def note_idle_acceptances(result: Result, options: Options) -> None:
    from gpingest.documents.accepting import named_sentences

    booklet = result.booklet
    for request in options.accept:
        if not named_sentences(booklet, request):
            warn(
                f"{brief(booklet.source)}: --accept {request!r} names no sentence that is unaccounted for. "
                "Give a puzzle's number, or two or more words of the sentence."
            )


def _process(name: str, options: Options) -> Result:
    source = _standard_input() if name == "-" else name if any_input.is_url(name) else Path(name)
    shown = tracebacks_shown() if options.debug else nullcontext()
    with shown, progress_bar("URL" if isinstance(source, str) else source.name) as progress:
        try:
            return any_input.process(source, options, progress)
        except GpingestError:
            raise
        except Exception:
            logging.getLogger(__name__).exception("%s: the reader failed", name)
            raise


def _standard_input() -> Held:
    if sys.stdin is None or sys.stdin.isatty():
        raise UsageError("-: this reads standard input. Pipe a file in, or give its name.")
    data = sys.stdin.buffer.read(MAX_BYTES + 1)
    if not data:
        raise InputError("standard input: it is empty or was read already; check the command that feeds it")
    return Held(data, "standard input")


def _ask_password(name: str, again: bool) -> str:
    from getpass import getpass

    try:
        return getpass(f"{'Wrong password. ' if again else ''}Password for {plain(name)}: ")
    except EOFError:
        return ""
