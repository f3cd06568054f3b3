"""Marks where a rounded whole number would do harm.

An int is exact below the calculator's limit. Past it, it is right to about 13 digits, which
multiplying and adding keep well enough to show ten. It must never become small again unnoticed,
so a remainder, a quotient, a look at its digits, a close comparison and a sum that cancels are
checked. Range facts remove the marks that cannot stop the program; `lower.checks` spells the rest.
"""

from collections.abc import Callable, Iterable
from functools import cache, partial

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis import facts
from calcgen.compiler.analysis.inspection import inspected_spellings
from calcgen.compiler.analysis.magnitudes import Magnitudes
from calcgen.compiler.analysis.repeats import in_loops
from calcgen.compiler.ir import Const, Expr, Op, Stmt, Var
from calcgen.compiler.job import Job
from calcgen.compiler.lower import checks
from calcgen.compiler.lower.int_flags import IntFlags
from calcgen.compiler.operations import COMPARISONS, LARGEST
from calcgen.compiler.ops import NEGLIGIBLE, ONE, ZERO, boolean, is_op, make

_SPELT_IN_FULL = Const(10**13)  # from here on `numerals.real_text` uses an exponent


def check_whole_numbers(job: Job) -> None:
    """Afterwards only the marks that may be needed are left; in a lean program, none."""
    program, target = job.program, job.target
    limit = 10**target.exact_digits
    inspected = set() if job.lean else inspected_spellings(program)
    sizes = cache(partial(Magnitudes, program, limit))
    checked = frozenset() if job.lean else _worth_checking(job, sizes, inspected)
    magnitudes = sizes(checked)
    for stmt in walk.everything(program):
        for var in (*stmt.targets, *(var for var, _ in walk.transfers(stmt))):
            if var.integer and var.kind == "number":
                var.most = min(magnitudes.of(var).most, LARGEST)
    marker = _Marker(job, magnitudes, inspected)
    marker.flags = flags = IntFlags(program, magnitudes)

    def change(stmt: Stmt) -> list[Stmt]:
        marked = marker.statement(stmt)
        if isinstance(stmt, ir.Ask) and stmt in checked:
            marked.append(checks.size_check(stmt.target, Const(limit)))
        return marked

    walk.expand_program(program, change)
    flags.keep_up_to_date()


def _worth_checking(
    job: Job, sizes: Callable[[frozenset[Stmt]], Magnitudes], inspected: set[int]
) -> frozenset[Stmt]:
    """The prompts at which one check of the answer saves checks further on."""
    everything = walk.everything(job.program)
    prompts = frozenset[Stmt](s for s in everything if isinstance(s, ir.Ask) and s.wants_whole)
    if not prompts:
        return prompts

    def doubts(checked: frozenset[Stmt], statements: Iterable[Stmt]) -> set[tuple[Stmt, Expr]]:
        marker = _Marker(job, sizes(checked), inspected)
        for stmt in statements:
            marker.operands(stmt)
        return marker.doubts

    unchecked = doubts(frozenset(), everything)
    trusting = doubts(prompts, {stmt for stmt, _ in unchecked}) if unchecked else unchecked
    saved = [part for _, doubt in unchecked - trusting for part in _compared(doubt)]
    return prompts & sizes(frozenset()).prompts_behind(saved)


def _compared(doubt: Expr) -> tuple[Expr, ...]:
    return doubt.args if is_op(doubt, *COMPARISONS) else (doubt,)


