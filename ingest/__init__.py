"""Pages to figures to canonical puzzles. Internal."""
