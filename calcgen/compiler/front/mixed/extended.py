"""An extended number, which is a number or an infinity, as one cell. See `MixedType.is_extended`.

An infinity is held as 1E99 with its sign, so the calculator orders the cells as Python does the
values. It is no larger because a comparison may subtract one from the other.
"""

from calcgen.compiler import ir
from calcgen.compiler.front import types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.types import FLOAT, INFINITY, INT, Type
from calcgen.compiler.front.values import Value
from calcgen.compiler.ops import make
from calcgen.stops import Cause

ENDLESS = ir.Const(1e99, is_float=True)


def is_infinite(cell: ir.Expr) -> ir.Expr:
    """Whether the cell stands for an infinity."""
    if isinstance(cell, ir.Const):
        return ir.Const(cell.most >= ENDLESS.value)
    return make("ge", make("abs", cell), ENDLESS, ten_digits=True)


def cell_of(ctx: Context, value: Value) -> ir.Expr:
    """The cell of any `types.is_ordered` value. A number must not be taken for an infinity."""
    if not types.is_number(value.type):
        return (value.parts[0] if value.parts else value).expr
    number = value.expr
    if value.type is not FLOAT:  # so that cells can be compared with no check of their own
        number = make("exact", number, ctx.exact_limit)
    if not types.is_whole(value.type) and number.most >= ENDLESS.value:
        number = ctx.hold(value.type, number).expr
        ctx.require(make("not", is_infinite(number)), Cause.INFINITY)
    return number


def from_cell(kind: Type, cell: ir.Expr) -> Value:
    """The extended number that a cell stands for."""
    return Value(kind, parts=(Value(types.NUMBER, cell),))


def opened(cell: ir.Expr, option: Type) -> Value:
    """The plain value, where the cell is known to be of this option."""
    return Value(option, make("whole", cell) if option is INT else cell)


def is_option(cell: ir.Expr, option: Type) -> ir.Expr:
    """Whether the cell is of this one of its two options."""
    return is_infinite(cell) if option is INFINITY else make("not", is_infinite(cell))
