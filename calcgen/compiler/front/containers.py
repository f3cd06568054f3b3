"""Lists and tuples. A list holds only numbers, its cells: anything else goes in as a handle."""

import ast
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import ranges, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed import cells as mixed_cells
from calcgen.compiler.front.mixed import records
from calcgen.compiler.front.objects import protocols
from calcgen.compiler.front.types import (
    INT,
    NUMBER,
    STR,
    CollectionType,
    ListType,
    MixedType,
    TupleType,
    Type,
)
from calcgen.compiler.front.values import Pending, Value, tuple_of, variable
from calcgen.compiler.ops import ONE, ZERO, make

_PAST_ANY_END = 10**11  # a range can be far longer than a list


def to_cell(ctx: Context, value: Value, kind: Type | None = None) -> ir.Expr:
    """Return the number that stands for the value in a list whose items are of this `kind`."""
    value = ctx.convert(value, kind or value.type)
    if isinstance(value.type, MixedType):
        return mixed_cells.to_cell(ctx, value)
    if isinstance(value.type, CollectionType):
        value = tuple_of(list(value.parts)) if value.parts[1:] else value.parts[0]
    if not value.leaves():
        return ZERO
    if types.is_held_as_text(value.type):
        return make("pack", value.expr)
    if isinstance(value.type, TupleType | types.FunctionType):
        cells = [to_cell(ctx, part) for part in value.parts]
        value = ctx.hold(ListType(NUMBER), make("list", *cells))
    if isinstance(value.type, ListType | types.ObjectType):
        return ctx.hold(INT, make("box", value.expr)).expr
    return value.expr


def from_cell(ctx: Context, kind: Type, cell: ir.Expr) -> Value:
    """Return the value that a list's number stands for."""
    if isinstance(kind, MixedType):
        return mixed_cells.from_cell(ctx, kind, cell)
    if not variable(kind).leaves():
        ctx.discard(Value(INT, cell))
        return variable(kind)
    if types.is_held_as_text(kind):
        return Value(kind, make("unpack", cell))
    if isinstance(kind, CollectionType):
        lists = from_cell(ctx, TupleType(kind.lists) if kind.lists[1:] else kind.lists[0], cell)
        return Value(kind, parts=lists.parts or (lists,))
    if isinstance(kind, ListType | types.ObjectType):
        return ctx.hold(kind, make("unbox", cell))
    if isinstance(kind, TupleType | types.FunctionType):
        cells = ctx.hold(ListType(NUMBER), make("unbox", cell)).expr
        parts = []
        for index, part in enumerate(kind.items):
            holder = ctx.hold(_cell_type(part), make("item", cells, index, sure=True))
            parts.append(from_cell(ctx, part, holder.expr))
        return Value(kind, parts=tuple(parts))
    return Value(kind, cell)


def _cell_type(item: Type | None) -> Type:
    return NUMBER if types.has_fractions(item) else INT


def list_type(items: Value) -> ListType:
    """The type of a value that is known to be a list."""
    assert isinstance(items.type, ListType)
    return items.type


def item_type(node: ast.AST, items: Value) -> Type:
    """The type of a list's items."""
    item = list_type(items).item
    if item is None:
        raise Pending(node, "this list's items")
    return item


def cells(items: Value) -> Value:
    """View a list as its numbers, for helpers that only move them."""
    list_type(items).root.places = None
    return Value(ListType(_cell_type(list_type(items).item)), items.expr)


def recoded(ctx: Context, items: Value, kind: ListType) -> Value:
    """The list's cells as a list of this wider type holds them. That may be the same list."""
    old = list_type(items).item
    if old is None or kind.item is None or not types.has_tags(kind.item):
        return Value(kind, items.expr)
    if types.shape(old) == types.shape(kind.item):
        return Value(kind, items.expr)
    result, place = ctx.hold(kind, make("list")), ir.Var("number", integer=True)
    with ctx.capture() as trip:
        value = from_cell(ctx, old, make("item", items.expr, place, sure=True))
        ctx.emit(ir.Append(result.var, to_cell(ctx, value, kind.item)))
    ctx.emit(ir.For(place, ZERO, make("sub", length(items), 1), ONE, trip))
    return result


def adopted(ctx: Context, node: ast.AST, like: Value, new: Value, role: str = "") -> Value:
    """Give the node's own list type to a new list, whose cells are like those of another."""
    kind = ctx.list_type(node, list_type(like).item, role)
    return recoded(ctx, Value(like.type, new.expr), kind)


def cell_for(
    ctx: Context, node: ast.AST, items: Value, value: Value, index: int | None = None
) -> Value:
    """Return the cell that puts this value in this list."""
    ctx.admit(node, list_type(items), value.type, index=index)
    kind = list_type(items).item
    return Value(_cell_type(kind), to_cell(ctx, value, kind))


