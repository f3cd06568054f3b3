"""Translates `:=` and the nodes that `rewriting` adds.

A function value is, like a tuple, its parts: the values that it has captured, and its defaults.
"""

import ast

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import containers, generators, operators, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.keyed import tables, walking
from calcgen.compiler.front.rewriting.nodes import (
    WRAPPED,
    Advance,
    Closure,
    Defining,
    Equal,
    Held,
    LateCell,
    Nth,
    Then,
)
from calcgen.compiler.front.types import FunctionType
from calcgen.compiler.front.values import Ready, Value
from calcgen.compiler.ops import ZERO, boolean
from calcgen.stops import Cause

NODES = (Advance, Closure, Defining, Equal, Held, LateCell, Nth, Then, ast.NamedExpr)
_DEEPEST = 6


def value(ctx: Context, node: ast.expr) -> Value:
    """Translate one of NODES."""
    match node:
        case Closure():
            function, *given = ctx.operands([node.function, *node.values])
            made = carrying(function, dict(zip(node.names, given, strict=True)))
            if _depth(made.type) > _DEEPEST:
                message = f"this function wraps others more than {_DEEPEST} deep, or itself"
                advice = "Keep the functions in a list, and call them in a loop."
                raise Refused(node, message, advice)
            return made
        case Equal():
            sides = ctx.operands([node.left, node.right])
            return Value(types.BOOL, boolean(operators.equal(ctx, node, *sides)))
        case Advance():
            return generators.advance(ctx, node)
        case Defining():
            return ctx.value(node.value)
        case Held():
            return ctx.keep(ctx.value(node.value), everything=True)
        case Then():
            ctx.discard(ctx.value(node.first))
            return ctx.value(node.value)
        case Nth():
            row, place = ctx.operands([node.value, node.slice])
            if tables.name_of(row):
                return walking.item(ctx, node, walking.columns(ctx, node, row), place.expr)
            item = ast.Subscript(Ready(row, node), Ready(place, node), ast.Load())
            return ctx.value(ast.copy_location(item, node))
        case LateCell():
            cell = ctx.value(node.value)
            message = "cannot access a variable where it is not associated with a value"
            with ctx.when(ctx.test(ast.copy_location(ast.UnaryOp(ast.Not(), node.value), node))):
                ctx.fail("NameError", message, Cause.UNASSIGNED)
            return containers.item(ctx, node, cell, ZERO, sure=True)
    assert isinstance(node, ast.NamedExpr)
    assigned = ctx.keep(ctx.value(node.value), everything=True)
    ctx.bind(node.target, assigned)
    return assigned


def _depth(kind: types.Type) -> int:
    """How many functions are inside each other in it. What a list holds is no part of it."""
    inner = () if types.is_reference(kind) else types.members(kind)
    return isinstance(kind, FunctionType) + max(map(_depth, inner), default=0)


def name_of(ctx: Context, node: ast.AST, function: Value) -> Value:
    """A function's `__name__`."""
    assert isinstance(function.type, FunctionType)
    if wrapped := carried(function).get(WRAPPED):
        return ctx.cases(node, wrapped, lambda plain: name_of(ctx, node, plain))
    return Value(types.STR, ir.Text(function.type.name.rpartition(".")[2]))


def carrying(function: Value, given: dict[str, Value]) -> Value:
    """The function, with values for these parameters too."""
    old = function.type
    assert isinstance(old, FunctionType)
    parts = (*function.parts, *given.values())
    kinds = tuple(part.type for part in parts)
    return Value(FunctionType(old.name, old.is_own, (*old.given, *given), kinds), parts=parts)


def carried(function: Value) -> dict[str, Value]:
    """The values that a function has for some of its parameters."""
    assert isinstance(function.type, FunctionType)
    return dict(zip(function.type.given, function.parts, strict=True))


def assign_cell(ctx: Context, target: LateCell, assigned: Value) -> None:
    """Assign a variable that lives in a cell, which may still be empty."""
    cell = ctx.value(target.value)
    content = ctx.once(containers.cell_for(ctx, target, cell, assigned)).expr
    with ctx.capture() as replacing:
        ctx.emit(ir.Store(cell.var, ZERO, content, sure=True))
    with ctx.capture() as filling:
        ctx.emit(ir.Append(cell.var, content))
    ctx.branch(containers.length(cell), replacing, filling)
