"""Rewrites of a paragraph's printed text, for what cannot be settled word by word."""

import re
import unicodedata

from solvers.wording.patterns import Replacement, rewritten

_QUOTES = re.compile(r"[‘’‚‛“”„\"`´′″]")
_PUNCTUATION = (
    (r"(?<=[a-z])-\s*\n\s*(?=[a-z])", ""),
    (r"(?i)(?:^\W*|(?<=\.)\s+)answer(?: (?:key|string|format))?(?: ?\d)?\W*?:", " "),
    (r"(?i)[;.,]?[\s(]*(?<!\w)(?:[e€c][.,] ?[g9]\b\.?|eg\b|for (?:example|instance))", " eg "),
    (r"\bi\.e\.|(?<=[a-z]{3})'s\b(?!')|(?<=[a-z]{2}s)'(?= digit| place)|\(s\)", " "),
    (r"(?<=[a-z]{4})(?=\d\d\b)", " "),
    (r"\s(?=(?:If|Use|You|The|Do|Enter)\b)", ". "),
)
_UNTOUCHED = "unshaded|empty|white|blank|unused|unvisited|outside|inside"
_OUTERMOST = r"\b(?:f[ua]rthest|nearest|closest)(?: to)?(?: the)? "
_MOST_LINES = 20


def _each_line(span: re.Match[str]) -> str:
    numbers = range(int(span[2]), int(span[3]) + 1)
    return f"{span[1]} {' and '.join(map(str, numbers))}" if 1 < len(numbers) <= _MOST_LINES else f"{span[1]} unclear"


