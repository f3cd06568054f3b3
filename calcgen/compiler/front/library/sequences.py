"""The built-ins that take something to loop over."""

import ast
from dataclasses import dataclass
from functools import partial, reduce

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import (
    callbacks,
    containers,
    indexed,
    iteration,
    iterators,
    names,
    operators,
    ranges,
    types,
)
from calcgen.compiler.front.context import Context, position
from calcgen.compiler.front.keyed import walking
from calcgen.compiler.front.library import dicts
from calcgen.compiler.front.library.signature import Function, arguments, called_name, keywords
from calcgen.compiler.front.types import BOOL, INT, CollectionType, ListType, TupleType
from calcgen.compiler.front.values import Ready, Slot, Value
from calcgen.compiler.ops import ONE, ZERO, make


def _len(ctx: Context, node: ast.Call) -> Value:
    (arg,) = arguments(node, 1)
    if isinstance(arg, ast.Call) and iterators.lazy_call(ctx, arg) == "range":
        return Value(INT, make("max", 0, indexed.range_items(ctx, arg).count))
    value = ctx.value(arg)
    if value.type == types.RANGE:
        return ranges.ask(ctx, node, "length", value)
    if not isinstance(value.type, TupleType | CollectionType):
        value = containers.as_sequence(ctx, arg, value)
    return Value(INT, containers.length(value))


def _list(ctx: Context, node: ast.Call) -> Value:
    args = arguments(node, 0, 1)
    return iteration.collect(ctx, args[0], node) if args else containers.new_list(ctx, node, [])


def _running(ctx: Context, node: ast.AST, what: str) -> Slot:
    """A variable of the call's own, whose type is learnt from what the loop yields."""
    slot = ctx.instance.slot(what, position(node))
    slot.shown_as = ""
    return slot


@dataclass(frozen=True)
class _Source:
    """A call's first argument, evaluated, with its items still to be taken."""

    loop: iteration.Loop
    numbers: Value | None = None  # set for a list that the calculator can handle whole


def _source(ctx: Context, node: ast.expr, later: list[ast.expr]) -> _Source:
    """`later` are the arguments that Python evaluates before it takes the first item."""
    waits = names.may_act(ctx, later)
    if iterators.is_lazy(ctx, node):
        return _Source(iteration.opened(ctx, node, waits))
    value = ctx.keep(ctx.value(node)) if waits else ctx.value(node)
    items = walking.in_any_order(value)
    is_flat = isinstance(items.type, ListType) and types.is_ordered(items.type.item)
    return _Source(partial(iteration.each, ctx, Ready(value, node)), items if is_flat else None)


def _may_go_first(ctx: Context, start: ast.expr, items: ast.expr) -> bool:
    """Whether `start` is the same before `items` are worked out, so that they need no list."""
    if names.may_act(ctx, [start]):
        return False
    volatile = ctx.module.outline.volatile
    may_change = any(
        isinstance(part, ast.Call | ast.Subscript | ast.Compare | ast.IfExp | ast.BoolOp | ast.Not)
        or (isinstance(part, ast.Attribute) and not names.library_name(ctx, part))
        or (isinstance(part, ast.Name) and part.id in volatile)
        for part in ast.walk(start)
    )
    return not (may_change and names.may_act(ctx, [items]))


def total(ctx: Context, node: ast.Call, op: ast.operator, start: int) -> Value:
    """sum(), or math.prod() with another operator."""
    named = keywords(node, "start").values()
    given, *rest = [*arguments(node, 1, 2 - len(named), "start"), *named]
    if isinstance(given, ast.ListComp) and all(_may_go_first(ctx, each, given) for each in rest):
        given = ast.copy_location(ast.GeneratorExp(given.elt, given.generators), given)
    source = _source(ctx, given, rest)
    first = ctx.value(rest[0]) if rest else Value(INT, ir.Const(start))
    if isinstance(first.type, ListType) and isinstance(op, ast.Add):
        return _joined_lists(ctx, node, first, source.loop)
    kind = first.type
    if not _has_own_arithmetic(kind):
        ctx.number(node, first)
        kind = operators.arithmetic_type(kind)
    slot = _running(ctx, node, "the total")
    ctx.copy(ctx.widen(slot, kind, node), first)

    def add(item: Value) -> None:
        if not (types.has_objects(kind) or _has_own_arithmetic(item.type)):
            ctx.number(given, item)
        new = operators.binary(ctx, node, op, slot.value(), item)
        ctx.copy(ctx.widen(slot, new.type, node), new)

    if (items := source.numbers) and isinstance(op, ast.Add) and _are_finite(node, items):
        with ctx.when(containers.length(items)):
            add(Value(containers.item_type(node, items), make("sum", items.expr)))
    else:
        source.loop(add)
    return slot.value()


def _has_own_arithmetic(kind: types.Type) -> bool:
    return types.has_objects(kind) or types.INFINITY in types.options(kind)


