"""Measures what a run in Python would ask of a calculator. This is the proof of a limit.

It rests on CPython alone, so no fault of the compiler can make a limit seem to be reached.
"""

import math
import operator
from collections import defaultdict
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Any

from calcgen.build import Built
from calcgen.formats.variables import deleted_lists
from calcgen.simulator.runner import interpreter_of
from calcgen.verify.big_numbers import LIMIT, BigNumbers
from calcgen.verify.holdings import Holdings, inside, is_holder, is_object, length
from calcgen.verify.instrument import POWER, Role
from calcgen.verify.python_run import PythonProgram, program_frames
from calcgen.verify.reasons import Excuse, Reason
from calcgen.verify.transcript import Session, Stopped

TOO_LARGE, _TOO_SMALL = 10**100, 1e-99
OVERFLOWS = "a number reaches 1E100, which no calculator can hold"

_ENDLESS = 1e99  # stands for an infinity
_SHORT_RANDOM_BOUND = 10**10  # on the Casio
_TEXT_MARGIN = 5  # generated code puts a few marks around a string as it works on it
_LONGEST_TEXT_IN_LIST = 999
_POOL_PAGES = 4  # of eight, each of which may be half empty
_LEFT_OVER_LIST = 84  # bytes
_LISTS_IN_HEAP = 666  # of 999; the others may be garbage that is yet to be collected
_HEAP_SHARE = 0.9  # of the memory, at the least


