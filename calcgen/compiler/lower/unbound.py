"""Variables that may be read before they are assigned.

Python raises there, while a calculator would go on with whatever the variable held before.
"""

import re

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis.liveness import Liveness
from calcgen.compiler.ir import Expr, Op, Stmt, Var
from calcgen.compiler.job import Job
from calcgen.compiler.ops import EMPTY, ONE, ZERO, condition, is_op, make
from calcgen.stops import Cause

_ERRORS = {  # by whether the variable is the module's
    True: ("NameError", "name '{}' is not defined"),
    False: (
        "UnboundLocalError",
        "cannot access local variable '{}' where it is not associated with a value",
    ),
}


def guard_unassigned(job: Job) -> None:
    """The stage. In a program with a `try`, `handlers` has had to do this already."""
    if not job.program.catches:
        guard_program(job.program)


def guard_program(program: ir.Program) -> None:
    """Give each such variable a flag, and raise where it is read unset."""
    liveness = Liveness(program)
    flags: dict[Var, Var] = {}
    blanks: set[Stmt] = set()
    for function in liveness.effects.functions:
        doubtful = [var for var in unset_at_entry(function, liveness) if var.name]
        for var in doubtful:
            flags[var] = Var("number", integer=True, module_level=var.module_level)
        # Measuring a text or a list must be harmless, since it may be done ahead of need.
        starts = [blank(var) for var in doubtful if var.kind != "number"]
        blanks.update(starts)
        function.body[:0] = starts
        function.body[:0] = [ir.Assign(flags[var], ZERO) for var in doubtful]

    def change(stmt: Stmt) -> list[Stmt] | None:
        if stmt in blanks or isinstance(stmt, ir.Device):  # a formula need not use its x
            return None
        checks = [
            _check(var, make("and", make("not", flags[var]), _reaches(stmt.args, var)))
            for var in walk.in_order(walk.reads(stmt).intersection(flags))
        ]
        if isinstance(stmt, ir.Assign) and stmt.is_look_up:
            return checks
        marks = [ir.Assign(flags[var], ONE) for var in stmt.targets if var in flags]
        return [*walk.preceded(stmt, checks), *marks]

    walk.expand_program(program, change)


def _check(var: Var, is_unset: Expr) -> Stmt:
    name = re.split(r"\W", var.name)[0]  # of the whole, if this is a part
    error, words = _ERRORS[var.module_level]
    fail = ir.Fail(Cause.UNASSIGNED, error, ir.Message([], ir.Text(words.format(name))))
    return ir.If(condition(is_unset), [fail])


def _reaches(operands: tuple[Expr, ...], var: Var) -> Expr:
    """Whether Python gets to the variable, which `and` and `or` may spare it."""
    found: Expr = ZERO
    for expr in (each for each in operands if var in each.reads):
        if not isinstance(expr, Op):
            return ONE
        if is_op(expr, "and", "or") and var not in expr.left.reads:
            goes_on = expr.left if expr.name == "and" else make("not", expr.left)
            found = make("or", found, make("and", goes_on, _reaches((expr.right,), var)))
        else:
            found = make("or", found, _reaches(expr.args, var))
    return found


def unset_at_entry(function: ir.Function, liveness: Liveness) -> list[Var]:
    """The function's own variables that some path reads before writing."""
    is_main = function is liveness.effects.main
    live = liveness.entry[function].difference(function.parameters, [function.return_address])
    return walk.in_order(var for var in live if is_main or not var.module_level)


def blank(var: Var) -> Stmt:
    """An assignment of a harmless value."""
    return ir.Assign(var, {"number": ZERO, "text": EMPTY, "list": make("list")}[var.kind])
