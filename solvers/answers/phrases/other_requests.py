"""Words that are each harmless alone, and together ask for something that no scheme gives."""

from solvers.answers.phrases.parts import CELL, THE

_THING = "(?:block|run|region|ship|island|piece)"

# Looked for before the phrases, which would take some of their words.
BEFORE_PHRASES = (
    r"(?:odd|even)(?= (?:number )?(?:row|column|position)(?!\S))",
    r"(?<=each )(?:second|third)|second(?= (?:main |long )?diagonal)|(?:first|second|last)(?= (?:box|field)(?!\S))",
    r"(?<=of each )box",
    rf"(?:(?<=all )|(?<=each )|(?<=any ))(?:(?:the |row |column |{CELL} |digit )*)but",
    rf"(?:besides|parallel to)(?= {THE}(?:marked|loop|turn|given|clue|shaded|unshaded|black|white)(?!\S))",
    r"either(?= (?:of the )?marked (?:row|column)(?! or| column))",
    rf"(?<=enter )(?:some|several|three|four|five)(?= (?:of the )?(?:digit|number|letter|{CELL}) (?:of|from) )",
    r"(?:go|enter) to the arrow",
    r"number of(?= marked (?:row|column)(?!\S)| (?:row|column) (?:in which|where|that|with)(?!\S))",
    r"number of <\S+>|(?:without|skip) the (?:digit|number|letter) <\S+>",
    r"(?:without|no) (?:a )?\w+ (?:or|and) (?:a |no )?(?:number|digit)",
    rf"(?:first|last)(?= (?:{CELL}|digit) of each (?:\w+ )?{_THING}(?!\S))",
    r"horizontal (?:region )?border|length of (?:the|each) (?:region )?border",
    rf"empty(?= {CELL} between (?:\w+ ){{0,3}}(?:tent|tree|mine|light)(?!\S))",  # those with a clue may count or not
    # The line itself, and a measure of it too.
    rf"enter {THE}(?:content of {THE})?marked (?:row|column) (?:each )?(?:and|then|and then|follow by) "
    r"(?:the|its|their) (?:sum|total|largest|smallest|number of|length)",
)
AFTER_PHRASES = (
    rf"{_THING} of (?:length|size|width) one",
    rf"(?:one|single) {CELL}(?= (?:\w+ )?{_THING}(?!\S))|square(?= (?:block|island)(?!\S))(?<!shaded square)",
    r"distinct(?= (?:length|size|width)(?!\S))",
)
AT_THE_END = r"formed a (?:square|line|box)|in both|in the same (?:row|column)|where the and the visit"