def length(value: Value) -> ir.Expr:
    """The length of a string, list or tuple."""
    if isinstance(value.type, TupleType):
        return ir.Const(len(value.parts))
    return make("len", (value.parts[0] if isinstance(value.type, CollectionType) else value).expr)


def new_list(ctx: Context, node: ast.AST, values: list[Value], role: str = "") -> Value:
    """Return a new list of these values."""
    limit = ctx.session.target.list_length
    if len(values) > limit:
        raise Refused(node, f"a list holds at most {limit} items", "Split it into several lists.")
    kind = ctx.list_type(node, values[0].type if values else None, role, index=0)
    for index, value in enumerate(values):
        ctx.admit(node, kind, value.type, index=index)
    return ctx.hold(kind, make("list", *[to_cell(ctx, value, kind.item) for value in values]))


def copy_of(ctx: Context, node: ast.AST, items: Value, role: str = "") -> Value:
    """Return a new list with the same items."""
    kind = ctx.list_type(node, list_type(items).item, role)
    return ctx.hold(kind, make("copy", recoded(ctx, items, kind).expr))


def append(ctx: Context, node: ast.AST, items: Value, value: Value) -> None:
    """Append to a list."""
    ctx.emit(ir.Append(items.var, cell_for(ctx, node, items, value).expr))
    ctx.resized.append(list_type(items))


def extend(ctx: Context, node: ast.AST, items: Value, more: Value) -> None:
    """Append the items of another list."""
    ctx.admit(node, list_type(items), list_type(more).item)
    ctx.helper(node, "lists.extend", cells(items), cells(recoded(ctx, more, list_type(items))))
    ctx.resized.append(list_type(items))


def pop(ctx: Context, node: ast.AST, items: Value, index: ir.Expr | None = None) -> Value:
    """Remove an item, by default the last, and return it."""
    kind = item_type(node, items)
    ctx.resized.append(list_type(items))
    if ctx.may_be_caught and ctx.session.reads_errors:
        index = _with_pop_checks(ctx, items, index)
    if index is None:
        return from_cell(ctx, kind, ctx.helper(node, "lists.pop_last", cells(items)).expr)
    place = Value(INT, make("wrap", index, length(items)))
    return from_cell(ctx, kind, ctx.helper(node, "lists.pop_at", cells(items), place).expr)


def _with_pop_checks(ctx: Context, items: Value, index: ir.Expr | None) -> ir.Expr | None:
    """The helpers' own checks would give the message for a subscript."""
    index, size = index and ctx.once(Value(INT, index)).expr, length(items)
    ctx.require(size, "IndexError", "pop from empty list")
    if index:
        inside = make("and", make("ge", index, make("neg", size)), make("lt", index, size))
        ctx.require(inside, "IndexError", "pop index out of range")
    return index


def item(
    ctx: Context, node: ast.AST, container: Value, index: ir.Expr, sure: bool = False
) -> Value:
    """Return an item of a string or list; the index counts from the front."""
    if container.type is STR:
        return Value(STR, make("substring", container.expr, index, 1, sure=sure))
    item_type(node, container)
    cell = make("item", container.expr, index, sure=sure)
    return records.field(ctx, list_type(container), records.index_place(index), cell)


def as_sequence(ctx: Context, node: ast.AST, value: Value) -> Value:
    """Return a string or list that can be indexed; a tuple becomes a list."""
    if isinstance(value.type, MixedType):
        value = ctx.cases(node, value, lambda plain: as_sequence(ctx, node, plain))
        if isinstance(value.type, MixedType):
            raise Refused(node, "this may be a list or a string", "Wrap it in list().")
    if protocols.any_object(value):
        return as_sequence(ctx, node, protocols.items(ctx, node, value))
    if isinstance(value.type, TupleType):
        return new_list(ctx, node, list(value.parts), "from tuple")
    if value.type == types.RANGE:
        return ranges.ask(ctx, node, "listed", value)
    if value.type == types.LETTER_TABLE:
        raise Refused(node, "this table can only be given to translate()", "Use a dict.")
    if isinstance(value.type, CollectionType):
        if value.type.name == "tuple":
            return value.parts[0]
        message = f"a list or string is needed here, not {types.describe(value.type)}"
        raise Refused(node, message, "Make a list of it with list() or sorted().")
    if value.type is not STR and not isinstance(value.type, ListType):
        message = f"a list or string is needed here, not {types.describe(value.type)}"
        raise Mistyped(node, message, "To count, use range(); for a number's digits, use str().")
    return ctx.once(value)


