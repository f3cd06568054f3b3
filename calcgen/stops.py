"""Why a generated program stops itself.

It shows the cause on one row and `LINE n` on the next, waits, and then ends with an error.
"""

from enum import Enum

LINE = "LINE "


class Cause(Enum):
    """The words on the screen. Each fits the narrowest screen's 16 columns."""

    # Python raises here too.
    INDEX = "BAD INDEX"
    VALUE = "BAD VALUE"
    ASSERT = "ASSERT FAILED"
    UNASSIGNED = "NO VALUE YET"
    KEY = "BAD KEY"
    TYPE = "BAD TYPE"

    # Python goes on, but the calculator cannot.
    NUMBER_TOO_BIG = "NUMBER TOO BIG"
    LIST_TOO_LONG = "LIST TOO LONG"
    TEXT_TOO_LONG = "TEXT TOO LONG"
    CALLS_TOO_DEEP = "CALLS TOO DEEP"
    OUT_OF_ROOM = "OUT OF ROOM"  # for nested lists, or for strings in lists
    NO_RESULT = "NOTHING RETURNED"  # a function's None is used as a value
    CHARACTER = "BAD CHARACTER"  # one that chr, ord, ordering or repr cannot handle
    INFINITY = "INFINITE VALUE"  # where only a number will do, or the result would be nan


# The first class of each cause is what a check raises unless it names another.
_WORDS = {
    "IndexError": Cause.INDEX,
    "ValueError": Cause.VALUE,
    "AssertionError": Cause.ASSERT,
    "NameError": Cause.UNASSIGNED,
    "UnboundLocalError": Cause.UNASSIGNED,
    "KeyError": Cause.KEY,
    "TypeError": Cause.TYPE,
    "AttributeError": Cause.TYPE,
}


def cause_of(error: str) -> Cause:
    """The words for an uncaught error of the class with this name."""
    return _WORDS.get(error, Cause.VALUE)


def error_of(cause: Cause) -> str | None:
    """The class that Python raises for a cause. None for a limit of the calculator's."""
    return next((error for error, words in _WORDS.items() if words is cause), None)
