"""A mixed value as one cell of a list.

None and one other type share a cell: None is a number that the other never has there. So do a
number and an infinity. Any other mixture is a list of two, the tag and the value's own cell.
"""

import ast

from calcgen.compiler import ir
from calcgen.compiler.front import types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed import branching, extended, tags
from calcgen.compiler.front.types import INT, NONE, NUMBER, ListType, MixedType, Type
from calcgen.compiler.front.values import NOTHING, Value, variable
from calcgen.compiler.ops import ZERO, make

_UNHEARD_OF = 3.7519e-89  # a float is never this, short of being written so


def _none_cell(kind: MixedType) -> ir.Const | None:
    """The cell of None, if the type has only one other option."""
    if len(kind.options) != 2 or kind.options[0] is not NONE:
        return None
    other = kind.options[1]
    if types.is_number(other):
        return ir.Const(0.5 if types.is_whole(other) else _UNHEARD_OF)
    # A text's cell may be 0, and so is that of a value with no parts. A list's never is.
    return ir.Const(-1 if types.is_held_as_text(other) or not variable(other).leaves() else 0)


def to_cell(ctx: Context, value: Value) -> ir.Expr:
    """The number that stands for a mixed value."""
    kind, where = value.type, ast.Pass(lineno=ctx.origin.line)
    assert isinstance(kind, MixedType)
    if kind.is_one_cell or kind.is_extended:
        return value.parts[0].expr
    none = _none_cell(kind)
    cell_type = NUMBER if any(map(types.has_fractions, (kind, *kind.options))) else INT

    def own_cell(plain: Value) -> Value:
        return Value(cell_type, (none or ZERO) if plain.type is NONE else ctx.to_cell(plain))

    value = ctx.once(value)
    tag = value.parts[0].expr
    if isinstance(tag, ir.Const):
        by_tag = {ir.Const(ctx.session.merger.tag(each)): each for each in kind.options}
        option = by_tag.get(tag, kind.options[0])  # a blank payload's tag may be none of them
        cell = own_cell(tags.opened(ctx, value, option)).expr
    else:
        cell = branching.cases(ctx, where, value, own_cell).expr
    if none:
        return cell
    return ctx.hold(INT, make("box", ctx.hold(ListType(NUMBER), make("list", tag, cell)).expr)).expr


def from_cell(ctx: Context, kind: MixedType, cell: ir.Expr) -> Value:
    """The mixed value that a cell stands for."""
    if kind.is_one_cell:
        return Value(kind, parts=(ctx.hold(INT, cell),))
    if kind.is_extended:
        return extended.from_cell(kind, ctx.hold(NUMBER, cell).expr)
    if none := _none_cell(kind):
        content = ctx.hold(NUMBER if types.has_fractions(kind) else INT, cell).expr
        number = ctx.session.merger.tag(kind.options[1])
        tag = ctx.hold(INT, make("mul", number, make("ne", content, none)))
    else:
        pair = ctx.hold(ListType(NUMBER), make("unbox", cell)).expr
        tag = ctx.hold(INT, make("item", pair, 0, sure=True))
        content = make("item", pair, 1, sure=True)
    payloads = [_payload(ctx, tag.expr, option, content) for option in kind.options]
    return Value(kind, parts=(tag, *payloads))


def plain_from_cell(ctx: Context, kind: MixedType, option: Type, cell: ir.Expr) -> Value:
    """The value in a mixed cell that is known to be of this type."""
    if not (kind.is_one_cell or kind.is_extended or _none_cell(kind)):
        cell = make("item", ctx.hold(ListType(NUMBER), make("unbox", cell)).expr, 1, sure=True)
    return ctx.from_cell(option, cell if types.has_fractions(option) else make("whole", cell))


def _payload(ctx: Context, tag: ir.Expr, option: Type, content: ir.Expr) -> Value:
    if option is NONE:
        return NOTHING
    kind = INT if types.is_reference(option) else option
    payload = variable(kind)
    ctx.copy(payload, tags.blank(ctx, kind))
    if payload.leaves():
        with ctx.when(make("eq", tag, ctx.session.merger.tag(option))):
            cell = content if types.has_fractions(kind) else make("whole", content)
            ctx.copy(payload, ctx.from_cell(kind, cell))
    return payload
