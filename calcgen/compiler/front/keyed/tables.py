"""The lists behind a dict or a set: making them, and finding, adding and removing a key."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product, takewhile

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped
from calcgen.compiler.front import containers, types
from calcgen.compiler.front.context import Context, position
from calcgen.compiler.front.fields import Fields, Key
from calcgen.compiler.front.mixed import tags
from calcgen.compiler.front.types import INT, CollectionType, FunctionType, ListType, Type
from calcgen.compiler.front.values import Ready, Value, tuple_of
from calcgen.compiler.ops import ONE, ZERO, make

DICTS = ("dict", "Counter", "defaultdict", "OrderedDict")
SETS = ("set", "frozenset")
VIEWS = ("dict_keys", "dict_values", "dict_items")


def name_of(value: Value) -> str:
    """Python's class for a collection, and "" for any other value."""
    return value.type.name if isinstance(value.type, CollectionType) else ""


def factory_of(table: Value) -> FunctionType | None:
    """What makes a defaultdict's missing values."""
    return table.type.factory if isinstance(table.type, CollectionType) else None


def made_of(name: str, lists: Sequence[Value], factory: FunctionType | None = None) -> Value:
    """The collection that these lists are."""
    kinds = tuple(map(containers.list_type, lists))
    return Value(CollectionType(name, kinds, factory), parts=tuple(lists))


def empty(ctx: Context, node: ast.AST, name: str) -> Value:
    """A new dict or set."""
    if name in DICTS:
        return made_of(name, written(ctx, node, [], [], "empty").parts)
    return made_of(name, [containers.new_list(ctx, node, [], "members")])


def written(
    ctx: Context, node: ast.AST, keys: list[Value], values: list[Value], role: str = "written"
) -> Value:
    """A new dict of these entries, whether or not their keys differ."""
    key_list = containers.new_list(ctx, node, keys, f"{role} keys")
    literals = list(map(_literal, keys))
    leading = tuple(takewhile(lambda key: key is not None, literals))
    fields = Fields(leading, is_closed=len(leading) == len(keys))
    is_new = (position(node), f"{role} values") not in ctx.instance.list_types
    kind = ctx.list_type(node, None, f"{role} values")
    if is_new:
        kind.fields = fields
    elif known := kind.root.fields:
        ctx.session.merger.weaken(kind, known.shared_with(fields))
    for literal, value in zip(literals, values, strict=True):
        ctx.admit(node, kind, value.type, literal)
    cells = [containers.to_cell(ctx, value, kind.item) for value in values]
    return made_of("dict", [key_list, ctx.hold(kind, make("list", *cells))])


def _literal(key: Value | None) -> Key:
    is_plain = key is not None and (key.type is types.STR or types.is_number(key.type))
    return key.expr if key and is_plain and isinstance(key.expr, ir.Text | ir.Const) else None


def _fields(table: Value) -> Fields | None:
    return containers.list_type(table.parts[-1]).root.fields if name_of(table) in DICTS else None


def note_reordering(ctx: Context, table: Value) -> None:
    """Keys may leave their places."""
    if fields := _fields(table):
        ctx.session.merger.weaken(containers.list_type(table.parts[1]), Fields((), fields.stored))


def copied(ctx: Context, node: ast.AST, table: Value, name: str = "") -> Value:
    """A new dict or set with the same entries, perhaps of another class."""
    # A dict's copy shares its types, and with them what is known of its keys.
    lists = [ctx.hold(each.type, make("copy", each.expr)) for each in table.parts]
    return made_of(name or name_of(table), lists, None if name else factory_of(table))


def size(table: Value) -> ir.Expr:
    """How many entries it has."""
    return containers.length(table.parts[0])


def is_unfilled(items: Value) -> bool:
    """Whether nothing has yet been seen to go into the list. If something does, a pass follows."""
    return containers.list_type(items).item is None


