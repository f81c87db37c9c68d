"""Answer schemes: what a competitor submits for a solution."""
