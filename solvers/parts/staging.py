"""States a puzzle under a genre and its modifiers."""

import math

from solvers.boards.lattices import board_of
from solvers.parts.play import MisfitError, Purpose
from solvers.parts.registry import Genre
from solvers.parts.unknowns import Play
from solvers.puzzles.outcome import IncompletePuzzleError, OtherBoardError
from solvers.puzzles.puzzle import Params, Puzzle
from solvers.puzzles.symbols import HEAD_START
from solvers.rules.counts import belongs_to
from solvers.sat.model import Model, OutOfTimeError

_BOARDS = {"hexagonal": "hexagons", "toroidal": "a grid that wraps round", "merged": "big cells"}
_BOARDS["outlined"] = "a grid with an odd outline"
_BLANK_REGIONS = ["1 1 2 2", "1 1 2 2", "3 3 4 4", "3 3 4 4"]


def stage(genre: Genre, puzzle: Puzzle, deadline: float, purpose: Purpose | None = None) -> Play:
    """The puzzle must have been admitted. Raises OutOfTimeError."""
    board = board_of(puzzle, any(modifier.wraps for modifier in genre.modifiers))
    # Rules that hold on hexagons already ask the board where it ends.
    if board.kind != "square" and board.kind.replace("outlined", "hexagonal") not in genre.boards:
        raise OtherBoardError(f"{genre.name} is not defined on {_BOARDS[board.kind]}")
    play = Play(puzzle, genre.marks, Model(board, deadline), genre.modifiers, purpose or Purpose())
    try:
        _state(genre, play)
    except (IncompletePuzzleError, OutOfTimeError):
        raise
    except Exception as error:
        from solvers.parts.faults import fault_line

        if fault := fault_line(error):
            raise IncompletePuzzleError(f"the plug-in failed at {fault}") from error
        raise
    return play


def _state(genre: Genre, play: Play) -> None:
    begun = play.set_aside(lambda clue: clue.symbol in HEAD_START) if play.marked(*HEAD_START) else None
    for modifier in genre.modifiers:
        if modifier.early:
            modifier.rules(play)
    genre.rules(play)
    for partner in genre.partners:
        play.shared = False
        partner.rules(play)
        if not play.shared:
            raise MisfitError("the two have no unknowns to share")
    for modifier in genre.modifiers:
        if not modifier.early:
            modifier.rules(play)
    if begun:
        for symbol, layer in zip(HEAD_START, (play.shaded, ~play.shaded), strict=True):
            play.each(begun.symbols(symbol, noun="given cell"), belongs_to(layer))
    for ending in play.endings:
        ending()


def describe(genre: Genre) -> Play:
    """States a blank puzzle, for the sentences alone. Raises IncompletePuzzleError if the parts do not go together."""
    params = Params(stars=1, fleet=[1], numbers=[1, 2], letters=["A", "B"], words=["1"], password="A")
    params.other = {name: 2 for name in genre.marks.params if name not in Params.model_fields}
    blank = Puzzle(rows=4, cols=4, regions=_BLANK_REGIONS if genre.marks.regions else [], params=params)
    play = stage(genre, blank, math.inf, Purpose(describe=True))
    for modifier in genre.modifiers:
        changed = [*modifier.sets, *(rule.encode for rule in (*modifier.drops, *modifier.switches))]
        if changed and play.used.isdisjoint(changed):
            raise MisfitError("the genre has no rule that it changes")
    return play
