"""Reading what stands beside a grid: key marks, outside clues, fleets and lists."""
