"""Looks for the proof that a difference is the calculator's own. Without one it is a mismatch.

A stop at a limit is proved by measuring the Python run. Rounding is proved by running the IR:
in binary floats it must agree with Python, or the front end is at fault; in the calculator's
decimals it must agree with the simulator, or the back end is; and it must do so with exact whole
numbers too, or it is a whole number that has gone wrong.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any

from calcgen.build import Built
from calcgen.compiler import ir
from calcgen.running.stops import Stop
from calcgen.simulator import RunResult
from calcgen.stops import Cause
from calcgen.targets import Target
from calcgen.verify import arithmetic
from calcgen.verify.arithmetic import as_decimal
from calcgen.verify.budget import Budget
from calcgen.verify.cases import Case
from calcgen.verify.demands import OVERFLOWS, Demands
from calcgen.verify.evaluator import Evaluation, evaluate
from calcgen.verify.judge import first_difference, same_numbers
from calcgen.verify.python_run import PythonProgram
from calcgen.verify.reasons import Excuse, Reason
from calcgen.verify.screens import Difference, compare_screens
from calcgen.verify.transcript import Event, Session, Transcript
from calcgen.verify.wording import Line, agrees_to_ten_digits, number_text, python_exponents

_NO_WRAPPING = 10**9

# What can excuse each way of stopping, the likeliest first.
_FOR_WORDS = {
    Cause.NUMBER_TOO_BIG: (Reason.WHOLE_NUMBER, Reason.RANDOM_BOUND),
    Cause.LIST_TOO_LONG: (Reason.LIST_LENGTH,),
    Cause.TEXT_TOO_LONG: (Reason.TEXT_LENGTH,),
    Cause.CALLS_TOO_DEEP: (Reason.CALL_DEPTH,),
    Cause.OUT_OF_ROOM: (Reason.TEXT_POOL, Reason.HEAP),
    Cause.NO_RESULT: (Reason.NO_RESULT,),
    Cause.CHARACTER: (Reason.CHARACTER,),
    Cause.INFINITY: (Reason.INFINITY,),
    Cause.VALUE: (Reason.VALUE,),
}
_FOR_FULL_MEMORY = (Reason.LIST_LENGTH, Reason.MEMORY)
_FOR_A_FULL_LIST = (Reason.LIST_LENGTH, Reason.CALL_DEPTH, Reason.HEAP)
_FOR_OTHER_ERRORS = (Reason.OVERFLOW, Reason.RANDOM_BOUND, Reason.VALUE, Reason.LIST_LENGTH)
# The errors of both brands that no limit causes, unless a typed number cannot be read.
_FAULTY_CODE = {"SYNTAX", "DATA TYPE", "ILLEGAL NEST", "LABEL", "UNDEFINED", "GO", "NO DATA"}
_UNREADABLE = re.compile(r"inf|nan|_|e[-+]?\d{3}", re.IGNORECASE)
_FOR_UNREADABLE_ANSWERS = (Reason.VALUE, Reason.OVERFLOW, Reason.UNDERFLOW)
_FILLED_BIT_BY_BIT = (Reason.HEAP, Reason.TEXT_POOL)  # so the last bit names the line best
_FOR_LEAN_STOPS = (
    *(Reason.NO_RESULT, Reason.CHARACTER, Reason.TEXT_LENGTH, Reason.TEXT_POOL),
    *(Reason.HEAP, Reason.WHOLE_NUMBER, Reason.INFINITY),
)


@dataclass
class Inquiry:
    """One difference between Python and a calculator."""

    built: Built
    program: PythonProgram
    translate: Callable[[], ir.Program]
    case: Case
    python: Transcript
    run: RunResult
    difference: Difference
    stop: Stop | None
    line: int  # of the Python, where the calculator stopped
    budget: Budget

    def excuse(self) -> Excuse | None:
        proved, error = self.demands.excuses, self.run.error
        if error and error.name.upper() == "NO DATA" and self.line == self.python.empty_list_line:
            message = "a Casio cannot read one of its lists while that is empty"
            return Excuse(Reason.EMPTY_LIST, self.line, message) if self.line else None
        if (
            error
            and not self.stop
            and self.python.bad_formula == (self.difference.event, self.line)
        ):
            message = "a typed formula has no value, and a calculator cannot catch that error"
            return Excuse(Reason.FORMULA, self.line, message) if self.difference.cut_short else None
        # With no check of its own, a lean program meets an empty Casio list as one that is missing.
        faulty = _FAULTY_CODE - {"NO DATA"} if self._lean else _FAULTY_CODE
        if error and error.name.upper() in faulty and self.difference.cut_short:
            return self._unreadable_answer()
        found = next((proved[each] for each in self._reasons_to_stop() if each in proved), None)
        if found and found.reason in _FILLED_BIT_BY_BIT and self.line:
            return replace(found, line=self.line)
        return found or self._in_arithmetic()

    @cached_property
    def demands(self) -> Demands:
        session = Session(self.case, self.run.draws, self.run.clock_readings, self.built.target)
        demands = Demands(self.built, self.program, session, self.difference.event, self.line)
        self.program.run(session, self.python.steps + 1, self.budget, demands)
        demands.finish()
        return demands

    @property
    def _lean(self) -> bool:
        return self.built.options.lean

    def _unreadable_answer(self) -> Excuse | None:
        proved, last = self.demands.excuses, self.case.inputs[: self.run.inputs_used][-1:]
        reasons = _FOR_UNREADABLE_ANSWERS if any(map(_UNREADABLE.search, last)) else ()
        return next((proved[each] for each in reasons if each in proved), None)

    def _reasons_to_stop(self) -> tuple[Reason, ...]:
        error = self.run.error
        if error is None or self.run.status != "error" or not self.difference.cut_short:
            return ()
        if self.stop:
            ran_there = self.stop.line in self.demands.lines
            return _FOR_WORDS.get(self.stop.cause, ()) if ran_there else ()
        if error.name.upper() == "MEMORY":
            has_short_strings = self.built.target.string_length is not None
            return (Reason.TEXT_LENGTH,) * has_short_strings + _FOR_FULL_MEMORY
        if re.search(rf"\b{self.built.target.list_length}\b", error.detail):
            return _FOR_A_FULL_LIST
        return _FOR_OTHER_ERRORS + (_FOR_LEAN_STOPS if self._lean else ())

    def _in_arithmetic(self) -> Excuse | None:
        target, count = self.built.target, self.difference.event + 1
        if self.built.options.big_integers:
            too_long, decimal = None, self._with_exact_whole_numbers
        else:
            too_long = self.demands.excuses.get(Reason.WHOLE_NUMBER)
            decimal = self._evaluated(arithmetic.decimal(target))
        model = decimal
        agrees = self._agrees_with_simulator(model.transcript)
        if not agrees:  # generated code keeps a * b % m exact, which the IR does not show
            model = self._with_exact_whole_numbers
            agrees = self._agrees_with_simulator(model.transcript)
        differs = not _same_start(self.python, model.transcript, count, target)
        binary = self._like_python(count) if agrees else None
        if binary and model.failed_at and binary.overflow and binary.overflow[0] < count:
            return Excuse(Reason.OVERFLOW, binary.overflow[1], OVERFLOWS)
        # The IR's text has ten digits, so it cannot vouch for the later ones of a whole number.
        if binary and self.demands.has_floats and (differs or not too_long):
            exact = _as_printed(self._with_exact_whole_numbers.transcript)
            alike = _same_start(exact, model.transcript, count, target)
            if alike and (found := self._departure(binary, model)):
                return found
        if self._lean and too_long:
            matters = agrees or not _same_start(self.python, decimal.transcript, count, target)
            matters = matters or self._shows_rounded_digits()
            if matters and self._like_python(self.demands.first_event[Reason.WHOLE_NUMBER]):
                return too_long
        return None

    def _shows_rounded_digits(self) -> bool:
        """Whether the screen has a long whole number spelt out, with zeros for its lost digits."""
        spelt = self._evaluated(arithmetic.decimal(self.built.target), in_full=True)
        return self._agrees_with_simulator(spelt.transcript)

    @cached_property
    def _with_exact_whole_numbers(self) -> Evaluation:
        return self._evaluated(arithmetic.decimal_with_exact_whole_numbers(self.built.target))

    def _evaluated(self, numbers: arithmetic.Numbers, in_full: bool = False) -> Evaluation:
        steps = 20_000 + 50 * self.python.work
        if self.run.status != "step-limit":
            steps += 4 * self.run.statements
        session = Session(self.case, self.run.draws, self.run.clock_readings, self.built.target)
        in_full |= self.built.options.big_integers
        return evaluate(self.translate(), numbers, session, steps, self.budget, in_full)

    def _like_python(self, count: int) -> Evaluation | None:
        """A run of the IR in binary floats that has Python's first `count` events."""
        for numbers in self._binary_arithmetics():
            binary = self._evaluated(numbers)
            if _same_start(self.python, binary.transcript, count, self.built.target):
                return binary
        return None

    def _binary_arithmetics(self) -> Iterator[arithmetic.Numbers]:
        plain = [arithmetic.binary(), arithmetic.binary_scaling_exactly()]
        yield from plain
        yield from (arithmetic.with_last_bits_of(self.demands.floats, each) for each in plain)

    def _agrees_with_simulator(self, own: Transcript) -> bool:
        if own.ending == "endless":
            return self.run.status == "step-limit"
        compare = partial(compare_screens, target=self.built.target, lean=self._lean)
        found = first_difference(_as_printed(own), self.run, compare)
        # A limit that stops the calculator afterwards does not bear on this difference.
        return not found or (found.cut_short and found.event > self.difference.event)

    def _departure(self, binary: Evaluation, decimal: Evaluation) -> Excuse | None:
        """The first statement at which the two differ."""
        tiny = self.demands.excuses.get(Reason.UNDERFLOW)
        for (line, ours), (other, theirs) in zip(binary.trace, decimal.trace, strict=False):
            if line != other or not _same_value(ours, theirs):
                if tiny and (theirs == 0 or tiny.line == line):
                    return tiny
                return Excuse(Reason.DECIMALS, line, _describe(ours, theirs))
        line = decimal.transcript.last_line
        if decimal.transcript.ending != "raised" or binary.transcript.ending == "raised":
            return None
        if decimal.failed_at in ("sin", "cos", "tan"):
            message = "an angle is too large for the calculator, or has no tangent there"
            return Excuse(Reason.ANGLE, line, message)
        message = "the value is valid in binary floats, but not in the calculator's decimals"
        return tiny or Excuse(Reason.DECIMALS, line, message)


