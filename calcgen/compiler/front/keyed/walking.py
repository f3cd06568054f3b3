"""The order in which a collection gives its items, and the check that a loop does not resize it."""

import ast
from dataclasses import dataclass

from calcgen.compiler import ir
from calcgen.compiler.front import containers, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.keyed import tables
from calcgen.compiler.front.mixed import tags
from calcgen.compiler.front.types import INT, NUMBER, ListType
from calcgen.compiler.front.values import Value, tuple_of
from calcgen.compiler.ops import ZERO, make


@dataclass(frozen=True)
class Watch:
    """A dict or set that a loop is walking."""

    table: Value

    def check(self, ctx: Context, resized: list[ListType | None]) -> list[ir.Stmt]:
        """If the loop may resize it, note its keys now, and return the check for each trip's end.

        If one key has gone and another has come, the last is a new one. What Python does then
        depends on its hash table, so that stops the loop too.
        """
        name, keys = tables.name_of(self.table), self.table.parts[0]
        kind = containers.list_type(keys)
        if name in ("tuple", "frozenset"):
            return []
        ctx.session.assume_apart([kind], resized)
        if not any(each is None or each.root is kind.root for each in resized):
            return []
        size, last = ctx.hold(INT, tables.size(self.table)).expr, ctx.hold(NUMBER, ZERO)
        newest = make("item", keys.expr, make("sub", size, 1), sure=True)
        has_keys = name != "dict_values" and ctx.session.removes_keys
        if has_keys:
            with ctx.when(size):
                ctx.emit(ir.Assign(last.var, newest))
        what = "Set" if name == "set" else "dictionary"
        with ctx.capture() as check:
            is_same = make("eq", tables.size(self.table), size)
            ctx.require(is_same, "RuntimeError", f"{what} changed size during iteration")
            if has_keys:
                message = f"{what} keys changed during iteration"
                ctx.require(make("eq", newest, last.expr), "RuntimeError", message)
        return check


def columns(ctx: Context, node: ast.AST, table: Value) -> tuple[Value, ...]:
    """The lists that its items come from, in order: two for a view of items, else one."""
    keys = table.parts[0]
    if tables.name_of(table) in tables.SETS and tables.has_numbers(keys):
        return (_ascending(ctx, node, table),)
    return table.parts if tables.name_of(table) == "dict_items" else (keys,)


def _ascending(ctx: Context, node: ast.AST, members: Value) -> Value:
    """A copy of a set's list, sorted if it has only numbers."""
    kind = containers.item_type(node, members.parts[0])
    if types.is_ordered(kind):
        return ctx.helper(node, "keyed.ascending", members.parts[0])
    (keys,) = tables.copied(ctx, node, members).parts
    numbers = containers.new_list(ctx, node, [], "numbers")
    chosen = [each for each in types.options(kind) if types.is_ordered(each)]
    with tables.each_place(ctx, members) as place:
        member = tables.at(ctx, node, keys, place)
        with ctx.when(tags.is_among(ctx, member, chosen)):
            number = tags.narrowed(ctx, member, chosen)
            if types.INFINITY not in chosen:
                number = Value(NUMBER, ctx.number(node, number))
            containers.append(ctx, node, numbers, number)
    with ctx.when(make("eq", containers.length(numbers), containers.length(keys))):
        order = ctx.helper(node, "lists.sorted_order", numbers, Value(types.BOOL, ZERO))
        ctx.helper(node, "lists.rearrange", containers.cells(keys), order)
    return keys


def item(ctx: Context, node: ast.AST, lists: tuple[Value, ...], index: ir.Expr) -> Value:
    """An item from `columns`, counted from 0."""
    found = [containers.item(ctx, node, each, index, sure=True) for each in lists]
    return tuple_of(found) if len(found) > 1 else found[0]


def listed(ctx: Context, node: ast.AST, value: Value) -> Value:
    """The list of a collection's items, not to be changed, if it has one. Else the value itself."""
    has_list = tables.name_of(value) not in ("", "dict_items")
    return columns(ctx, node, value)[0] if has_list else value


def in_any_order(value: Value) -> Value:
    """`listed`, for a use in which the order does not matter."""
    return value if tables.name_of(value) in ("", "dict_items") else value.parts[0]


def unpacked(ctx: Context, node: ast.AST, value: Value) -> Value:
    """`listed`, which makes a list of a dict's items if need be."""
    if tables.name_of(value) != "dict_items":
        return listed(ctx, node, value)
    pairs = containers.new_list(ctx, node, [], "pairs")
    if not any(map(tables.is_unfilled, value.parts)):
        with tables.each_place(ctx, value) as place:
            containers.append(ctx, node, pairs, item(ctx, node, value.parts, make("sub", place, 1)))
    return pairs
