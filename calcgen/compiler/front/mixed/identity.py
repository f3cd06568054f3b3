"""`is`, and equality between values of different types."""

import ast

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed import branching, tags
from calcgen.compiler.front.rewriting.nodes import LOCALS
from calcgen.compiler.front.types import (
    BOOL,
    INT,
    NONE,
    STR,
    CollectionType,
    FunctionType,
    MixedType,
)
from calcgen.compiler.front.values import Value
from calcgen.compiler.ops import EMPTY, boolean, make


def same(ctx: Context, node: ast.AST, left: Value, right: Value) -> ir.Expr:
    """left is right"""
    if left.type is NONE or (isinstance(right.type, MixedType) and not _is_mixed(left)):
        left, right = right, left
    if right.type is NONE:
        ctx.discard(left)
        nones = [NONE] * (NONE in types.options(left.type))
        return ctx.decided(boolean(tags.is_among(ctx, left, nones)))
    if _is_mixed(left):
        if _is_one_cell(left) and (_is_one_cell(right) or types.is_reference(right.type)):
            return make("eq", ctx.to_cell(left), ctx.to_cell(right))
        right = ctx.once(right)
        return branching.holds(ctx, node, left, lambda plain: same(ctx, node, plain, right))
    if types.family(left.type) != types.family(right.type):
        return unlike(ctx, left, right)
    if left.type is BOOL:
        return make("eq", left.expr, right.expr)
    if left.type is right.type and any(map(_is_stored_once, (left, right))):
        return make("same" if left.type is STR else "eq", left.expr, right.expr)
    if isinstance(left.type, FunctionType) and left.type != types.RANGE:
        if LOCALS in left.type.name or left.type.items:
            what = "a lambda or inner function" if LOCALS in left.type.name else "such a value"
            message = f"{what} cannot be compared with itself"
            raise Refused(node, message, "Compare a name or a number that is kept with it.")
        return ctx.decided(ir.Const(1))
    if isinstance(left.type, CollectionType):  # a dict's own cell is made anew each time
        return same(ctx, node, left.parts[0], right.parts[0])
    if types.is_reference(left.type):
        return make("eq", ctx.to_cell(left), ctx.to_cell(right))
    message = f"`is` between two of {types.describe(left.type)} depends on how Python stores them"
    raise Refused(node, message, "Use == or !=.")


def unlike(ctx: Context, left: Value, right: Value) -> ir.Expr:
    """The equality of two values that their types show to differ."""
    ctx.discard(left)
    ctx.discard(right)
    return ctx.decided(ir.Const(0))


def _is_stored_once(value: Value) -> bool:
    """Whether CPython has only one such object, so that `is` means `==`."""
    expr = value.expr
    is_small = value.type is INT and isinstance(expr, ir.Const) and -5 <= expr.value <= 256
    return is_small or expr == EMPTY


def _is_mixed(value: Value) -> bool:
    return isinstance(value.type, MixedType)


def _is_one_cell(value: Value) -> bool:
    is_keyed = any(isinstance(each, CollectionType) for each in types.options(value.type))
    return isinstance(value.type, MixedType) and value.type.is_one_cell and not is_keyed