def _as_printed(own: Transcript) -> Transcript:
    """The IR's transcript, with exponents as Python writes them."""
    events = [
        replace(each, text=python_exponents(each.text)) if each.kind == "line" else each
        for each in own.events
    ]
    return replace(own, events=events)


def _same_start(python: Transcript, own: Transcript, count: int, target: Target) -> bool:
    """Whether the first `count` events agree; the way of ending counts as one more event."""
    first = [event for event in python.events[:count] if event.kind != "picture"]
    pictures = len(python.events[:count]) - len(first)  # which a run of the IR does not have
    second = own.events[: count - pictures]
    if count > len(python.events) and not _same_ending(python, own):
        return False
    return len(first) == len(second) and all(
        _same_event(*pair, target) for pair in zip(first, second, strict=True)
    )


def _same_ending(python: Transcript, own: Transcript) -> bool:
    lists = ((items, own.lists.get(name, [])) for name, items in python.lists.items())
    return python.ending == own.ending and all(same_numbers(*pair) for pair in lists)


def _same_event(python: Event, own: Event, target: Target) -> bool:
    if (python.kind, python.cell) != (own.kind, own.cell):
        return False
    if own.text in (python.text, *python.options) or python.text.split() == own.text.split():
        return True
    return Line(python.text, target, python.formatted).rows_taken([own.text], _NO_WRAPPING) == 1


def _same_value(ours: Any, theirs: Any) -> bool:
    if isinstance(ours, str | bool) or isinstance(theirs, str | bool):
        return bool(ours == theirs)
    wanted = as_decimal(ours)
    return wanted.is_finite() and agrees_to_ten_digits(wanted, as_decimal(theirs))


def _describe(ours: Any, theirs: Any) -> str:
    if isinstance(ours, bool):
        return f"the test is {ours} in binary floats, but {theirs} in the calculator's decimals"
    first, second = (
        repr(each) if isinstance(each, str) else number_text(as_decimal(each))
        for each in (ours, theirs)
    )
    return f"binary floats give {first}, but the calculator's decimals give {second}"
