"""Takes mixed operands apart before the code for an operator, a built-in or a method sees them.

An operation is first translated as usual. If one of its operands turns out to be mixed, that is
abandoned, and it is translated for each of the operand's types, with the operands ready made.
"""

import ast
import copy
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from calcgen.compiler.errors import Mistyped
from calcgen.compiler.front import iterators, names, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed import branching
from calcgen.compiler.front.types import FunctionType, MixedType, Type
from calcgen.compiler.front.values import NOTHING, Ready, Value

_Node = TypeVar("_Node", bound=ast.expr)

TAKE_MIXED = {"print", "str", "repr", "bool", "isinstance", "type"}
"""The library's functions that deal with a mixed argument themselves."""

NOT_ITERABLE = "'{}' object is not iterable"
_COMPLAINTS = {
    "len": "object of type '{}' has no len()",
    "abs": "bad operand type for abs(): '{}'",
    "round": "type {} doesn't define __round__ method",
    "int": "int() argument must be a string, a bytes-like object or a real number, not '{}'",
    "float": "float() argument must be a string or a real number, not '{}'",
}


class _MetMixed(Exception):
    """An operand of the operation that is being translated is mixed."""


def notice(ctx: Context, node: ast.expr, value: Value) -> None:
    """Look at each value as it is made."""
    if isinstance(value.type, MixedType) and node in ctx.plain_operands:
        raise _MetMixed


def apart(ctx: Context, node: _Node, translate: Callable[[_Node], Value | None]) -> Value:
    """Translate an expression or a target, once for each type of each mixed operand."""
    try:
        return _apart(ctx, node, translate)
    except Mistyped as fault:
        fault.inside = fault.inside or node
        raise


def _apart(ctx: Context, node: _Node, translate: Callable[[_Node], Value | None]) -> Value:
    operands = _operands(ctx, node)
    if not operands:
        return translate(node) or NOTHING
    outer, start, out = ctx.plain_operands, len(ctx.out), ctx.out
    try:
        if node not in ctx.has_mixed_operands:
            ctx.plain_operands = operands
            try:
                return translate(node) or NOTHING
            except _MetMixed:
                del out[start:]
                ctx.has_mixed_operands.add(node)  # or each level of nesting would double the work
        ctx.plain_operands = ()
        ready = dict(zip(operands, ctx.operands(operands), strict=True))
        return _each(ctx, node, ready, translate) or NOTHING
    finally:
        ctx.plain_operands = outer


def store(
    ctx: Context, target: ast.expr, value: Value, assign: Callable[[ast.expr, Value], None]
) -> None:
    """`apart` for an assignment, whose value Python works out before its target."""

    def translate(plain: ast.expr) -> None:
        assign(plain, value)

    start, out = len(ctx.out), ctx.out
    if target not in ctx.has_mixed_operands:
        apart(ctx, target, translate)
        if target not in ctx.has_mixed_operands:
            return
        del out[start:]
    value = ctx.keep(value)
    apart(ctx, target, translate)


def _each(
    ctx: Context,
    node: _Node,
    ready: dict[ast.expr, Value],
    translate: Callable[[_Node], Value | None],
) -> Value | None:
    only_orders = isinstance(node, ast.Call) and _library_function(ctx, node.func) in ("min", "max")
    whole = [k for k, value in ready.items() if only_orders and types.is_extended(value.type)]
    tagged = (k for k, value in ready.items() if isinstance(value.type, MixedType))
    mixed = next((each for each in tagged if each not in whole), None)
    if mixed is None:
        return translate(_with_operands(node, ready))
    ready = {operand: ctx.once(value) for operand, value in ready.items()}
    return branching.cases(
        ctx,
        node,
        ready[mixed],
        lambda plain: _each(ctx, node, ready | {mixed: plain}, translate),
        partial(complaint, ctx, node),
    )


def _operands(ctx: Context, node: ast.expr) -> list[ast.expr]:
    """The parts that must not be mixed, and those that Python evaluates among them."""
    found: list[ast.expr] = []
    match node:
        case ast.BinOp(left, _, right):
            found = [left, right]
        case ast.UnaryOp(op, operand) if not isinstance(op, ast.Not):
            found = [operand]
        case ast.Subscript(owner, ast.Slice()):
            found = [owner]
        case ast.Subscript(owner, index):
            found = [owner, index]
        case ast.Attribute(owner) if not names.library_name(ctx, node):
            found = [owner]
        case ast.Call(function, arguments) if name := _library_function(ctx, function):
            found = [] if name in TAKE_MIXED else arguments
        case ast.Call(ast.Attribute(owner)):
            found = [owner]
        case ast.Call(function):
            found = [function]
    return [each for each in found if is_value(ctx, each)]


def _library_function(ctx: Context, node: ast.expr) -> str | None:
    """The dotted name of a function that is named here, or is held, as `key=len` is."""
    slot = ctx.slot(node.id) if isinstance(node, ast.Name) else None
    kind = node.value.type if isinstance(node, Ready) else slot and slot.type
    if isinstance(kind, FunctionType) and not kind.is_own and not kind.items:
        return kind.name
    return names.library_name(ctx, node)


def is_value(ctx: Context, node: ast.expr) -> bool:
    """Whether an operand can, and must, be evaluated by itself."""
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "super":
        return False
    unevaluated = ast.Constant | ast.Lambda | ast.Starred
    return not (isinstance(node, unevaluated) or iterators.is_lazy(ctx, node))


def _with_operands(node: _Node, ready: dict[ast.expr, Value]) -> _Node:
    def replaced(part: object) -> object:
        if isinstance(part, list):
            return list(map(replaced, part))
        return Ready(ready[part], part) if isinstance(part, ast.expr) and part in ready else part

    node = copy.copy(node)
    for name, part in ast.iter_fields(node):
        setattr(node, name, replaced(part))
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        node.func = _with_operands(node.func, ready)
    return node


def complaint(ctx: Context, node: ast.expr, kind: Type) -> tuple[str, str]:
    """What Python says of an operand of the wrong type."""
    name = types.class_name(kind)
    words = "'{}' object is not callable"
    match node:
        case ast.Call(function) if called := _library_function(ctx, function):
            usual = "must be real number, not {}" if called.startswith("math.") else NOT_ITERABLE
            words = _COMPLAINTS.get(called, usual)
        case ast.Attribute(attr=attribute) | ast.Call(ast.Attribute(attr=attribute)):
            return "AttributeError", f"'{name}' object has no attribute '{attribute}'"
        case ast.Subscript(ctx=ast.Store()):
            words = "'{}' object does not support item assignment"
        case ast.Subscript():
            words = "'{}' object is not subscriptable"
        case ast.UnaryOp(op):
            symbol = "-" if isinstance(op, ast.USub) else "+" if isinstance(op, ast.UAdd) else "~"
            words = f"bad operand type for unary {symbol}: '{{}}'"
    return "TypeError", words.format(name)