class Demands:
    """Watches one run until Python has shown one event more than `last_event`.

    `line` is where the calculator stopped: an odd value counts only there.
    """

    def __init__(
        self, built: Built, program: PythonProgram, session: Session, last_event: int, line: int
    ) -> None:
        self.excuses: dict[Reason, Excuse] = {}  # the first of each kind
        self.first_event: dict[Reason, int] = {}
        self.floats: dict[int, set[float]] = defaultdict(set)  # worked out, by line
        self.has_floats = False
        self.lines: set[int] = set()  # that have run
        self._built, self._target = built, built.target
        self._session, self._events = session, session.transcript.events
        self._last_event, self._stop_line = last_event, line
        self._line = self._statement = 0
        self._inexact = 10**built.target.exact_digits
        self._big = BigNumbers() if built.options.big_integers else None
        self._writes_infinity = program.writes_infinity
        self._checks_items = program.writes_infinity and program.reads_lists
        self._holdings = Holdings(program.open_blocks, built.target.text_bytes)

    def step(self, line: int) -> None:
        self._list_length(self._holdings.end_statement())
        self._count_holdings()
        if line and len(self._events) <= self._last_event:
            self.lines.add(line)
        self._line, self._statement = line or self._line, line or self._statement

    def see(self, value: Any, line: int, role: Role = "") -> Any:
        """Measure the value of an expression, and give it back."""
        if len(self._events) > self._last_event:
            self.finish()
            raise Stopped("endless")
        self._line = line
        self.lines.add(line)
        if isinstance(value, int):
            self._whole_number(value, role)
        elif isinstance(value, float):
            self._float(value)
            if role != "read":
                self.floats[line].add(value)
        elif isinstance(value, str) or is_holder(value):
            self._sequence(value)
            if isinstance(value, complex) and self._is_at_stop:
                self._note(Reason.VALUE, "the result is a complex number")
        elif value is None and role == "result":
            self._note(Reason.NO_RESULT, "a function ends without return, and its result is used")
        return value

    def finish(self) -> None:
        self._list_length(self._holdings.end_statement())
        for event in self._events[self._last_event : self._last_event + 1]:
            self._line = event.line
            self._text_length(event.text)

    def library(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        """The function, also measuring what it needs on the way to its result."""
        needs = getattr(self, f"_needs_{'pow' if name == POWER else name}", None)
        if needs is None:
            return function

        def call(*args: Any, **options: Any) -> Any:
            if name in ("sum", "prod"):
                args = (list(args[0]), *args[1:])
            result = function(*args, **options)
            needs(*args, **options)
            return self.see(result, self._line)

        return call

    def _needs_sum(self, items: list[Any], start: Any = 0) -> None:
        for total in accumulate(items, initial=start):
            self.see(total, self._line)

    def _needs_prod(self, items: list[Any], start: Any = 1) -> None:
        for product in accumulate(items, operator.mul, initial=start):
            self.see(product, self._line)

    def _needs_comb(self, total: int, chosen: int) -> None:
        self._whole_number(math.comb(total, chosen) * min(chosen, total - chosen))

    def _needs_isqrt(self, number: int) -> None:
        self._whole_number((math.isqrt(number) + 1) ** 2)

    def _needs_pow(self, base: Any, exponent: Any, modulus: Any = None) -> None:
        if not (isinstance(base, int | float) and isinstance(exponent, int | float)):
            return
        if modulus is not None and exponent < 0:
            self._note(Reason.VALUE, "pow() has a modulus and a negative exponent")
        elif exponent < 0 and base and -exponent * math.log10(abs(base)) >= 100:
            self._note(Reason.OVERFLOW, OVERFLOWS)  # the power is worked out, and then inverted

    def _needs_int(self, text: Any = 0, *_: Any) -> None:
        if isinstance(text, str) and any(odd in text.lower() for odd in ("_", "inf", "nan")):
            self._note(Reason.VALUE, f"a calculator cannot read {text!r} as a number")

    def _needs_float(self, text: Any = 0) -> None:
        if not isinstance(text, str):
            return
        if "inf" not in text.lower():
            self._needs_int(text)
            if math.isinf(float(text)):
                self._note(Reason.OVERFLOW, OVERFLOWS)
        elif self._is_at_stop or any(text in each for each in self._session.transcript.inputs):
            self._needs_int(text)  # elsewhere it is a literal, which compiles

    def _needs_chr(self, code: int) -> None:
        """Its result is all that counts."""

    def _needs_randint(self, low: int, high: int) -> None:
        self._whole_number(high - low + 1)
        widest = max(abs(low), abs(high), high - low)
        if self._target.dialect == "cg50" and widest >= _SHORT_RANDOM_BOUND:
            self._note(Reason.RANDOM_BOUND, "the bounds of a random whole number reach 1E10")

    @property
    def _is_at_stop(self) -> bool:
        return self._stop_line in (self._line, self._statement)

    def _note(self, reason: Reason, message: str) -> None:
        self.excuses.setdefault(reason, Excuse(reason, self._line, message))
        self.first_event.setdefault(reason, len(self._events))

    def _whole_number(self, value: int, role: Role = "") -> None:
        if self._big:
            self._big_number(value, self._big)
            return
        if role == "reduced" and not self._built.options.lean:
            return
        size = abs(value)
        if role in ("bits", "shift"):
            size = 2 * size if role == "bits" else 2 ** min(size, 400)
        if size >= self._inexact and Reason.WHOLE_NUMBER not in self.excuses:
            digits, exact = Decimal(size).adjusted() + 1, self._target.exact_digits
            message = f"a whole number has {digits} digits, and only {exact} are exact"
            message += "" if self._writes_infinity else " without --big-integers"
            self._note(Reason.WHOLE_NUMBER, message)
        if size >= TOO_LARGE:
            self._note(Reason.OVERFLOW, OVERFLOWS)

    def _big_number(self, value: int, big: BigNumbers) -> None:
        if abs(value) < LIMIT:
            return
        big.add(value)
        if big.may_overflow:
            self._note(Reason.HEAP, "big whole numbers are more than there is room for")
        if self._is_at_stop:
            self._note(Reason.WHOLE_NUMBER, "this use of a whole number takes at most 12 digits")
            if abs(value) >= TOO_LARGE:
                self._note(Reason.OVERFLOW, OVERFLOWS)

    def _float(self, value: float) -> None:
        if abs(value) >= _ENDLESS and self._is_at_stop:
            self._note(Reason.INFINITY, "a calculator cannot do this with an infinite value")
        if math.isinf(value):
            return  # it is held exactly, and what overflows to it has been seen already
        self.has_floats = True
        # A calculator cannot tell whether what eval() gave is an int, so it checks it as one.
        # So it does with an item of a typed or stored list, where that meets an infinity.
        is_checked = self._big or self._session.transcript.has_evaluated or self._checks_items
        if is_checked and abs(value) >= LIMIT and self._is_at_stop:
            self._note(Reason.WHOLE_NUMBER, "a float is too large to have exact whole digits")
        if abs(value) >= TOO_LARGE:
            self._note(Reason.OVERFLOW, OVERFLOWS)
        elif 0 < abs(value) < _TOO_SMALL:
            self._note(Reason.UNDERFLOW, "a number falls below 1E-99 and becomes 0")

    def _sequence(self, value: Any) -> None:
        if self._is_at_stop:
            self._odd_contents(value, set())
        if not self._holdings.add(value):
            return
        if isinstance(value, str):
            self._text_length(value, _LONGEST_TEXT_IN_LIST)
        else:
            self._list_length(length(value))
            for item in inside(value):
                if isinstance(item, int):
                    self._whole_number(item)
                elif isinstance(item, float):
                    self._float(item)
            if isinstance(value, Fraction):  # adding and comparing multiply across
                self._whole_number(max(map(abs, inside(value))) ** 2)
        self._count_holdings()

    def _odd_contents(self, value: Any, seen: set[int]) -> None:
        if is_holder(value) and not is_object(value) and id(value) not in seen:
            seen.add(id(value))  # it may lead back to itself
            for item in inside(value):
                self._odd_contents(item, seen)
        elif isinstance(value, float):
            self._float(value)
        elif isinstance(value, str) and Reason.CHARACTER not in self.excuses:
            known = self._target.characters
            for odd in (c for c in value if c == "'" or not c.isascii() or c not in known):
                message = f"the calculator cannot quote, order or number the character {odd!r}"
                self._note(Reason.CHARACTER, message)

    def _list_length(self, length: int) -> None:
        if length > self._target.list_length:
            message = f"a list grows past the {self._target.list_length} items that one can hold"
            self._note(Reason.LIST_LENGTH, message)

    def _text_length(self, text: str, most: int | None = None) -> None:
        """`most` is in characters, and holds where the calculator has no limit in bytes."""
        length, unit = len(text), "characters"
        if self._target.string_length:
            length, most = self._target.text_bytes(text), self._target.string_length
            unit = unit if length == len(text) else "bytes"
        if most and length > most - _TEXT_MARGIN:
            message = f"a string has {length:,} {unit}, and there is room for about {most}"
            self._note(Reason.TEXT_LENGTH, message)

    @cached_property
    def _program_bytes(self) -> int:
        """With what a checked run finds left over in each of the program's own lists."""
        return self._built.size + _LEFT_OVER_LIST * len(deleted_lists(self._built.program))

    def _count_holdings(self) -> None:
        if not self._holdings.has_changed or len(self._events) > self._last_event:
            return
        alive, places = self._holdings.census(list(program_frames())), self._target.list_length
        if alive.calls and alive.saved + alive.items > places:
            self._note(Reason.CALL_DEPTH, "recursion goes deeper than the calculator can follow")
        number = interpreter_of(self._target).sizes.number
        if alive.lists > _LISTS_IN_HEAP or alive.room * number > _HEAP_SHARE * self._target.memory:
            self._note(Reason.HEAP, "nested lists and tuples are more than there is room for")
        if alive.pooled > _POOL_PAGES * (self._target.string_length or math.inf):
            self._note(Reason.TEXT_POOL, "the strings in lists are more than there is room for")
        big = number * self._big.cells if self._big else 0
        if self._program_bytes + alive.size(number) + big > self._target.memory:
            users = "recursion" if alive.calls else "lists and long strings"
            memory = f"the memory of {self._target.memory:,} bytes"
            self._note(Reason.MEMORY, f"{memory} has no more room for {users}")
