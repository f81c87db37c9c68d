"""The words of Answer paragraphs, each under the plain word that stands for it. Plurals need no listing."""

from solvers.wording.number_words import NUMBER_WORDS

SYNONYMS = {
    "enter": "write writing wrote give giving type typing typed submit submitted submitting use using put record "
    "recorded recording list listed listing entering entered written provide input report state read reading copy "
    "describe substitute used send note noting tell say supply specify name transcribe replace replaced code coded "
    "encode encoded spell show shown become became express return print putting translate convert "
    "transfer jot spelt spelled showing giving noted describing copied reported keep kept retain reduce "
    "reduced determine append shorten truncate abbreviate quote register document indicating",
    "treated": "treat",
    "regardless": "irrespective notwithstanding despite",
    "cut": "chop slices carve partition",
    "break": "interrupt interrupted",
    "change": "changing switch switches alternation",
    "swap": "exchange interchange",
    "cave": "corral",
    "seen": "see visible seeing",
    "entirely": "completely fully wholly",
    "remain": "survive",
    "another": "neighbour neighbor",
    "width": "wide extent breadth",
    "lone": "isolated solitary",
    "marked": "designated indicated arrowed highlighted specified selected labelled labeled chosen lettered flagged "
    "pointed tagged signposted identified",
    "each": "every",
    "a": "an",
    "content": "entry entries symbol",
    "number": "numbered",
    "digit": "value integer figure numeral bit",
    "height": "building skyscraper tower",
    "count": "counted counting tally score",
    "dot": "dotted",
    "circle": "circled ring ringed stone pearl disc",
    "grey": "gray",
    "colour": "color shading",
    "contain": "containing contained had has have having hold holding held carry carries",
    "cover": "spend spent spanning covering covered occupy occupies occupied occupying span spanned taken",
    "appear": "appearing occur occurring lie lying stand standing located found placed sit find place come fall "
    "lying situated positioned",
    "belong": "belonging",
    "go": "goes going pass passes passing passed travel move moving proceed proceeding heading continue walk walking "
    "work working scan scanning running look looking travelling traveling "
    "leads sweep flow extend extending",
    "visit": "visited visiting meet met meeting encounter encountered reach reaches reached intersect intersected "
    "traverse traversed traversing reaching encountering hit",
    "is": "did are be were was does do been being",
    "if": "when whenever wherever",
    "mean": "denote denoted denoting represent represented representing indicate meaning",
    "last": "final unit rightmost bottommost lowermost",
    "first": "earliest leftmost topmost uppermost 1st",
    "largest": "longest biggest widest greatest maximum max tallest",
    "smallest": "shortest narrowest minimum",
    "only": "just",
    "may": "can could",
    "distinct": "different differ",
    "skip": "ignore ignoring ignored omit omitting omitted skipping skipped exclude excluding excluded disregard "
    "disregarding disregarded drop dropped except discard neglect",
    "include": "including included inclusive",
    "start": "starting begin beginning",
    "end": "ending finish finishing endpoint",
    "run": "segment group stretch stretches sequence streak series section chain strip cluster clump",
    "piece": "portion fragment chunk slice",
    "consecutive": "contiguous continuous connected adjacent unbroken uninterrupted successive neighbouring "
    "neighboring adjoining maximal",
    "size": "area",
    "region": "compartment room rectangle galaxy galaxies polyomino polyominoes zone territory territories",
    "border": "boundary boundaries edge gridline",
    "centre": "center midpoint",
    "next": "nearest nearer closer closest beside",
    "frame": "perimeter outline rim",
    "middle": "central",
    "shape": "pentomino pentominoes tetromino tetrominoes triomino triominoes tromino",
    "loop": "path route track",
    "allowed": "fine accepted acceptable permitted",
    "larger": "greater bigger higher longer beyond onwards exceed exceeding",
    "consistent": "consistently",
    "order": "ordered",
    "separate": "separated separating separator separately",
    "join": "joined joining concatenate concatenated concatenating combine combined connecting connect linking",
    "follow": "following followed",
    "formed": "made form forming",
    "measure": "measured measuring",
    "down": "downward descending",
    "up": "upward",
    "horizontal": "horizontally",
    "diagonal": "diagonally",
    "vertical": "vertically",
    "shaded": "removed blackened painted darkened coloured colored dark blocked",
    "unshaded": "nonshaded unblackened unpainted uncoloured uncolored",
    "empty": "blank unused unoccupied unvisited vacant unfilled neutral",
    "crossed": "cross crosses crossing",
    "turn": "bending bent turning bend corner curve",
    "inside": "inner encloses surrounded internal interior enclosed",
    "outside": "external exterior outer",
    "ship": "battleship boat",
    "light": "bulb lamp lightbulb",
    "sea": "water ocean",
    "anticlockwise": "counterclockwise",
    "alphabetical": "alphabetic alphabetically",
    "otherwise": "else",
    "given": "prefilled printed preprinted",
    "missing": "absent",
    "same": "equal identical like",
    "arrow": "arrowhead marker triangle pointer mark",
    "position": "index coordinate location",
    "fill": "filled filling add added insert inserted",
}
# Verbs whose -ing and -ed forms mean no more than they do, which is not so of "square" or "number".
VERBS = ("enter", "contain", "cover", "appear", "go", "visit", "mean", "skip", "start", "end", "break", "cut", "join")
ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
CARDINALS = NUMBER_WORDS[1:13]

