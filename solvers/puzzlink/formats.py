"""For each genre that puzz.link has: its names there, and the parts of its URL in order."""

from solvers.puzzlink import formats_lines, formats_numbers, formats_shading

FORMATS = formats_lines.FORMATS | formats_numbers.FORMATS | formats_shading.FORMATS