def check_key(node: ast.AST, kind: Type) -> None:
    """Refuse what Python cannot hash."""
    if isinstance(kind, types.MixedType):
        inner = kind.options
    elif isinstance(kind, CollectionType) and kind.name in ("tuple", "frozenset"):
        inner = types.members(kind.lists[0])
    elif isinstance(kind, ListType | CollectionType):
        message = f"{types.describe(kind)} can change, so it cannot be a key or be in a set"
        advice = "Make it a tuple with tuple(), or a set with frozenset()."
        raise Mistyped(node, message, advice, f"unhashable type: '{types.class_name(kind)}'")
    else:
        inner = types.members(kind) if isinstance(kind, types.TupleType) else ()
    for each in inner:
        check_key(node, each)


def _may_be_equal(*kinds: Type) -> bool:
    """An object may equal any sort of value, as a Fraction does a number."""
    if any(isinstance(each, types.ObjectType) for each in kinds):
        return types.NONE not in kinds
    first, second = (types.class_name(each).removeprefix("frozen") for each in kinds)
    return first == second or all(map(types.is_number, kinds))


def may_match(items: Value, wanted: Type | None) -> bool:
    """Whether the list may hold something equal to a value of this type."""
    kind = containers.list_type(items).item
    if kind is None or wanted is None:
        return False
    pairs = product(types.options(kind), types.options(wanted))
    return any(_may_be_equal(*pair) for pair in pairs)


def has_numbers(items: Value) -> bool:
    """Whether the list may hold a number."""
    kind = containers.list_type(items).item
    return kind is not None and any(map(types.is_ordered, types.options(kind)))


def place_of(ctx: Context, node: ast.AST, table: Value, key: Value) -> ir.Expr:
    """Where the key is, from 1, or 0."""
    check_key(node, key.type)
    if (fields := _fields(table)) and (place := fields.place_of(_literal(key))):
        return ir.Const(place)
    if fields and fields.alphabet and key.type is types.STR:
        alphabet = Value(types.STR, ir.Text(fields.alphabet))
        return ctx.helper(node, "keyed.place_in", alphabet, key).expr
    if not may_match(table.parts[0], key.type):
        ctx.discard(key)
        return ZERO
    return ctx.helper(node, "keyed.place_of", table.parts[0], key).expr


def is_there(place: ir.Expr) -> bool:
    """Whether the key of this place is sure to be in its dict."""
    return isinstance(place, ir.Const) and place != ZERO


def require_key(ctx: Context, node: ast.AST, place: ir.Expr, key: Value) -> None:
    """Raise KeyError unless the key has a place."""
    field = ast.copy_location(ast.FormattedValue(Ready(key, node), ord("r"), None), node)
    spelling = ast.copy_location(ast.JoinedStr([field]), node)
    ctx.require(place, "KeyError", lambda: ctx.value(spelling).expr)


def at(ctx: Context, node: ast.AST, items: Value, place: ir.Expr) -> Value:
    """The key or the value at a place that exists."""
    return containers.item(ctx, node, items, make("sub", place, 1), sure=True)


def types_under(table: Value, key: Value) -> list[Type]:
    """The types that this key's value may have."""
    item, fields = containers.list_type(table.parts[1]).item, _fields(table)
    options = list(types.options(item)) if item else []
    families = fields.families_under(_literal(key)) if fields else set()
    return [each for each in options if types.family(each) in families] or options


def value_at(ctx: Context, node: ast.AST, table: Value, place: ir.Expr, key: Value) -> Value:
    """The value of a key that is at this place."""
    return tags.narrowed(ctx, at(ctx, node, table.parts[1], place), types_under(table, key))


def _cell(ctx: Context, node: ast.AST, table: Value, key: Value, value: Value) -> Value:
    kind = containers.list_type(table.parts[1])
    ctx.admit(node, kind, value.type, _literal(key))
    cell_type = types.NUMBER if types.has_fractions(kind.item) else INT
    return Value(cell_type, containers.to_cell(ctx, value, kind.item))


def replace_at(
    ctx: Context, node: ast.AST, table: Value, place: ir.Expr, key: Value, value: Value
) -> None:
    """Give the key at this place another value."""
    cell = _cell(ctx, node, table, key, value)
    ctx.emit(ir.Store(table.parts[1].var, make("sub", place, 1), cell.expr, sure=True))


def append(ctx: Context, node: ast.AST, table: Value, key: Value, *value: Value) -> None:
    """Add a key that is not there, with its value if the table is a dict."""
    _append(ctx, node, table, key, *(_cell(ctx, node, table, key, each).expr for each in value))


