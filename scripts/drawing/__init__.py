"""Draws canonical puzzles, and whole booklets of them, in the manner of a Puzzle GP round."""
