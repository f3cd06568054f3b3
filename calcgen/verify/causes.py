"""Which words of a generated program stand for which Python exception."""

from calcgen.stops import Cause, cause_of

NO_CHOICE = "Cannot choose from an empty sequence"  # an IndexError that shows as a bad draw
_ALSO = {
    "ValueError": {Cause.INDEX, Cause.CHARACTER},  # as of list.index and chr
    "OverflowError": {Cause.INFINITY},  # as of int(inf)
    "TypeError": {Cause.VALUE},  # as of a float for an index
}


def causes_for(exception: str) -> set[Cause]:
    """The words that stand for the Python exception of this name."""
    return {cause_of(exception), *_ALSO.get(exception, ())}


def always_has_words(exception: str) -> bool:
    """For the others, a calculator may stop by itself, as at a division by zero."""
    return Cause.VALUE not in causes_for(exception)
