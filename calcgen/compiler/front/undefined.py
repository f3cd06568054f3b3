"""A name that is never defined, on a path that a run may not take.

Python raises only when it gets there, and so does the calculator. The build warns of it, and still
refuses a fault that every run would meet.
"""

import ast
from collections.abc import Iterator

from calcgen.compiler import ir, walk
from calcgen.compiler.errors import Refused, Undefined
from calcgen.compiler.front.bindings import assigned_names
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed.versions import MARK
from calcgen.compiler.front.values import Pending
from calcgen.compiler.ops import ONE

_CONDITIONAL = (ast.IfExp, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_MAY_ACT = (ast.Call, ast.Subscript, ast.NamedExpr)


def raised_instead(ctx: Context, rest: list[ast.stmt], fault: Exception) -> bool:
    """Raise in place of these statements, if the first of them only lacks a name."""
    session = ctx.session
    if session.diagnosing or not ctx.module.is_user:
        return False
    if isinstance(fault, Pending) and fault.slot in session.never_assigned:
        assert fault.slot is not None
        session.findings.taken_as_unset.append(fault.slot)
        fault = Undefined(fault.node, fault.slot.shown_as.rstrip(MARK))
    if not (isinstance(fault, Undefined) and _comes_first(fault.node, rest[0])):
        return False
    is_caught = any(each.takes(fault.error) for each in ctx.guards if not each.is_finally)
    if fault.error != "NameError" and not is_caught:
        return False
    skipped = {slot for name in assigned_names(rest) if (slot := ctx.slot(name))}
    session.merger.changed |= not skipped <= session.never_assigned
    session.never_assigned |= skipped
    ctx.fail(fault.error, fault.says)
    if fault.error == "NameError":
        session.findings.undefined[ctx.out[-1]] = fault
    return True


def _comes_first(name: ast.AST, stmt: ast.stmt) -> bool:
    """Whether the statement is sure to look the name up, and does nothing of note before."""
    match stmt:
        case ast.Expr(first) | ast.Assign(value=first) | ast.AugAssign(value=first):
            pass
        case ast.If(first) | ast.While(first) | ast.For(iter=first):
            pass
        case ast.Return(ast.expr() as first) | ast.Raise(ast.expr() as first):
            pass
        case _:
            return False
    node: ast.AST = first
    while node is not name:
        parts = list(ast.iter_child_nodes(node))
        at = next((n for n, part in enumerate(parts) if name in ast.walk(part)), None)
        if at is None or isinstance(node, (*_CONDITIONAL, ast.Dict)):
            return False
        earlier = [part for part in parts[:at] if isinstance(part, ast.expr | ast.keyword)]
        is_chain = isinstance(node, ast.Compare) and len(earlier) > 1
        if is_chain or (isinstance(node, ast.BoolOp) and earlier):
            return False
        if any(isinstance(each, _MAY_ACT) for part in earlier for each in ast.walk(part)):
            return False
        node = parts[at]
    return True


def sure_to_be_met(program: ir.Program, faults: dict[ir.Stmt, Refused]) -> bool:
    """Whether every run raises at one of these, with no handler for it."""
    return bool(faults) and any(stmt in faults for stmt in _always_run(program.main.body, set()))


def notes(program: ir.Program, faults: dict[ir.Stmt, Refused]) -> list[str]:
    """A warning for each that is in the program."""
    found = (faults[stmt].problem for stmt in walk.everything(program) if stmt in faults)
    warning = "line {0.line}: {0.message}, so a run that gets there raises NameError"
    return list(dict.fromkeys(map(warning.format, found))) if faults else []


def _always_run(body: list[ir.Stmt], entered: set[ir.Function]) -> Iterator[ir.Stmt]:
    for stmt in body:
        yield stmt
        if isinstance(stmt, ir.Call) and stmt.function not in entered:
            entered.add(stmt.function)
            yield from _always_run(stmt.function.body, entered)
        elif isinstance(stmt, ir.Block | ir.Loop | ir.Try) and _is_entered(stmt):
            yield from _always_run(stmt.body, entered)
        if any(isinstance(each, ir.Exit | ir.Stop) for each in walk.statements([stmt])):
            return


def _is_entered(stmt: ir.Block | ir.Loop | ir.Try) -> bool:
    if isinstance(stmt, ir.Try):
        return not any(each.takes("NameError") for each in stmt.catches if not each.is_finally)
    if isinstance(stmt, ir.For):
        return all(isinstance(arg, ir.Const) for arg in stmt.args)
    return not isinstance(stmt, ir.TestedLoop) or stmt.test == ONE
