"""Phrases on which lines or cells are read, and which way."""

from solvers.answers.phrases.parts import AMOUNT, AXIS, CELL, CHARACTER, DOT, THE, Phrase
from solvers.answers.words import ORDINALS

_LINE = rf"{AXIS}(?: (?:or |and )*(?:each |the )?{AXIS})?"
_CORNER = r"(?:top|upper|bottom|lower) (?:left|right)"
_FROM = r"(?:start (?:at |from |with |on )|from )(?:the )?"
_ORDINAL = rf"(?:first|last|top|bottom|middle|\d+(?:nd|rd|th)|{'|'.join(ORDINALS)})"

DOTTED = rf"dot|circle (?:{CELL}|digit|number|letter)|{CELL} (?:marked )?(?:with|by|(?:that )?contain) {THE}{DOT}"
# Among dotted cells, rows and columns only give the order.
DOT_ORDERS = (
    Phrase(
        "by-columns",
        r"column by column(?: from the left)?|(?:in (?:the )?order of|by) their column"
        rf"|(?:within|in|(?:go )?down) {THE}(?:same |one )?column"
        rf"|if (?:two|several) (?:\w+ )?(?:share|shared|is in|appear in) {THE}(?:same |one )?column",
    ),
    Phrase(
        "by-rows",
        r"(?:each row contain|there is) one(?= dot| circle)(?! (?:\w+ )*column)"
        r"|(?:go )?through the row(?= from the top| from top)|through each row"
        r"|row by row(?: from the top)?|(?:within|in) (?:a|the same|one) row"
        r"|(?:go )?from the top row (?:down )?to the bottom(?: row)?|within each row|top row first"
        rf"|if (?:two|several) (?:\w+ )?(?:share|shared|is in|appear in) {THE}(?:same |one )?row",
    ),
)
DIRECTIONS = (
    Phrase("", r"start with the first(?: one)?(?= enter|$)"),
    Phrase(
        "corner",
        rf"(?:start (?:at|in|from)|from) the ({_CORNER})(?: turn| {CELL})? go diagonal (?:down |up )?"
        rf"to the {_CORNER}(?: turn| {CELL})?",
        "diagonal",
    ),
    Phrase(
        "corner",
        rf"join the ((?P<_level>top|bottom) (?:left|right)) and (?:the )?{_CORNER}(?: turn| {CELL})? "
        r"start (?:at|from) the (?P=_level)",
    ),
    Phrase("from-arrows", r"start (?:from|at|on) the side (?:where|on which) (?:its|the) letter (?:is|appear)"),
    Phrase("", r"so some is enter (?:from )?right to left(?: or (?:from )?bottom to top)?"),
    Phrase("", r"(?:(?<=marked row )|(?<=marked line )|(?<=marked column ))in alphabetical order"),
    Phrase("", r"as seen(?= from the arrow| from its arrow)"),
    Phrase(
        "corner",
        rf"(?:start (?:at|in) the )?({_CORNER})(?: turn| {CELL})? (?:(?:down |up )?to|and end (?:at|in)) "
        rf"(?:the )?{_CORNER}(?: turn| {CELL}| one)?",
    ),
    Phrase("corner", rf"(?:start (?:at|in|from)|from) the ({_CORNER})(?: turn| {CELL})?(?=.*diagonal)"),
    Phrase(
        "corner",
        rf"(?P<_line>diagonal (?:\w+ )*?)(?:start (?:at|in|from)|from) the ({_CORNER})(?: turn| {CELL})?",
        r"\g<_line>",
    ),
    Phrase("by-rows", r"in (?:normal |usual )?enter order"),
    Phrase(
        "",
        r"(?:whichever|whatever|regardless of(?: which| the)?|no matter which) side (?:of )?the arrow(?: is| appear)?",
    ),
    Phrase("rightwards", r"(?:go )?(?:from )?(?:the )?left to (?:the )?right|rightward"),
    Phrase("leftwards", r"(?:go )?(?:from )?(?:the )?right to (?:the )?left|leftward"),
    Phrase(
        "downwards",
        r"(?:go |start )?from the (?:top|first) (?:row|one) (?:down )?to the (?:bottom|last)(?: row| one)?",
        "each row",
    ),
    Phrase(
        "rightwards",
        r"(?:go |start )?from the (?:left|first) (?:column|one) to the (?:right|last)(?: column| one)?",
        "each column",
    ),
    Phrase(
        "downwards",
        r"(?:go |start )?(?:from )?(?:the )?top (?:row )?(?:(?:down )?to (?:the )?bottom(?: row| one)?|down)",
    ),
    Phrase("upwards", r"(?:go )?(?:from )?(?:the )?bottom (?:(?:up )?to (?:the )?top|up)"),
    Phrase(
        "",
        r"(?:go|enter) down the row|row (?:by|after) row|one row at a time|(?:take|taking) the row(?= in| from|$)",
        "each row",
    ),
    Phrase(
        "",
        r"column (?:by|after) column|one column at a time|(?:go|enter) (?:across|along) the column(?= enter|$)",
        "each column",
    ),
    Phrase(
        "downwards",
        rf"(?:go|enter) down the grid|go down(?=$| as| from the top| and| enter)|{_FROM}(?:top|first) row"
        r"|(?:top|upper) (?:row|one) first",
    ),
    Phrase(
        "", rf"{_FROM}(?:left|first) column|{_FROM}(?:left|top)(?! (?:left|right|row))(?: or (?:the )?(?:left|top))?"
    ),
    Phrase(
        "from-arrows",
        rf"(?:in|along|follow) the (?:marked )?direction(?: (?:of|in which|that|marked by|enter by|given by) {THE}arrow"
        rf"(?: point)?)?|(?:in|along) the arrow direction|(?:as|the way) {THE}arrow point"
        rf"|(?:start (?:at|from|on) |from ){THE}(?:(?:side|end) (?:of|where|with) the arrow(?: is| appear)?"
        r"|arrow(?: side| end)?|marked (?:side|end))|in which the arrow visit them",
        "along arrow",
    ),
    Phrase("", r"(?:and )?(?:go )?away from (?:it|them)"),
    Phrase("from-arrows", rf"start each (?:one |{AXIS} )?(?:at|from) its arrow"),
    Phrase(
        "",
        r"(?:in )?(?:the )?(?:alphabetical|order) (?:of|by|enter by) (?:the|their) (?:arrow )?"
        r"(?:label|letter)|in (?:label|letter) order",
    ),
    Phrase("", r"(?<!marked column )(?<=column )<A> (?:<B> <C>|to <[D-Z]>)(?: and so on)?", "letter"),
    Phrase("", r"(?:the )?(?:first|left) column is <A>|<A> (?:for|is|mean) the (?:first|left) column", "letter"),
    Phrase("", rf"(?:the )?(?:{AXIS}|arrow) (?:marked )?<A> (?:is |appear |go )?first"),
    Phrase(
        "",
        r"(?<!\brow )(?<!column )(?<!line )<A> (?:first )?(?:and )?(?:then |before )?<B>(?: "
        r"(?:and )?(?:then )?<C>)?(?: and so on)?(?! for)",
    ),
    Phrase("columns-first", r"column (?:first|before)(?: (?:and )?(?:then )?(?:the )?row)?(?! number)"),
    Phrase("", r"row (?:first|before)(?= (?:and )?then|$| (?:the )?column)"),
    Phrase(
        "",
        r"(?:upper|top|first) marked row (?P<_mid>(?:\w+ )*?)(?:lower|bottom|second) (?:marked row|one|row)",
        r"two marked row \g<_mid>",
    ),
    Phrase(
        "",
        rf"first (?:column|row|{CELL}|position)(?= number| where| in which| that| which| with| contain| cover)",
        "position first",
    ),
)
MARKED = (
    Phrase(
        "",
        rf"^(?P<_count>(?:two|three|four) )?(?P<_lines>{_LINE}) is marked(?: (?:with|by) {THE}(?:arrow|letter))?",
        r"\g<_count>marked \g<_lines>",
    ),
    Phrase(
        "",
        rf"(?P<_lines>{_LINE}) (?:that is )?marked (?:with |by )?<[A-F]>(?! <| and <| then <| for)",
        r"marked \g<_lines>",
    ),
    Phrase(
        "",
        rf"^{THE}(?:circle )?(?:letter|arrow) arrow (?:a|one|the) row and (?:a|one|the) column",
        r"the marked row and the marked column",
    ),
    Phrase("", rf"the arrow enter which (?P<_lines>{_LINE}) to enter", r"marked \g<_lines>"),
    Phrase(
        "",
        r"start with (?:row |column )?<A>(?= |$)"
        r"|(?<=marked row )start with (?=(?:follow by )?(?:and )?(?:then )?(?:row|$))",
    ),
    Phrase("", r"(?<!appear )(?<!is )(?<!visit )first(?= from| the| for| enter| along)|(?<=enter )down"),
    Phrase("", r"(?:go |enter )?down(?= (?:each|the) marked column)|(?<=column )enter down$|(?<=count )down"),
    Phrase("", r"in (?:increasing|ascending) order(?= |$)", "increasing"),
    Phrase("one-of-the-marked", rf"(?:first|second|last)(?= marked {AXIS})"),
    Phrase("marked", rf"(?:(two|three|four) )?marked ({_LINE}|diagonal)"),
    Phrase(
        "marked",
        rf"(?:(two|three|four) )?({_LINE}) (?:that is |which is )?(?:(?:marked|enter|mean)(?: at| to)? (?:with|by)|with"
        rf"|(?:that |which )?contain|next to) {THE}(?:grey |small |black |circle |marked )*(?:arrow|letter)(?! <)",
    ),
    Phrase(
        "marked",
        rf"(?:(two|three|four) )?({_LINE}) (?:that |at which |to which |which )?"
        rf"(?:{THE}arrow|it) (?:point(?: to| at)?|arrow)",
    ),
    Phrase(
        "marked", rf"({_LINE}) (?:marked )?<A>((?: (?:and |then )*(?:{AXIS} )?<[B-D]>)+)|({_LINE}) (?:that is )?marked"
    ),
    Phrase("marked", r"(?:each|along|along the|follow the|both) (?:marked )?(arrow)"),
)

