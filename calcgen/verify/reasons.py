"""The reasons for which a calculator may differ from Python without any fault of calcgen's."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal


class Reason(Enum):
    """Each value is the name in the JSON."""

    DECIMALS = "decimals"  # decimal and binary fractions round differently
    WHOLE_NUMBER = "whole-number"  # past the exact digits
    RANDOM_BOUND = "random-bound"
    OVERFLOW = "overflow"
    INFINITY = "infinity"  # in an operation that the calculator has only for numbers
    UNDERFLOW = "underflow"
    ANGLE = "angle"  # too large for sin, cos or tan
    LIST_LENGTH = "list-length"
    TEXT_LENGTH = "text-length"
    CALL_DEPTH = "call-depth"
    HEAP = "heap"
    TEXT_POOL = "text-pool"
    MEMORY = "memory"
    NO_RESULT = "no-result"  # a function's None is used as a value
    CHARACTER = "character"
    FORMULA = "formula"  # a typed one has no value, and no `try` can catch the calculator's error
    EMPTY_LIST = "empty-list"  # a Casio cannot read one of its own
    VALUE = "value"  # one that only Python has, such as a complex number
    SET_ORDER = "set-order"  # CPython gives a set of numbers in another order


@dataclass(frozen=True)
class Excuse:
    """A reason that is proved for one case, with the Python line at which it arises."""

    reason: Reason
    line: int
    message: str

    @property
    def verdict(self) -> Literal["rounding", "limit"]:
        return "rounding" if self.reason is Reason.DECIMALS else "limit"
