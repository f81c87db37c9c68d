"""The phrases of an Answer paragraph, as patterns over the plain words of `wording`."""

_CELL = r"(?:cell|square)"
_THE = r"(?:(?:the|a|each|any|all|its|that|of) )*"
_DOT = r"(?<!black )(?<!white )(?:grey |small )*(?:dot|circle)"
_NUMBER = r"(?:number|size|side length|length|content|column number|column|clue)"
_LAST_DIGIT = r"(?:(?:the|its|their) one|last) digit"
_OVER_NINE = (
    r"(?:(?:larger than|above) <9>|(?:of )?10 (?:or|and) (?:more|above|larger)|with (?:two|more than one) digit)"
)
_CLUES = r"(?:given |outside )?(?:number|digit|letter|clue)(?: or (?:number|digit|letter|clue))?"
_CHARACTER = r"(?:character|letter|number|digit|content)"
_OTHERS = rf"(?:any )?(?:(?:two|three|four|other|distinct) )+{_CHARACTER}(?: or {_CHARACTER})?"
_IN_CELLS = rf"(?: (?:in|number of) {_CELL})?"
_LENGTH = rf"(?:(?:length|size|width){_IN_CELLS} of|number of {_CELL} in) {_THE}"
_LINE = r"(?:row|column|line)(?: (?:or |and )?column)?"
_WITHOUT = r"(?:is not (?:include|enter)|skip|without|leave out)"
_KIND = r"(?P<about>(?: (?!for |in |if |or |only|enter |<)\w+)+)"