def _are_finite(node: ast.AST, items: Value) -> bool:
    return types.is_number(containers.item_type(node, items))


def _joined_lists(ctx: Context, node: ast.Call, first: Value, loop: iteration.Loop) -> Value:
    """sum(rows, [])"""
    joined = containers.copy_of(ctx, node, first)

    def add(row: Value) -> None:
        if not isinstance(row.type, ListType):
            message = f"sum() cannot add {types.describe(row.type)} to a list"
            raise Refused(node, message, "Use [item for row in rows for item in row].")
        containers.extend(ctx, node, joined, row)

    loop(add)
    return joined


def _extreme(ctx: Context, node: ast.Call, name: str) -> Value:
    node = dicts.with_sure_lookup(node)
    args, options = arguments(node, 1, 99, "key", "default"), keywords(node, "key", "default")
    if len(args) > 1:
        given = ctx.operands(args)
        if not options and all(types.is_ordered(value.type) for value in given):
            kind = ctx.merged(node, [value.type for value in given], f"{name}()")
            if not types.is_ordered(kind):  # True must stay True
                return _extreme_of(ctx, node, name, containers.new_list(ctx, node, given))
            cells = [ctx.to_cell(ctx.convert(value, kind)) for value in given]
            return ctx.from_cell(kind, reduce(partial(make, name), cells))
        args = [Ready(containers.new_list(ctx, node, given), node)]
    source = _source(ctx, args[0], list(options.values()))
    if not options and (items := source.numbers):
        whole_list = make("smallest" if name == "min" else "largest", items.expr)
        return ctx.from_cell(containers.item_type(node, items), whole_list)
    return _search(ctx, node, source.loop, options, "lt" if name == "min" else "gt")


def _extreme_of(ctx: Context, node: ast.Call, name: str, items: Value) -> Value:
    loop = partial(iteration.each, ctx, Ready(items, node))
    return _search(ctx, node, loop, {}, "lt" if name == "min" else "gt")


def _search(
    ctx: Context, node: ast.Call, loop: iteration.Loop, options: dict[str, ast.expr], better: str
) -> Value:
    best, best_key = _running(ctx, node, "the result"), _running(ctx, node, "the key")
    key_of = None
    for name, option in options.items():
        if name == "key":
            key_of = callbacks.as_function(ctx, option, may_be_none=True)
        else:
            default = ctx.value(option)
            ctx.copy(ctx.widen(best, default.type, node), default)
    found = ctx.hold(BOOL, ZERO)

    def consider(item: Value) -> None:
        item = ctx.keep(item)
        key = ctx.once(key_of(item)) if key_of else item
        holder = ctx.widen(best, item.type, node)
        key_holder = ctx.widen(best_key, key.type, node) if key_of else holder
        take = ctx.hold(BOOL, make("not", found.expr))
        with ctx.when(found.expr):
            ctx.emit(ir.Assign(take.var, operators.compare(ctx, node, better, key, key_holder)))
        with ctx.when(take.expr):
            ctx.emit(ir.Assign(found.var, ONE))
            ctx.copy(holder, item)
            if key_of:
                ctx.copy(key_holder, key)

    loop(consider)
    if "default" not in options:
        name = "min" if better == "lt" else "max"
        ctx.require(found.expr, "ValueError", f"{name}() arg is an empty sequence")
    return ctx.read(best, node)


def _quantifier(ctx: Context, node: ast.Call, looks_for: bool) -> Value:
    (source,) = arguments(node, 1)
    result = ctx.hold(BOOL, ir.Const(not looks_for))
    with ctx.block() as decided:

        def look(item: Value) -> None:
            truth = operators.truth(ctx, source, item)
            with ctx.when(truth if looks_for else make("not", truth)):
                ctx.emit(ir.Assign(result.var, ir.Const(looks_for)))
                ctx.leave(decided)

        iteration.each(ctx, source, look)
    return result


def _lazy(ctx: Context, node: ast.Call) -> Value:
    message = f"{called_name(node)}() cannot be kept or printed"
    raise Refused(node, message, "Wrap it in list(), or loop over it directly.")


def _range(ctx: Context, node: ast.Call) -> Value:
    return ctx.once(ranges.made(*iterators.range_bounds(ctx, node)))


FUNCTIONS: dict[str, Function] = {
    "len": _len,
    "list": _list,
    "sum": partial(total, op=ast.Add(), start=0),
    "math.fsum": partial(total, op=ast.Add(), start=0),
    "math.prod": partial(total, op=ast.Mult(), start=1),
    "min": partial(_extreme, name="min"),
    "max": partial(_extreme, name="max"),
    "any": partial(_quantifier, looks_for=True),
    "all": partial(_quantifier, looks_for=False),
    **dict.fromkeys(iterators.LAZY, _lazy),
    "range": _range,
}