# These change nothing, wherever they are left over.
_GLUE = """
    enter for each the a all any its their it them they of in on at to and or that which is as with within by then
    content cell square row column line grid only contain cover appear belong part go you your please answer key string
    order should must will would shall need into onto from along across through there this those these whose where what
    also both so such here visit make formed mean follow respectively corresponding correspond solution solved completed
    complete finished resulting result puzzle diagram whole entire full simply always again either whether exactly
    actual own get got take taking per way direction arrow point pointing consist consisting comprise individual
    respective particular single measure itself themselves same we our ask asked required want well likewise similarly
    possibly usual normal normally obtain obtained field form box case thus therefore but remain stay cut split divide
    divided dividing lay now finally afterwards appropriate relevant various several sure careful carefully remember
    important exact correct present existing exist continuing plain ordinary standard finding trace tracing traced
    inspect consider examine check about via upon throughout sheet page site website online submission contest
    competitor solver description described pattern status too lined strictly immediately ahead some alike off parallel
    lengthwise precisely solely exclusively purely plainly literally neatly afterward thereafter subsequently immediate
    moreover additionally furthermore besides further equally meanwhile nevertheless typically generally automatically
    necessarily obviously clearly currently eventually ultimately unchanged intact verbatim analogously identically
    correspondingly might ought able try ensure kindly task job aim goal simple brief suitable proper valid resultant
    outcome output text detail item element member thing whom who because since although though yet among amongst amid
    comprising constitute constitutes constituting compose serve serves act acts merely altogether overall associated
    associate according accordingly solving solve done successively sequentially consecutively thereof therein whereas
    while applicable kind information format directly namely anywhere happen happens let us yield yields produce
    produces producing build composed representation meant wanted expected supposed suffices concerned question
    regarding concerning certain new drawn draw open already still really indeed naturally course however hence anyway
"""
GLUE = frozenset(_GLUE.split())

_PLAIN = """
    other another more than no not none nothing without long provided instead once back multi double digit letter
    character left right top bottom far above below upper lower space word side length width straight rectangular black
    white block hole wall cave island star snake mine tent tree clue uncrossed clockwise eg purpose comma next small
    modulo mod remaining leave leaving out matter regardless prefer cannot how many much between sum total odd even
    diagonal main leading label whichever zero hyphen dash minus after before time step break considered treated
    regarded alternating alternately alternate yourself over under reverse backward rest originally initially
    away anything everything whatever rather lane thick bold leftward rightward gap punctuation
    binary capital uppercase inequality sign pole rising falling until repeat past
    together positive negative nonempty head tail distance affect necessary needed
"""
# Words that ask for something else, and are one slip away from a word above.
_FOREIGN = """
    least most lowest highest weight twice never unless unmarked undotted uncircled shared touch touching sides sorted
    around sort prime product half lit unlit near plus less fewer ascending increasing decreasing toward
    tens opposite farthest furthest neither nor against
    inverted reversed doubled squared halving switched exchanged counter inwards interval exiting farther
    bordered centered outlined isolate shorter sharing winding folding indirectly incomplete incorrect
    invalid invisible
"""
KNOWN = GLUE | {*_PLAIN.split(), *_FOREIGN.split(), *ORDINALS, *CARDINALS}
