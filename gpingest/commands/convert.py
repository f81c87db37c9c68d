"""`gpingest convert`."""

from pathlib import Path
from typing import Annotated

import typer

from gpingest.commands import options as shared
from gpingest.terminal.messages import warn


def convert(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", readable=False, help="Booklets, or folders or ZIPs of them.")
    ],
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", readable=False, help="The folder to write into.")
    ],
    no_solve: Annotated[bool, typer.Option("--no-solve", help="Only read the puzzles.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Convert all again, overwriting edited JSON too.")] = False,
    passwords: Annotated[
        Path | None, typer.Option("--passwords", metavar="FILE", readable=False, help="Passwords to try, one a line.")
    ] = None,
    password: shared.PasswordOption = None,
    round: shared.RoundOption = None,
    pages: shared.PagesOption = None,
    genre: shared.GenreOption = None,
    plugin: shared.PluginOption = None,
    timeout: shared.TimeoutOption = shared.DEFAULT_TIMEOUT,
    jobs: shared.JobsOption = None,
) -> None:
    """Write one JSON file a booklet, and an index. Run it again to resume."""
    from gpingest.archive.passwords import read_passwords
    from gpingest.archive.run import convert_all

    options = shared.build_options(
        pages=pages,
        genre=genre,
        password=password,
        timeout=timeout,
        jobs=jobs,
        solve=not no_solve,
        round=round,
        plugins=plugin,
    )
    try:
        raise typer.Exit(convert_all(paths, output, options, read_passwords(passwords) if passwords else [], force))
    except KeyboardInterrupt:
        warn("interrupted; the finished files are kept, and the next run goes on from there")
        raise