# Where no line is marked, the first of these groups that occurs says what is read.
OTHER_SELECTIONS = (
    (Phrase("diagonal", r"(?:(both|two|each) )?(?:the )?(?:(main|leading|long|rising|falling) )?diagonal"),),
    (Phrase("every", r"(?:each|all|all the|per|each of the) (row|column)(?! number)"),),
    (
        Phrase(
            "named",
            rf"(row|column) (?:number )?({AMOUNT}(?: (?:and |then )*{AMOUNT})*)(?! for| if)"
            rf"|(?<!each )({_ORDINAL}(?: (?:and |then )*(?:the )?{_ORDINAL})*) (row|column)"
            r"(?: from the (bottom|right|end))?",
        ),
    ),
    (Phrase("marked", r"(row|column|line) <A>(?P<_mid>(?: \w+)*?) (row|column|line) <B>", r"\g<_mid>"),),
    (
        Phrase("cells", rf"{DOT} {CELL}|{CELL} (?:marked )?(?:with|by|(?:that )?contain) {THE}{DOT}|{DOT}"),
        Phrase("cells", rf"marked {CELL}"),
    ),
    (
        Phrase("returns", rf"end (?:back )?(?:at|with) (?:the )?(?:{CHARACTER} )?(<\w+>)(?: again)?"),
        Phrase(
            "start",
            rf"start (?:at|from|with) (?:the )?(?:{CHARACTER} )?(<\w+>)(?: in the (?:upper|top) left(?: turn)?)?",
        ),
        Phrase("course", r"(?:go )?(clockwise|anticlockwise)|go (?:to the )?(right|left|up|down)"),
        Phrase(
            "path", r"from (?:the |its )?start(?: to (?:the |its )?end)?|follow the loop|(?:along|on) the loop in order"
        ),
        Phrase(
            "path",
            rf"order (?:(?:in|which|that|the|small|they|is|appear|visit|by|on|along|of|{CHARACTER}) )*"
            r"loop(?: visit| go through)?",
        ),
    ),
    (
        Phrase(
            "grid",
            r"(?P<_what>number of (?:\w+ )+?)(?:in|on|of) the (?:whole |entire |solved |finished )?"
            r"(?:grid|solution|puzzle)",
            r"\g<_what>",
        ),
        Phrase("grid", r"(?<=number of turn )(?:in|of) the (?:whole |entire )?loop$"),
    ),
    (
        Phrase(
            "missing-words",
            r"(?:(?:one|two|three|four) )?(?:missing word|word (?:that|which) "
            r"(?:is missing|(?:is not|cannot is) (?:appear in the grid|in the grid|appear)))",
        ),
    ),
)
