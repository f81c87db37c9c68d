"""The commands as one group. Typer takes a while to build each, so only the one that is run is built."""

from collections.abc import Callable
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup
from typer.main import get_command

from gpingest.processes.tuning import tune_libraries

COMMANDS = ("solve", "verify", "convert", "serve", "genres", "schema")
_OWN_OPTIONS = ("--help", "-h", "--version")
_SETTINGS: dict[str, Any] = {"add_completion": False, "pretty_exceptions_enable": False, "rich_markup_mode": None}


def _function(name: str) -> Callable[..., None]:
    function: Callable[..., None] = getattr(import_module(f"gpingest.commands.{name}"), name)
    return function


def built(name: str) -> Any:
    alone = typer.Typer(**_SETTINGS)
    alone.command()(_function(name))
    return get_command(alone)


class _SolveByDefault(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if args and args[0] not in (*COMMANDS, *_OWN_OPTIONS):
            args = ["solve", *args]
        if args and args[0] in COMMANDS:
            self.commands = {args[0]: built(args[0])}
        else:  # they are only listed
            self.commands = {name: TyperCommand(name, help=_function(name).__doc__) for name in COMMANDS}
        return super().parse_args(ctx, args)


app = typer.Typer(
    cls=_SolveByDefault,
    no_args_is_help=True,
    context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 120},
    **_SETTINGS,
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"gpingest {version('gpingest')}")
        raise typer.Exit


@app.callback()
def _gpingest(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Read puzzle booklets, prove each solution unique and print the answer strings.

    `gpingest FILE...` is short for `gpingest solve FILE...`.
    """
    tune_libraries()
