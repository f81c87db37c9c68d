"""Finding the grids on a straight page."""
