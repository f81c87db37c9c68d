"""`gpingest genres`."""

from gpingest.commands.options import JsonOption


def genres(as_json: JsonOption = False) -> None:
    """List the genres, their other names and default answer scheme."""
    import json

    from gpingest.terminal.genre_table import genre_records, print_genres
    from gpingest.terminal.json_output import print_json

    if as_json:
        print_json(json.dumps({"genres": genre_records()}, indent=2, ensure_ascii=False))
    else:
        print_genres()
