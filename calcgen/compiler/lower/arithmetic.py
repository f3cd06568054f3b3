"""Rewrites the operations that a calculator lacks, and expressions too deep for its stack."""

from functools import partial

from calcgen.compiler import ir, walk
from calcgen.compiler.dialects import Dialect
from calcgen.compiler.ir import Const, Expr, Op, Stmt
from calcgen.compiler.job import Job
from calcgen.compiler.operations import COMPARISONS, Trait, having
from calcgen.compiler.ops import ONE, ZERO, is_op, make
from calcgen.targets import Target

_MODS = ("mod", "remainder")
_POWERS_OF_TEN = frozenset(Const(10**power) for power in range(1, 10))


def lower_arithmetic(job: Job) -> None:
    """Replace mod and wrap, and min and max where the calculator lacks them."""
    program, target, dialect = job.program, job.target, job.dialect
    lowering = partial(_operation, target, dialect)

    def change(stmt: Stmt) -> list[Stmt] | None:
        is_test = isinstance(stmt, ir.If | ir.While)
        stmt.args = tuple(_divisibility(arg, is_test) for arg in stmt.args)
        return walk.lower_operands(stmt, lowering)

    walk.expand_program(program, change)


def _divisibility(expr: Expr, only_truth: bool) -> Expr:
    """Where only the truth of a % b matters, the fraction of a / b tells it."""
    if not isinstance(expr, Op):
        return expr
    if is_op(expr, "eq", "ne") and expr.right == ONE and is_op(expr.left, *_MODS):
        parity = expr.left
        if parity.integer and parity.right == Const(2):
            odd = _divisibility(parity, True)
            return (
                make("not", odd) if expr.name == "ne" else odd if only_truth else make("ne", odd, 0)
            )
    tests = is_op(expr, "not", "and", "or") or (expr.name == "ne" and expr.right == ZERO)
    args = [_divisibility(arg, tests) for arg in expr.args]
    if only_truth and expr.name in _MODS and expr.integer:
        return make("frac", make("div", *args, sure=expr.name == "remainder"))
    return walk.rebuild(expr, args)


def _extreme(op: Op, before: list[Stmt]) -> Expr:
    """Take one operand, and correct it to the other."""
    first, second = sorted(op.args, key=lambda arg: -arg.size + isinstance(arg, Const))
    result = walk.held(first, before)
    result.integer = op.integer
    second = walk.reusable(second, before)
    is_beaten = make("gt" if op.name == "min" else "lt", result, second)
    before.append(ir.If(is_beaten, [ir.Assign(result, second)]))
    return result


def _as_product(top: Expr, bottom: Expr) -> Expr | None:
    """A shorter and faster form of the quotient. In decimal, a power of ten changes no digit."""
    if bottom in _POWERS_OF_TEN and is_op(top, "add", "sub"):
        return make("mul", 1 / bottom.most, top)
    return None


def _operation(target: Target, dialect: Dialect, op: Op, before: list[Stmt]) -> Expr | None:
    if op.name in ("min", "max") and not dialect.has_min_and_max:
        return _extreme(op, before)
    if op.name == "div":
        return _as_product(*op.args)
    if op.name == "wrap":
        index = walk.reusable(op.index, before, 3)
        return make("add", index, make("mul", op.length, make("lt", index, 0)))
    is_natural = op.name == "remainder"
    if op.name not in _MODS or (is_natural and "remainder(" in target.commands):
        return None
    top, bottom = op.args
    if bottom == ONE and top.integer and not (top.traps or top.draws):
        return ZERO
    if is_natural and isinstance(bottom, Const) and bottom.value in (2, 5, 10, 100, 1000):
        # These divisions are exact, so their fraction is too.
        return make("whole", make("mul", bottom, make("frac", make("div", top, bottom))))
    top, bottom = walk.reusable(top, before, 4), walk.reusable(bottom, before, 3)
    return make("sub", top, make("mul", bottom, make("floordiv", top, bottom, sure=is_natural)))


def split_deep_expressions(job: Job) -> None:
    """Move parts of an expression to variables until it fits the calculator's stack."""
    program, dialect = job.program, job.dialect

    def split(op: Op, before: list[Stmt]) -> Expr | None:
        if op.kind == "list" or op.size <= dialect.stack_depth or _is_a_list(op):
            return None
        if _waiting(op) > dialect.stack_depth + 1:  # too many even for a statement of its own
            return walk.rebuild(op, (walk.reusable(arg, before) for arg in op.args))
        return walk.reusable(op, before) if depth(op) > dialect.stack_depth else None

    walk.expand_program(program, lambda stmt: walk.lower_operands(stmt, split))


def _is_a_list(expr: Expr) -> bool:
    """Whether it is a part of element-wise arithmetic that has a value for each item."""
    if not isinstance(expr, Op) or expr.name == "each":
        return False
    return expr.name == "items_of" or any(map(_is_a_list, expr.args))


def _stays_left(op: Op) -> bool:
    """Whether the first operand is sure to be written first; the economies may swap others."""
    chain = ("add", "sub") if op.name == "add" else (op.name,)
    is_chain = op.name in ("add", "and", "or") and is_op(op.left, *chain)
    return is_chain or op.name in ("sub", "div", "join")


def _waiting(expr: Expr) -> int:
    """The most values that may wait at once for an operator's other side."""
    if not isinstance(expr, Op) or not expr.args:
        return 0
    first, *rest = map(_waiting, expr.args)
    if not rest or expr.name in having(Trait.MARK):
        return first
    zero = expr.name in COMPARISONS and not isinstance(expr.right, Const)  # as in 0<A-B
    return zero + max(first + (not _stays_left(expr)), 1 + max(rest))


def depth(expr: Expr) -> float:
    """How much of the stack the expression takes. A left operand holds only a bracket open."""
    if not isinstance(expr, Op) or not expr.args:
        return 0
    first, *rest = map(depth, expr.args)
    if expr.name in having(Trait.MARK):
        return first
    return max([first + (0.4 if _stays_left(expr) else 1), *(each + 1 for each in rest)])