# Each table pairs what is learnt with the phrase that says it. A group in a phrase is what it is about.
_PREAMBLE = (
    ("example", r"eg (?=.*\d\d)(?!.*(?:right|bottom|reverse)).*"),
    ("", r"^the (?:\w+ ){1,8}is (?:only )?(?:enter )?for (?:enter your answer|answer purpose)(?: only)?$"),
    (
        "other-characters",
        rf"(?:you may (?:also )?enter {_OTHERS}|{_OTHERS} (?:may is enter|is (?:also )?allowed))"
        r"(?: instead)?(?: if you (?:prefer|like))?(?: (?:(?:as|so) long as|provided(?: that)?|if)"
        r"(?: they is| you is)?(?: all| enter)? (?:distinct|consistent)(?: from each other)?)?",
    ),
)
_DIGITS = (
    ("all-digits", rf"enter (?:all|both) (?:the )?digit (?:for|of) {_THE}(?:two|multi) digit {_NUMBER}"),
    ("last-digit", rf"{_LAST_DIGIT} of(?= {_THE}{_NUMBER}\b)|modulo 10|(?<=digit enter only )the last one$"),
    ("last-digit", rf"{_LAST_DIGIT}(?! (?:of|in) {_THE}(?:marked|row|column|missing))"),
    ("long-numbers", rf"(?:two|multi|double|<2>) digit {_NUMBER}|{_NUMBER} {_OVER_NINE}"),
    ("long-numbers", rf"if {_THE}{_NUMBER} (?:contain (?:two (?:or more )?|more than one )digit|is {_OVER_NINE})"),
)
_REMARKS = (
    ("", rf"is not enter (?:a|any) (?:separate|space|comma)(?: {_CHARACTER})?"),
    ("", r"separate (?:(?:the|each|row|content|answer|from|next|them) )*(?:with|by) (?:a )?comma"),
    (
        "",
        rf"(?:skip|regardless of|(?:it is not|no) matter) (?:which |the |their )?row"
        rf"(?: {_THE}(?:{_DOT}|{_CELL}|they)(?: is| appear)?(?: in)?)?(?! (?:that|with|which|without))",
    ),
    ("", r"(?:the|their) row is not matter"),
    ("", rf"{_WITHOUT} {_THE}(?:{_CLUES} (?:that is )?outside (?:of )?the grid|outside {_CLUES})"),
    ("", rf"(?<!not )include {_THE}given(?: {_CLUES})?|given(?: {_CLUES})? include"),
    ("", rf"but may contain a (?:number|clue|tree)|(?<=unshaded cell )include {_THE}(?:clue|number)(?: {_CELL})?"),
    ("", rf"^(?:(?:clue|number) {_CELL}|{_CELL} with (?:a )?(?:clue|number)) (?:count as|is) unshaded$"),
    ("", r"the number (?:on|at|above) (?:the )?(?:far )?(?:top of )?(?:that|the) column"),
    ("", r"one (?:word )?(?:per|in each|for each|to each) (?:answer )?(?:space|line)|(?:in )?alphabetical(?: order)?"),
    ("each-cell", rf"one {_CHARACTER} (?:per|for each) {_CELL}"),
    ("", r"(?<=letter )(?:<[A-Z]> ){2,}(?:or|and) <[A-Z]>(?= (?:of|for) each cell)"),
)
_LEFT_OUT = (
    ("uncrossed", rf"(?:uncrossed|not crossed) {_CELL}"),
    ("skip", rf"{_WITHOUT} {_THE}(?:(\w+) {_CELL}|{_CELL} (?:with|contain) a (crossed))"),
    ("skip", rf"(\w+) {_CELL} is (?:skip|left out|not enter)"),
    ("once", rf"if a shape cover more than one {_CELL}|(?:that|each|the|its) (?:shape )?(?:letter )?(?:only )?once"),
    ("once", r"once (?:per|for each) shape"),
)
_ROWS = (
    ("rows", rf"(?:two |three )?(?:marked {_LINE}|{_LINE} (?:that is )?(?:marked (?:with|by)|with) {_THE}arrow)"),
    ("rows", rf"{_LINE} (?:that )?{_THE}arrow point (?:to|at)"),
    ("", r"(?:column by column )?(?:go )?(?:from )?(?:the )?left to (?:the )?right"),
    ("", r"(?:start )?from the left|start (?:at|from) the top(?! left)"),
    ("downwards", r"(?:go )?(?:from )?(?:the )?top (?:to (?:the )?bottom|down)|(?:go|enter) down the (?:row|grid)"),
    (
        "first-column",
        rf"(?:(?:number|index) of the first column|first column number|first column)(?: where| in which)?{_KIND}",
    ),
    (
        "first-column",
        r"(?:(?:number|index) of the column|column(?: number| index)?|position) "
        rf"(?:of|where|in which|(?:that |which )?contain|with) (?:the|its) first{_KIND}",
    ),
    ("column-ten", r"for column 10 enter <0>|<0> for column 10"),
)
_MEASURES = (
    ("line-runs", rf"{_LENGTH}(?:(?:horizontal )?(?:loop|line) run|horizontal run of the loop)"),
    ("region-runs", rf"{_LENGTH}region run|width of {_THE}region"),
    (
        "runs",
        rf"{_LENGTH}(?:consecutive )?(?:run|block) of {_THE}(?:consecutive )?"
        rf"({_CELL} (?:that is )?(?:not )?(?:inside|outside|in|cover by|belong to|part of) the \w+"
        rf"|(?:not )?\w+ {_CELL})",
    ),
    (
        "runs",
        rf"{_LENGTH}(?:consecutive )?((?:(?!run |block |in |for |enter |if )\w+ ){{1,3}})(?:run|block)"
        rf"(?! (?:that )?(?:contain )?{_THE}{_DOT})(?: (?:formed by|of) (\w+ {_CELL}))?",
    ),
    ("each-piece", rf"side length of {_THE}square|length of {_THE}side of {_THE}square"),
    ("areas", rf"(?:size{_IN_CELLS} of|number of {_CELL} (?:in|of)) {_THE}(?:region|shape|square|island|block|run)"),
    ("", r"(?:number|clue) (?:whose (?:arrow|line)|that|which) (?:cover|visit)"),
)
_CELLS = (
    ("cells", rf"{_DOT} {_CELL}|{_CELL} (?:marked )?(?:with|by|(?:that )?contain) {_THE}{_DOT}|{_DOT}"),
    ("marked-cells", rf"marked {_CELL}"),
)
_PATHS = (
    ("returns", rf"end (?:back )?(?:at|with) (?:the )?(?:{_CHARACTER} )?(<\w+>)(?: again)?"),
    ("start", rf"start (?:at|from|with) (?:the )?(?:{_CHARACTER} )?(<\w+>)(?: in the (?:upper|top) left(?: turn)?)?"),
    ("course", r"(?:go )?(clockwise|anticlockwise)|go (?:to the )?(right|left|up|down)"),
    ("path", r"from (?:the |its )?start(?: to (?:the |its )?end)?|follow the loop|(?:along|on) the loop in order"),
    (
        "path",
        rf"order (?:(?:in|which|that|the|small|they|is|appear|visit|by|on|along|of|{_CHARACTER}) )*"
        r"loop(?: visit| go through)?",
    ),
)
_CONTENTS = (
    (
        "missing-words",
        r"(?:(?:one|two|three|four) )?(?:missing word|word (?:that|which) "
        r"(?:is missing|(?:is not|cannot is) (?:appear in the grid|in the grid|appear)))",
    ),
    ("each-shape", r"(?:letter (?:for|of) )?(?:the|each) shape(?= (?:that |which )?(?:appear )?in (?!each cell))"),
    ("", rf"letter (?:for|of) {_THE}shape|shape letter"),
    ("each-cell", r"each cell"),
    ("", r"small (?:letter|number|digit)|(?<!no )(?:number|digit|height)(?! of)"),
)

# Phrases are taken out of a sentence in this order. The name "" marks one that changes nothing.
PHRASES = _PREAMBLE + _DIGITS + _REMARKS + _LEFT_OUT + _ROWS + _MEASURES + _CELLS + _PATHS + _CONTENTS

# What may be left of a sentence once its phrases are taken out.
_GLUE = """
    enter for each the a all any its their it them they of in on at to and or that which is as with within by then
    content letter cell square row grid only contain cover appear belong part go you your please answer key string
    order should must down
"""
GLUE = frozenset(_GLUE.split())