def _append(ctx: Context, node: ast.AST, table: Value, key: Value, *cells: ir.Expr) -> None:
    containers.append(ctx, node, table.parts[0], key)
    if fields := _fields(table):
        kind = containers.list_type(table.parts[1])
        ctx.session.merger.weaken(kind, replace(fields, is_closed=False))
    for values, cell in zip(table.parts[1:], cells, strict=True):
        ctx.emit(ir.Append(values.var, cell))
        ctx.resized.append(containers.list_type(values))


def place_for(ctx: Context, node: ast.AST, table: Value, key: Value) -> ir.Expr:
    """`place_of` a key that may be about to go in."""
    check_key(node, key.type)
    ctx.admit(node, containers.list_type(table.parts[0]), key.type)
    return place_of(ctx, node, table, key)


def add(ctx: Context, node: ast.AST, members: Value, key: Value) -> None:
    """members.add(key)"""
    key = ctx.once(key)
    with ctx.when(make("not", place_for(ctx, node, members, key))):
        append(ctx, node, members, key)


def store(ctx: Context, node: ast.AST, table: Value, key: Value, value: Value) -> None:
    """table[key] = value"""
    values = table.parts[1]
    cell = ctx.once(_cell(ctx, node, table, key, value)).expr
    key = ctx.once(key)
    place = place_for(ctx, node, table, key)
    with ctx.capture() as old:
        ctx.emit(ir.Store(values.var, make("sub", place, 1), cell, sure=True))
    with ctx.capture() as new:
        if not is_there(place):
            _append(ctx, node, table, key, cell)
    ctx.branch(place, old, new)


def remove_at(ctx: Context, node: ast.AST, table: Value, place: ir.Expr) -> None:
    """Remove the entry at a place that exists."""
    note_reordering(ctx, table)
    if any(map(is_unfilled, table.parts)):
        return
    for items in table.parts:
        ctx.helper(node, "keyed.close_up", containers.cells(items), Value(INT, place))
        ctx.resized.append(containers.list_type(items))


def clear(ctx: Context, node: ast.AST, table: Value) -> None:
    """Remove every entry."""
    note_reordering(ctx, table)
    for items in table.parts:
        ctx.helper(node, "lists.clear", containers.cells(items))
        ctx.resized.append(containers.list_type(items))


def refill(ctx: Context, node: ast.AST, table: Value, source: Value) -> None:
    """Give the table the entries of another, which shares no list with it."""
    clear(ctx, node, table)
    for items, more in zip(table.parts, source.parts, strict=True):
        containers.extend(ctx, node, items, more)


@contextmanager
def each_place(ctx: Context, table: Value) -> Iterator[ir.Expr]:
    """Run the statements emitted inside for each place that the table has now."""
    counter = ir.Var("number", integer=True)
    with ctx.capture() as body:
        yield make("add", counter, 1)
    ctx.emit(ir.For(counter, ZERO, make("sub", size(table), 1), ONE, body))


def holds(ctx: Context, node: ast.AST, left: Value, op: ast.cmpop, right: Value) -> ir.Expr:
    """Compare two values of any type."""
    test = ast.Compare(Ready(left, node), [op], [Ready(right, node)])
    return ctx.test(ast.copy_location(test, node))


def are_equal(ctx: Context, node: ast.AST, left: Value, right: Value) -> ir.Expr:
    """left == right, where it is no slip that their types differ."""
    return holds(ctx, node, tuple_of([left]), ast.Eq(), tuple_of([right]))


def combined(ctx: Context, node: ast.AST, left: Value, op: ast.operator, right: Value) -> Value:
    """Apply an operator to two values of any type."""
    return ctx.value(ast.copy_location(ast.BinOp(Ready(left, node), op, Ready(right, node)), node))


def call(ctx: Context, node: ast.AST, function: Value, *args: Value) -> Value:
    """Call a function of the library's or the user's."""
    given: list[ast.expr] = [Ready(each, node) for each in args]
    return ctx.value(ast.copy_location(ast.Call(Ready(function, node), given, []), node))