class _Marker:
    def __init__(self, job: Job, magnitudes: Magnitudes, inspected: set[int]) -> None:
        limit = 10**job.target.exact_digits
        self.magnitudes, self.limit, self.lean = magnitudes, Const(limit), job.lean
        self.dialect, self.looped = job.dialect, in_loops(job.program)
        self.inspected = inspected
        self.flags: IntFlags | None = None
        self.doubts: set[tuple[Stmt, Expr]] = set()  # what needs a check, and where
        self.stmt = Stmt()
        self.before: list[Stmt] = []

    def statement(self, stmt: Stmt) -> list[Stmt]:
        stmt.args = self.operands(stmt)
        return walk.preceded(stmt, self.before)

    def operands(self, stmt: Stmt) -> tuple[Expr, ...]:
        self.stmt, self.before = stmt, []
        if isinstance(stmt, ir.For) and stmt.line:
            return self._bounds(stmt)
        return tuple(map(self._marked, stmt.args))

    def _may_be_rounded(self, expr: Expr) -> bool:
        return not self.lean and self.magnitudes.of(expr).most >= self.limit.value

    def _doubt(self, expr: Expr) -> None:
        self.doubts.add((self.stmt, expr))

    def _exact(self, expr: Expr) -> Expr:
        if not self._may_be_rounded(expr):
            return self._marked(expr)
        self._doubt(expr)
        is_int = self._are_ints(expr)
        if is_int == ONE:
            return make("exact", self._marked(expr), self.limit)
        value = walk.reusable(self._marked(expr), self.before)
        self.before.append(checks.only_if(is_int, checks.size_check(value, self.limit)))
        return value

    def _are_ints(self, *exprs: Expr) -> Expr:
        return self.flags.of(*exprs) if self.flags else ONE

    def _bounds(self, loop: ir.For) -> tuple[Expr, ...]:
        first, step = self._exact(loop.first), self._exact(loop.step)
        last, limit = self._marked(loop.last), self.limit.value
        if not (self._may_be_rounded(loop.last) or not last.reads and last.most > limit):
            return first, last, step
        if self.magnitudes.of(loop.step).most > NEGLIGIBLE and not self.lean:
            # Long strides may really get there.
            self._doubt(loop.last)
            last, step = (walk.reusable(each, self.before) for each in (last, step))
            self.before.append(checks.stride_check(last, step, self.limit))
        if walk.ways_out(loop.body):
            # Leaving stores the limit in the counter, which must then be able to step past it.
            # No loop lasts long enough to tell the difference.
            self._doubt(loop.last)
            rises = step.value > 0 if isinstance(step, Const) else None
            last = last if rises is False else make("min", last, 2 * limit)
            last = last if rises else make("max", last, -2 * limit)
        return first, last, step

    def _marked(self, expr: Expr) -> Expr:
        if not isinstance(expr, Op):
            return expr
        if expr.name == "exact":
            return self._exact(expr.value)
        if expr.name == "careful_sum":
            return self._sum(expr)
        # A helper's own arithmetic is safe; its callers have marked the arguments.
        is_users = self.stmt.line and not self.lean
        checked = self._checked(expr) if is_users else None
        return checked or walk.remade(expr, map(self._marked, expr.args))

    def _checked(self, op: Op) -> Expr | None:
        if op.name in ("and", "or"):
            return self._short_circuit(op)
        # Not at the limit itself, which is the bound that a typed list's items are given.
        if op.name in COMPARISONS and all(
            self.magnitudes.of(a).most > self.limit.value for a in op.args
        ):
            self._doubt(op)
            left, right = (walk.reusable(self._marked(arg), self.before) for arg in op.args)
            is_hot = self.stmt in self.looped
            check = checks.comparison_check(left, right, self.limit, self.dialect, is_hot)
            self.before.append(checks.only_if(self._are_ints(*op.args), check))
            return make(op.name, left, right)
        if op.name == "sum" and self._may_be_rounded(op):
            return self._total(op)
        if op.name == "number_text" and self._may_be_rounded(op.value):
            return make("number_text", self._spelt(op))
        if op.name not in ("mod", "floordiv") or not self._may_be_rounded(op.left):
            return None
        if self.magnitudes.of(op.right).ints is None:
            return None  # Python works in floats too
        if op.name == "mod" and _terms(op.left):
            modulus = walk.reusable(self._marked(op.right), self.before, 3)
            return self._reduced(op.left, modulus)
        return make(op.name, self._exact(op.left), self._marked(op.right))

    def _short_circuit(self, op: Op) -> Expr:
        """Keep a check on the right from running where Python would not get that far."""
        left, outer = self._marked(op.left), self.before
        self.before = []
        right = self._marked(op.right)
        inner, self.before = self.before, outer
        if not inner and right.traps <= op.right.traps:
            return make(op.name, left, right)
        held = walk.held(boolean(left), outer)
        goes_on = held if op.name == "and" else make("not", held)
        outer.append(ir.If(goes_on, [*inner, ir.Assign(held, boolean(right))]))
        return held

    def _spelt(self, op: Op) -> Expr:
        if id(op) in self.inspected:
            return self._exact(op.value)
        value = self._marked(op.value)
        is_long = value.integer and self.magnitudes.of(op.value).most >= _SPELT_IN_FULL.value
        return make("rounded", value, _SPELT_IN_FULL) if is_long else value

    def _sum(self, op: Op) -> Expr:
        left, right = self._marked(op.left), self._marked(op.right)
        first, second = (self.magnitudes.of(arg) for arg in (op.left, op.right))
        if (
            any(map(self._may_be_rounded, (op.left, op.right)))
            and min(first.most, second.most) > NEGLIGIBLE
            and first.ints
            and second.ints
            and facts.may_cancel(first.ints, second.ints)
        ):
            self._doubt(op)
            are_ints = self._are_ints(op.left, op.right)
            if are_ints == ONE:
                return make("careful_sum", left, right, self.limit)
            left, right = (walk.reusable(side, self.before) for side in (left, right))
            is_hot = self.stmt in self.looped
            check = checks.sum_check(left, right, self.limit, self.dialect, is_hot)
            self.before.append(checks.only_if(are_ints, check))
        return make("add", left, right)

    def _total(self, op: Op) -> Expr | None:
        """The sum of a list, item by item if they may cancel."""
        items = self.magnitudes.of(op.items).ints
        if not items or not facts.may_cancel(items, items):
            return None
        self._doubt(op)
        total, at = Var("number", integer=op.integer), Var("number", integer=True)
        more = make("careful_sum", total, make("item", op.items, at, sure=True), self.limit)
        last = make("sub", make("len", op.items), 1)
        self.before += [
            ir.Assign(total, ZERO),
            ir.For(at, ZERO, last, ONE, [ir.Assign(total, more)]),
        ]
        return total

    def _reduced(self, expr: Expr, modulus: Expr) -> Expr:
        """An exact number that leaves the same remainder as the expression."""
        terms = _terms(expr) if self._may_be_rounded(expr) else None
        if terms is None:
            return self._exact(expr)
        self._doubt(expr)
        # A fraction times a remainder does not leave the same remainder.
        is_whole = expr.integer and modulus.integer
        left, right, addend = (
            self._reduced(term, modulus) if is_whole else self._exact(term) for term in terms
        )
        return make("product_mod", left, right, addend, modulus, self.limit)


def _terms(expr: Expr) -> tuple[Expr, Expr, Expr] | None:
    """The a, b and c of an expression that can be read as a * b + c.

    The front end's `keep` leaves these shapes whole when a later operand needs statements.
    """
    if is_op(expr, "mul"):
        return expr.left, expr.right, ZERO
    if is_op(expr, "square"):
        return expr.value, expr.value, ZERO
    if is_op(expr, "neg") and (inner := _terms(expr.value)):
        return make("neg", inner[0]), inner[1], make("neg", inner[2])
    if not is_op(expr, "add", "sub", "careful_sum"):
        return None
    left, right = expr.left, make("neg", expr.right) if expr.name == "sub" else expr.right
    for product, rest in ((left, right), (right, left)):
        terms = _terms(product)
        if terms and terms[2] == ZERO:
            return terms[0], terms[1], rest
    return (ONE, left, right) if _terms(left) or _terms(right) else None