_WORDS: tuple[tuple[str, Replacement], ...] = (
    (r"\(\d ?(?:[-–]|to) ?\d\d?\)", ""),
    (r"\b(?:are|is) to be\b", "is"),
    (r"\b(?:that |which )?follow(?:ing)? (?:one another|each other)\b", "consecutive"),
    (r"\bone or more\b", ""),
    (r"\bas well as\b(?= the cells| for| any)", "and"),
    (r"\bsingle(?= (?:un)?shaded | black | white | empty )", "lone"),
    (r"\b(?:the )?tenth (column|row)\b(?=\W*$|\)|\.| is| as| counts| becomes)", r"\1 10"),
    (
        r"(?i)\b(row|column) 1,? (?:then )?\1 2,?(?: \1 3,?)? ?(?:and so on|\.\.\.|etc\b\.?)(?: to the last \1)?",
        r"each \1",
    ),
    (r"\b(?:contributes?|gets?|receives?)(?= (?:an? )?'?[0X-]\b)", "counts"),
    (r"\b(?:each|every) pair of\b", "each two"),
    (r"\b(?:dividing|separating) lines?\b", "border"),
    (r"\b(?:pay(?:ing)? no (?:attention|heed) to|without regard (?:to|for)|tak(?:e|ing) no \w+ of)\b", "ignoring"),
    (r"\beven (?:if|when|where|though)\b|\balso (?:if|when)\b", "whether"),
    (r"\b(?:with|without) (?:no|any)thing for\b", "ignoring"),
    (r"\b(snake|wall|cave) (?:avoids|misses|skips) (?=the|that|it)", r"\1 is not in "),
    (r"\b((?:cells?|squares?) (?:that |which )?(?:it|they)) touch(?:es)?\b", r"\1 cover"),
    (r"(?<=two digits, )(\w+) (?:only )?the second(?: one| digit)?", r"\1 the last digit"),
    (r"\b(?:circled|ringed) (?=(?:numbers|clues) (?:are|count))", ""),
    (r"(?<=with )only vertical\b", "no horizontal"),
    (r"can't", "cannot"),
    (r"(?i)\bin case\b", "if"),
    (r"\b(\w+)-free(?= cells?\b| squares?\b|\W*$|\))", r"not \1"),
    (r"\b(\w+)-free\b", r"without \1"),
    (r"\b(?:free|clear|devoid) of\b|\black(?:s|ing)\b", "without"),
    (r"\bno shading\b", "no shaded cell"),
    (r"\b(?:did |have )?you (?:have )?(?:shade|blacken|colou?r|paint)(?:e?d)?(?: in)?\b", "are shaded"),
    (rf"\bleft (?=(?:{_UNTOUCHED})\b)", ""),
    (rf"\b({_UNTOUCHED}|shaded|black) space", r"\1 cell"),
    (r"(?i)\b(?:drop|discard|omit|ignore|leave out|without)(?:p?ing)? (?:the|any) tens(?: digits?)?", "last digit"),
    (r"\bside by side\b|\b(?:directly )?(?:next to|beside) (?:each other|one another)\b", "consecutive"),
    (rf"{_OUTERMOST}(?:left|top|up)(?: edge| side| border| end)?\b", "first"),
    (rf"{_OUTERMOST}(?:right|bottom|down)(?: edge| side| border| end)?\b", "last"),
    (r"\bthe most(?= (?:\w+ ){0,2}(?:cells|squares|circles)\b)", "the largest number of"),
    (r"\b(?:a single|(?:only|just) one) time\b", "once"),
    (r"\b(?:any|every)where else\b|\belsewhere\b", "otherwise"),
    (r"\b(?:like|as in) (?:a book|(?:ordinary )?text|the lines of a (?:page|text|book))", "in reading order"),
    (r"\bthe loop (?:surrounds|encloses) (?:it|the cell)\b", "it is inside"),
    (r"(?i)\bR1C1 (?:down )?to R(\d\d?)C\1\b", "top left to bottom right"),
    (r"(?i)\bR(\d\d?)C1 (?:up )?to R1C\1\b", "bottom left to top right"),
    (r"(?i)\bR1C(\d\d?) (?:down )?to R\1C1\b", "top right to bottom left"),
    (r"\b(for (?:a |each |the )?)plus(?: sign)?\b", r"\1positive"),
    (r"\b(for (?:a |each |the )?)minus(?: sign)?\b", r"\1negative"),
    (r",? ?(?:\.\.\.|etc\b\.?)", " and so on"),
    (r"(?<=[A-Z0-9]), (?=[A-Z0-9]\b)", " "),
    (r"(?i)\b(spell|cop(?:y|ied)|writ(?:e|ing|ten)|read|type|list|work|count) (?:out|off)\b|\b(count) up\b", r"\1\2"),
    (r"(?i)\b(?:second|next)[- ](?:to[- ])?last (row|column)|\bpenultimate (row|column)", r"second \1\2 from the end"),
    (
        r"(?i)\badd(?:ed|ing)?(?= (?:up )?(?:all )?(?:the |these )(?:counts|results|lengths|sizes)"
        r"| (?:\w+ ){0,3}(?:up|together)\b)",
        "sum",
    ),
    (r"\boff(?: of)?(?= (?:the|an?) )", "not on"),
    (r"(?i)\b(rows|columns) (\d\d?) ?(?:[-–]|to|through) ?(\d\d?)\b", _each_line),
    (r"(?i)\b(?:main |leading )?anti-?diagonal", "diagonal"),
    (r"\bcrosse[sd](?= straight| in a straight)", "goes"),
    (r"\b(?:filled|occupied)(?= cells?\b| squares?\b)", "nonempty"),
    (r"\bgrid lines?\b", "border"),
    (r"\b((?:it|loop|path) (?:does not|never)) (?:enter|cross|touch)(?:e?s)?\b", r"\1 visit"),
    (r"\bit(?= (?:does not|never) visit)", "the loop"),
    (r"\binside(?= (?:each|every|the|a|that) (?:\w+ )?(?:row|column|line))", "in"),
    (r"\b(?:cut|narrowed|boiled) down\b", "reduced"),
    (r"\bsingle[- ]colou?r\b|\bmonochrom\w+", "same colour"),
    (r"\b(?:pass|jump|step)(?:ing|ping)? over\b", "skip"),
    (r"\b(?:pass|jump|stepp)ed over\b|\bleft out\b", "skipped"),
    (r"\b(?:contributes?|gives?|adds?|yields?) (?:nothing|no (?:digit|character|letter|entry))\b", "is skipped"),
    (r"\bthe top of the grid(?= to)", "the top"),
    (r"\bshar(?:es?|ing) (?:a|one|the same)(?= region| colou?r)", "have the same"),
    (r"(?<=loop |path )leaves (?:unvisited|unused|out|empty)\b", "does not visit"),
    (r"\bends? up\b", "is"),
    (r"\b(?:within|inside of) the loop", "inside the loop"),
    (r"(?i)\b(?:note|remember|notice) that\b", ""),
    (r"\b(?:that |which )?it (?:misses|avoids|skips|does not use)\b", "not on the loop"),
    (r"(?i)\bkey in\b", "enter"),
    (r"\b(?:stands?|standing)(?: in)? for\b", "means"),
    (
        r"\b(loop|path|it|they|row|column|diagonal) runs?(?= (?:straight|through|on|across|along|from|\w+ally)\b)",
        r"\1 goes",
    ),
    (r"\b(that|which) runs?\b(?! is| of| has)", r"\1 goes"),
    (r"\b((?:where|if|when) (?:the (?:cell|square)|it) is) not used\b(?! by)", r"\1 unused"),
    (r"\b(?:changes?|changing) direction", "turns"),
    (r"\b[Uu]nit (?=step|length|segment)", ""),
    (r"\b(?:un-?numbered|clueless)\b", "not clue"),
    (r"(?i)\bhow often\b", "how many times"),
    (r"n't\b", " not"),
    (r"(?i)\b(?:non|un)-(?=\w)", "not "),
    (r"(?i)\b(left|right|top|bottom|upper)[- ]most\b", r"\1most"),
    (r"(?i)\b(counter|anti|pre)-(?=\w)", r"\1"),
    (r"(?i)\b(?:least significant|(?:ones|units?) place) digit|\b(?:ones|units?) place", "last digit"),
    (r"(?i)(?<!row )(?<!column )\bnumbers of (?=the|all)", "digits of "),
    (r"(?i)\b(?:same|like|one|single)[- ]colou?red", "same colour"),
    (r"(?i)\bright angles\b|(?<=a )right angle\b(?! turn| bend| corner)", "turns"),
    (r"(?i)\b(?:90|right)[- ]?(?:°|(?:degrees?|angled?)\b)", ""),
    (r"\b((?:loop|path|line) (?:does not |never )?)uses?\b|\bused(?= by)", r"\1visit"),
    (r"\b(?<=loop |path )(?:miss(?:es)?|avoids?|skips?|never)\b", "does not"),
    (r"\b(?:takes?|taken) up\b", "cover"),
    (r"(?<=black and )write\b|\bwrite(?= and black)", "white"),
    (r"(?<=left)[- ]hand|(?<=right)[- ]hand", ""),
    (r"\b[Rr](\d\d?)\b", r"row \1"),
    (r"\b[Cc](\d\d?)\b", r"column \1"),
)
# Characters that are named in words, or without quotes.
_CHARACTERS = (
    (r"(?<=\s)[-−](?= ?1\b)|(?<=\bn)[-−](?=1\b)|\bminus(?= one| 1)", " '-' "),
    (r"(?i)\b(?:an? )?(?:hyphen|dash|minus(?: sign)?|dot|full stop|period|asterisk) ?\('?([-–.*])'?\)", r"'\1'"),
    (r"(?<=[\s(])([*+])(?=[\s),])|(?<=\s)([.?])(?= for )", r"'\1\2'"),
    (r"(?i)\b(?:a )?zero\b(?: \('?0'?\))?", "'0'"),
    (r"(?i)\b(?:an? )?(?:hyphen|dash|minus sign|(?<=a )minus)(?:e?s)?\b(?: '-')?|'[–−]'", "'-'"),
    (r"(?<=[\s(])[-–](?= (?:for|if) (?:an?|any|empty|blank)\b)|(?:(?<=and )|(?<=, ))[-–](?= for | if | \()", "'-'"),
    (r"\b([01OX])'?s\b(?!')", r"\1"),
)


def respelt(text: str) -> str:
    return rewritten(_QUOTES.sub("'", unicodedata.normalize("NFKC", text)), _PUNCTUATION + _WORDS + _CHARACTERS)
