"""Arithmetic and comparison with an infinity. What would give nan stops the program."""

import ast

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed import extended
from calcgen.compiler.front.types import FLOAT, INFINITY
from calcgen.compiler.front.values import Value
from calcgen.compiler.ops import ZERO, make
from calcgen.stops import Cause


def written(ctx: Context, node: ast.AST, is_negative: bool = False) -> Value:
    """math.inf, or float("inf")."""
    if ctx.session.big_integers:
        advice = "Use None for it, as in `if best is None or n < best:`."
        raise Refused(node, "infinity is not supported with --big-integers", advice)
    return Value(INFINITY, make("neg", extended.ENDLESS) if is_negative else extended.ENDLESS)


def applies(*values: Value) -> bool:
    """Whether each is a number or an infinity, and some may be infinite."""
    kinds = [value.type for value in values]
    return all(map(types.is_ordered, kinds)) and not all(map(types.is_number, kinds))


def binary(ctx: Context, name: str, left: Value, right: Value) -> Value:
    """An arithmetic operation on two plain values, of which one or both are infinite."""
    left, right = ctx.once(left), ctx.once(right)
    endless, other = (left, right) if left.type is INFINITY else (right, left)
    if name in ("add", "sub"):
        term = right.expr if name == "add" else make("neg", right.expr)
        if other.type is INFINITY:
            ctx.require(make("eq", left.expr, term, ten_digits=True), Cause.INFINITY)
        ctx.look_up(other)
        return Value(INFINITY, left.expr if endless is left else term)
    if name == "mul":
        ctx.require(other.expr, Cause.INFINITY)
    elif name == "div" and right.type is not INFINITY:
        ctx.require(right.expr, "ZeroDivisionError", "float division by zero")
    else:
        if name != "div" or left.type is INFINITY:
            ctx.fail(Cause.INFINITY)
        ctx.look_up(left, right)
        return Value(FLOAT, ZERO)
    sign = make("sub", make("mul", 2, make("gt", other.expr, 0)), 1)
    return ctx.hold(INFINITY, make("mul", endless.expr, sign))


def compare(ctx: Context, name: str, left: Value, right: Value) -> ir.Expr:
    """A comparison to which this module `applies`."""
    has_infinity = INFINITY in (left.type, right.type)

    def place(value: Value) -> ir.Expr:
        if has_infinity and types.is_number(value.type):
            ctx.discard(value)
            ctx.look_up(value)
            return ZERO  # any number will do
        cell = extended.cell_of(ctx, value)
        # As floats, two infinities are not taken for long ints that are too close to tell apart.
        return cell if isinstance(cell, ir.Const) else ctx.hold(FLOAT, cell).expr

    return make(name, place(left), place(right), ten_digits=has_infinity)
