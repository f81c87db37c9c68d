"""Patterns that several genres look for in a rules text. They are loose, since publishers and OCR both vary."""

LOOP = r"l[o0]{2}p|path|circuit|closed|fence|route"
SHADE = r"shad|black|paint|colou?r|fill|dark|mark|cross|remov|delet|eliminat"
DIVIDE = r"divi|split|partition|dissect|cut|region|area|block|room|group"
NUMBER = r"number|digit|clue|integer|value|figure|hint"
LINES = r"row|column|line|horizontal|vertical"
SUM = r"sum|add|total"
TOUCH = r"touch|adjacen|neighbo|share|next to|contact"
CONNECT = r"connect|contin|contig|single|one (group|area|region|piece)"
SIGHT = r"see|visib|sight|view|in line|straight|horizontal|direction"
ARROW = r"arrow|direction|point"
STAR = r"star"
SHIP = r"ship|fleet|boat"
SNAKE = r"snake"
PENTOMINO = r"pent[oa0]|five|\b5\b"

ARROW_CLUES = r"arrows? point|cells? (\w+ )?(with|containing) (an )?arrow"
SEVERAL_LOOPS = r"(draw|find|by) (one or )?(two|three|several|more) (\w+ )?(loops|paths)"
LOOP_CROSSES = r"\b(may|can|must) (cross|intersect) itself"
LOOP_TWISTS = (SEVERAL_LOOPS, LOOP_CROSSES)
DIAGONALS = r"(main|marked|long|both|two) diagonals"
LATIN_TWISTS = (DIAGONALS, r"three directions", r"consecutive (numbers|digits) (can|may|must)", r"\bcages?\b")
