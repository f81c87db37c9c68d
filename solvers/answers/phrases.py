"""The phrases of an Answer paragraph, as patterns over the plain words of `wording`."""

_CELL = r"(?:cell|square)"
_THE = r"(?:(?:the|a|each|any|all|its|that|of) )*"
_DOT = r"(?<!black )(?<!white )(?:grey |small )*(?:dot|circle)"
_LONG_NUMBER = r"(?:two|multi|double|<2>) digit (?:number|size|length|content|column(?: number)?|clue)"
_LAST_DIGIT = r"(?:(?:the|its|their) one|last) digit"
_NUMBERS = r"(?:given |outside )?(?:number|digit|letter|clue)(?: or (?:number|digit|letter|clue))?"
_CHARACTERS = r"(?:character|letter|number|digit|content)"
_REGION = r"(?:region|shape|square|island|block|run)"
_LENGTH = rf"(?:(?:length|size|width)(?: in {_CELL})? of|number of {_CELL} in)"
_LINE = r"(?:row|column|line)(?: (?:or |and )?column)?"
_ABOUT_RUNS = r"(?:(?!run |block |in |from |for |left |enter |if |<)\w+ )"

# Each pattern is taken out of the sentence, in this order. Its name says what was learnt, and "" is a remark that
# changes nothing. A group named `about` describes cells.
PHRASES: tuple[tuple[str, str], ...] = (
    ("", r"(?<=digit )(?:\w+ ){0,4}?eg (?:enter|if|for|a|so|\d+) .*"),
    (
        "other-characters",
        rf"(?:you may (?:also )?enter (?:any )?(?:(?:two|three|four|other|distinct) )+{_CHARACTERS}"
        rf"(?: or {_CHARACTERS})?|(?:any )?(?:(?:two|three|four|other|distinct) )+{_CHARACTERS} may is enter)"
        r"(?: instead)?(?: if you (?:prefer|like))?"
        r"(?: (?:(?:as|so) long as|provided(?: that)?|if) (?:they|you) is (?:all )?(?:distinct|consistent))?",
    ),
    ("", rf"(?:is )?not enter (?:a|any) (?:separate |space|comma)(?:{_CHARACTERS})?"),
    ("", r"separate (?:(?:the|each|row|content|answer|from|next) )+(?:with|by) (?:a )?comma"),
    ("all-digits", rf"enter (?:all|both) (?:the )?digit (?:for|of) {_THE}{_LONG_NUMBER}"),
    ("last-digit", rf"{_LAST_DIGIT} of(?= {_THE}(?:size|side|length|number|content|column number|clue)\b)|modulo 10"),
    ("last-digit", rf"{_LAST_DIGIT}(?! (?:of|in) {_THE}(?:marked|row|column|missing))"),
    (
        "long-numbers",
        rf"(?:for|of) {_THE}{_LONG_NUMBER}|if {_THE}(?:number|size|length) contain two (?:or more )?digit",
    ),
    (
        "",
        rf"(?:skip|regardless of|it is not matter) (?:which|the) row {_THE}(?:{_DOT}|{_CELL}|they)"
        r"(?: is| appear)?(?: in)?",
    ),
    ("", rf"(?:is not (?:include|enter)|skip|without) {_THE}{_NUMBERS} (?:that is )?outside (?:of )?the grid"),
    ("", rf"(?:is not (?:include|enter)|skip|without) {_THE}outside {_NUMBERS}"),
    ("", rf"include {_THE}given(?: {_NUMBERS})?|given(?: {_NUMBERS})? include|but may contain a (?:number|clue|tree)"),
    ("", r"the number (?:on|at|above) (?:the )?(?:far )?(?:top of )?(?:that|the) column"),
    ("", r"one word (?:per|in each|for each|to each) (?:answer )?(?:space|line)|in alphabetical order"),
    ("missing-words", r"missing word|word (?:that|which) (?:is missing|(?:is not|cannot is) (?:appear )?in the grid)"),
    ("uncrossed", rf"(?:uncrossed|not crossed) {_CELL}"),
    ("skip", rf"(?:skip|leave out|is not (?:include|enter)) {_THE}(?P<about>\w+) {_CELL}"),
    ("skip", rf"(?P<about>\w+) {_CELL} is (?:skip|left out|not enter)"),
    ("once", rf"if a shape cover more than one {_CELL}|(?:that|each|the) shape (?:letter )?(?:only )?once"),
    ("once", r"(?:only )?(?:its letter )?(?:only )?once (?:per|for each) shape|(?:its|the) letter (?:only )?once"),
    ("rows", rf"(?:marked {_LINE}|{_LINE} (?:that is )?(?:marked (?:with|by)|with) {_THE}arrow)"),
    ("rows", rf"{_LINE} (?:that )?{_THE}arrow point (?:to|at)"),
    ("", r"(?:from )?(?:the )?left to (?:the )?right|(?:start )?from the left|start (?:at|from) the top(?! left)"),
    ("downwards", r"(?:from )?(?:the )?top (?:to (?:the )?bottom|down)|(?:go|enter) down the (?:row|grid)"),
    (
        "first-column",
        r"(?:(?:number|index) of the first column|first column number) (?:where|in which|that|which|with|to)?"
        r"(?P<about>(?: ?(?!for |in each|if |enter |<)\w+)+)",
    ),
    (
        "first-column",
        r"(?:(?:number|index) of the column|column(?: number| index)?|position) "
        r"(?:of|where|in which|(?:that |which )?contain|with) (?:the|its) first"
        r"(?P<about>(?: (?!for |in |if |enter |<)\w+)+)",
    ),
    ("line-runs", rf"{_LENGTH} {_THE}(?:horizontal )?(?:loop|line) run|{_LENGTH} {_THE}horizontal run of the loop"),
    ("region-runs", rf"{_LENGTH} {_THE}region run|width of {_THE}region"),
    (
        "runs",
        rf"{_LENGTH} {_THE}(?:consecutive )?(?:run|block) of (?:consecutive )?"
        rf"(?P<about>{_CELL} (?:inside|outside|(?:that is )?(?:not )?(?:in|cover by|belong to|part of)) the \w+"
        rf"|(?:not )?\w+ {_CELL})",
    ),
    (
        "runs",
        rf"{_LENGTH} {_THE}(?:consecutive )?(?P<about>{_ABOUT_RUNS}{{1,3}})(?:run|block)(?! (?:that )?{_THE}{_DOT})",
    ),
    ("", rf"side length of {_THE}square|length of {_THE}side of {_THE}square"),
    ("areas", rf"(?:size(?: in {_CELL}| number of {_CELL})? of|number of {_CELL} (?:in|of)) {_THE}{_REGION}"),
    ("covering-clue", r"(?:number|clue) (?:whose (?:arrow|line)|that|which) (?:cover|visit)"),
    ("cells", rf"{_DOT} {_CELL}|{_CELL} (?:marked )?(?:with|by|(?:that )?contain) {_THE}{_DOT}|{_DOT}"),
    ("rows-or-cells", rf"marked {_CELL}"),
    ("returns", r"end (?:back )?(?:at|with) (?:the )?(?:letter |digit |number )?(?P<about><\w+>)(?: again)?"),
    (
        "start",
        r"start (?:at|from|with) (?:the )?(?:letter |digit |number )?(?P<about><\w+>)"
        r"(?: in the (?:upper|top) left(?: turn)?)?",
    ),
    ("course", r"(?:go )?(?P<about>clockwise|anticlockwise)|go (?:to the )?(?P<way>right|left|up|down)(?:ward)?"),
    ("path", r"order (?:(?!order)\w+ ){0,8}?loop(?: visit| go through)?|(?:along|on) the loop in (?:the )?order"),
    (
        "each-shape",
        rf"letter (?:for|of) {_THE}shape(?= (?:that |which )?(?:appear )?in(?: the| each| that)*(?: row|$))",
    ),
    ("", rf"letter (?:for|of) {_THE}shape|shape letter"),
    ("each-cell", r"each cell"),
    ("", r"small (?=letter|number|digit)\w+|(?:number|digit)(?! of)"),
)

# What may be left of a sentence once its phrases are taken out.
_GLUE = """
    enter for each the a all any its their it them they of in on at to and or that which is as with within by then
    content letter cell square row grid only contain cover appear belong go you your please answer key string order
    should must down
"""
GLUE = frozenset(_GLUE.split())
