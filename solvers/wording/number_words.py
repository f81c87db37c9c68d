"""Numbers as they are spelt out."""

_SPELT = """
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty
"""
NUMBER_WORDS = tuple(_SPELT.split())  # each at the index of its value
