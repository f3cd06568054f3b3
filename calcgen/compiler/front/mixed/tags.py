"""The variables of a mixed value, and how to get into and out of them. See `types.layout`."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from calcgen.compiler import ir
from calcgen.compiler.front import types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed import extended
from calcgen.compiler.front.types import INFINITY, INT, NONE, NUMBER, MixedType, TupleType, Type
from calcgen.compiler.front.values import NOTHING, Pending, Value, variable
from calcgen.compiler.ops import EMPTY, ZERO, boolean, make


def tag_of(ctx: Context, value: Value) -> ir.Expr:
    """The number of the value's present type."""
    kind = value.type
    if not isinstance(kind, MixedType):
        return ir.Const(ctx.session.merger.tag(kind))
    first = value.parts[0].expr
    if kind.is_one_cell:
        return make("mul", ctx.session.merger.tag(kind.options[1]), boolean(first))
    if kind.is_extended:
        one, other = map(ctx.session.merger.tag, kind.options)
        is_other = extended.is_option(first, kind.options[1])
        return make("add", one, make("mul", other - one, is_other))
    return first


def is_among(ctx: Context, value: Value, chosen: Sequence[Type]) -> ir.Expr:
    """Not 0 where the value is of one of these, which are among its options."""
    others = [each for each in types.options(value.type) if each not in chosen]
    if not chosen or not others:
        return ir.Const(bool(chosen))
    tag = value.parts[0].expr
    if types.is_extended(value.type):
        return extended.is_option(tag, chosen[0])
    if others == [NONE]:
        return tag
    if len(others) < len(chosen):
        return make("not", is_among(ctx, value, others))
    found: ir.Expr = ZERO
    for option in chosen:
        found = make("or", found, make("eq", tag, ctx.session.merger.tag(option)))
    return found


def _payload(value: Value, option: Type) -> Value:
    kind = value.type
    assert isinstance(kind, MixedType)
    if kind.is_extended:
        return extended.opened(value.parts[0].expr, option)
    return value.parts[0 if kind.is_one_cell else 1 + kind.options.index(option)]


def opened(ctx: Context, value: Value, option: Type) -> Value:
    """The plain value, where it is known to be of this option."""
    if not isinstance(value.type, MixedType):
        return value
    if option is NONE:
        return NOTHING
    payload = _payload(value, option)
    return ctx.from_cell(option, payload.expr) if types.is_reference(option) else payload


def narrowed(ctx: Context, value: Value, chosen: Sequence[Type]) -> Value:
    """The value, where it is known to be of one of these options."""
    if len(chosen) == 1:
        return opened(ctx, value, chosen[0])
    kind = MixedType(tuple(each for each in types.options(value.type) if each in chosen))
    if kind == value.type:
        return value
    if kind.is_one_cell:
        return Value(kind, parts=(_payload(value, kind.options[1]),))
    if kind.is_extended:
        (finite,) = (each for each in kind.options if each is not INFINITY)
        cell = ctx.hold(NUMBER, _payload(value, INFINITY).expr)
        with ctx.when(is_among(ctx, value, [finite])):
            ctx.copy(cell, Value(NUMBER, extended.cell_of(ctx, _payload(value, finite))))
        return extended.from_cell(kind, cell.expr)
    return Value(kind, parts=(value.parts[0], *(_payload(value, each) for each in kind.options)))


def blank(ctx: Context, kind: Type) -> Value:
    """A harmless value for a payload that is not in use."""

    def emptied(value: Value) -> Value:
        if value.parts or not value.leaves():
            return replace(value, parts=tuple(map(emptied, value.parts)))
        if value.expr.kind == "list":
            return ctx.hold(value.type, make("list"))
        return Value(value.type, EMPTY if value.expr.kind == "text" else ZERO)

    return emptied(variable(kind))


def _fits(ctx: Context, narrow: Type, wide: Type) -> bool:
    tag = ctx.session.merger.tag
    return set(map(tag, types.options(narrow))) <= set(map(tag, types.options(wide)))


def convert(ctx: Context, value: Value, kind: Type) -> Value:
    """The value as one of a type that has been merged with its own."""
    if value.type == kind or not types.has_tags(kind):
        return value
    if isinstance(kind, TupleType):
        pairs = zip(value.parts, kind.items, strict=True)
        return Value(kind, parts=tuple(convert(ctx, part, item) for part, item in pairs))
    if not isinstance(kind, MixedType):
        places = zip(value.parts, variable(kind).parts, strict=True)
        parts = tuple(convert(ctx, part, place.type) for part, place in places)
        return Value(kind, value.expr, parts)
    if kind.is_extended and _fits(ctx, value.type, kind):
        return extended.from_cell(kind, extended.cell_of(ctx, value))
    if not all(leaf.expr.movable for leaf in value.leaves()):
        value = ctx.once(value)  # so that no tag is set ahead of an error
    tag = ctx.session.merger.tag
    given = {tag(each): each for each in types.options(value.type)}
    payloads = []
    for option in kind.options:
        source = given.pop(tag(option), None)
        if option is NONE:
            payloads.append(NOTHING)
        elif source is None:
            payloads.append(blank(ctx, INT if types.is_reference(option) else option))
        elif isinstance(value.type, MixedType):
            payload = _payload(value, source)
            payloads.append(convert(ctx, payload, INT if types.is_reference(option) else option))
        elif types.is_reference(option):
            payloads.append(Value(INT, ctx.to_cell(value)))
        else:
            payloads.append(convert(ctx, value, option))
    if given:  # it has grown since the two were merged, and the next pass merges them again
        raise Pending(ast.Pass(lineno=ctx.origin.line), "this value")
    if kind.is_one_cell:
        return Value(kind, parts=(payloads[1],))
    return Value(kind, parts=(Value(INT, tag_of(ctx, value)), *payloads))