def subscript(ctx: Context, node: ast.Subscript) -> Value:
    """container[index] or container[start:stop:step]"""
    if isinstance(node.slice, ast.Slice):
        return _slice(ctx, node, node.slice)
    container, index_value = ctx.operands([node.value, node.slice])
    if protocols.any_object(container):
        return protocols.item(ctx, node, container, index_value)
    index = ctx.whole(node.slice, index_value)
    if container.type == types.RANGE:
        return ranges.ask(ctx, node, "item", container, Value(INT, index))
    if isinstance(container.type, TupleType) and isinstance(index, ir.Const):
        if not -len(container.parts) <= index.value < len(container.parts):
            message, advice = "the tuple has no such item", "Count its items from 0."
            raise Mistyped(node.slice, message, advice, "tuple index out of range", "IndexError")
        return container.parts[int(index.value)]
    if container.type is types.NONE or types.is_number(container.type):
        message = f"a list or string is needed here, not {types.describe(container.type)}"
        says = f"'{types.class_name(container.type)}' object is not subscriptable"
        raise Mistyped(node.value, message, "To count, use range(); for digits, use str().", says)
    container = as_sequence(ctx, node.value, container)
    return item(ctx, node, container, make("wrap", index, length(container)))


def changeable_list(node: ast.AST, value: Value) -> Value:
    """Return a value that is about to be changed in place."""
    if not isinstance(value.type, ListType):
        message = f"{types.describe(value.type)} cannot be changed in place"
        says = f"'{types.class_name(value.type)}' object does not support item assignment"
        raise Mistyped(node, message, "Build a new one, or use a list.", says)
    return value


def store(ctx: Context, node: ast.AST, items: Value, index: ir.Expr, value: Value) -> None:
    """items[index] = value"""
    cell = cell_for(ctx, node, changeable_list(node, items), value, records.index_place(index))
    ctx.emit(ir.Store(items.var, make("wrap", index, length(items)), cell.expr))


def _slice(ctx: Context, node: ast.Subscript, bounds: ast.Slice) -> Value:
    named = {"start": bounds.lower, "stop": bounds.upper, "step": bounds.step}
    given = {name: part for name, part in named.items() if part}
    source, *values = ctx.operands([node.value, *given.values()])
    if protocols.any_object(source):
        raise Refused(node, "an object cannot be sliced", "Slice list() of it, or a list in it.")
    limits = slice_limits(ctx, given, values)
    if isinstance(source.type, TupleType):
        numbers = {k: int(v.value) for k, v in limits.items() if isinstance(v, ir.Const)}
        if len(numbers) == len(limits) and numbers.get("step") != 0:
            return tuple_of(list(source.parts[slice(*map(numbers.get, named))]))
    if source.type == types.RANGE:
        source = ctx.once(source)
        start, stop, step = slice_ends(ctx, ranges.ask(ctx, node, "length", source).expr, limits)
        stride = make("mul", source.parts[2].expr, step.expr)
        return ranges.made(ranges.at(source, start.expr), ranges.at(source, stop.expr), stride)
    source = as_sequence(ctx, node.value, source)
    if not limits:
        return source if source.type is STR else copy_of(ctx, node, source)
    start, stop, step = slice_ends(ctx, length(source), limits)
    if source.type is not STR:
        piece = ctx.helper(node, "lists.piece", cells(source), start, stop, step)
        return adopted(ctx, node, source, piece)
    if step.expr == ONE:
        return ctx.helper(node, "strings.piece", source, start, stop)
    return ctx.helper(node, "strings.stepped_piece", source, start, stop, step)


def slice_limits(
    ctx: Context, given: dict[str, ast.expr], values: list[Value]
) -> dict[str, ir.Expr]:
    """The numbers that are written in a slice. None is as good as leaving one out."""
    limits: dict[str, ir.Expr] = {}

    def number(name: str, plain: Value) -> Value:
        if plain.type is not types.NONE:
            return Value(INT, ctx.whole(given[name], plain))
        forward = make("sub", 1, make("mul", 2, make("lt", limits.get("step", ONE), 0)))
        far = make("mul", _PAST_ANY_END if name == "stop" else -_PAST_ANY_END, forward)
        return Value(INT, ONE if name == "step" else far)

    # The step goes first if an end depends on it.
    pairs = list(zip(given, values, strict=True))
    may_be_none = any(isinstance(value.type, MixedType) for value in values)
    for name, value in reversed(pairs) if may_be_none else pairs:
        if value.type is not types.NONE:
            limits[name] = ctx.once(ctx.cases(given[name], value, partial(number, name))).expr
    return limits


def slice_ends(ctx: Context, size: ir.Expr, limits: dict[str, ir.Expr]) -> tuple[Value, ...]:
    """The start, stop and step of a slice, given those that are written."""
    step = limits.get("step", ir.Const(1))
    ctx.require(step, "ValueError", "slice step cannot be zero")
    # Python clamps a slice's ends to 0..length, or to -1..length-1 if its step is negative.
    back = make("lt", step, 0)
    low, high = make("neg", back), make("sub", size, back)

    def end(name: str, at_back: ir.Expr) -> Value:
        if name not in limits:
            return Value(INT, make("sub", make("mul", at_back, size), back))
        place = make("wrap", limits[name], size)
        return Value(INT, make("min", make("max", place, low), high))

    return end("start", back), end("stop", make("not", back)), Value(INT, step)
