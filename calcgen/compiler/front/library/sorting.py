"""sorted() and list.sort()."""

import ast
from dataclasses import dataclass

from calcgen.compiler import ir
from calcgen.compiler.front import callbacks, containers, iteration, names, trying, types
from calcgen.compiler.front.bindings import used_names
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.library import dicts
from calcgen.compiler.front.library.signature import Function, arguments, keywords
from calcgen.compiler.front.types import BOOL, FunctionType, ListType
from calcgen.compiler.front.values import NOTHING, Ready, Value
from calcgen.compiler.ops import ZERO, boolean, make


@dataclass(frozen=True)
class _Order:
    """A call's key= and reverse=, evaluated."""

    key: callbacks.Callback | None
    backwards: Value


def _order(ctx: Context, node: ast.Call) -> _Order:
    key, backwards = None, Value(BOOL, ZERO)
    for name, option in keywords(node, "key", "reverse").items():
        if name == "key":
            key = callbacks.as_function(ctx, option, may_be_none=True)
        else:
            backwards = ctx.keep(Value(BOOL, boolean(ctx.test(option))))
    return _Order(key, backwards)


def _sorted(ctx: Context, node: ast.Call) -> Value:
    node = dicts.with_sure_lookup(node)
    (source,) = arguments(node, 1, 1, "key", "reverse")
    waits = names.may_act(ctx, [keyword.value for keyword in node.keywords])
    collect = iteration.collector(ctx, source, node, waits)
    order = _order(ctx, node)
    items = collect()
    _sort(ctx, node, items, order)
    return items


def sort_method(ctx: Context, node: ast.Call, items: Value) -> Value:
    """items.sort(). To its key function, Python shows the list as empty."""
    arguments(node, 0, 0, "key", "reverse")
    items = ctx.keep(items) if node.keywords else items
    order = _order(ctx, node)
    if not _key_may_see(ctx, node, containers.list_type(items)):
        _sort(ctx, node, items, order)
        return NOTHING
    aside = containers.copy_of(ctx, node, items, "aside")
    ctx.helper(node, "lists.clear", containers.cells(items))

    def sort() -> None:
        _sort(ctx, node, aside, order)
        ctx.require(make("not", containers.length(items)))  # Python raises if the key added items

    def put_back() -> None:
        ctx.helper(node, "lists.clear", containers.cells(items))
        containers.extend(ctx, node, items, aside)

    if ctx.may_be_caught:
        trying.with_finally(ctx, sort, put_back)
    else:
        sort()
        containers.extend(ctx, node, items, aside)
    return NOTHING


def _key_may_see(ctx: Context, node: ast.Call, items: ListType) -> bool:
    """Whether key=, or a function that it leads to, names a variable that may hold this list."""
    key = [keyword.value for keyword in node.keywords if keyword.arg == "key"]
    direct = {use.id for use in used_names(key)}
    slots = [slot for name in direct if (slot := ctx.slot(name))]
    functions = {slot.type.name for slot in slots if isinstance(slot.type, FunctionType)}
    shared = ctx.module.outline.variables_used_by(direct | functions)
    kinds = [slot.type for slot in (*slots, *map(ctx.module.slot, shared)) if slot.type]
    seen = [inner for kind in kinds for inner in types.lists_in(kind)]
    ctx.session.assume_apart([items], seen)
    return any(each.root is items.root for each in seen)


def _sort(ctx: Context, node: ast.Call, items: Value, order: _Order) -> None:
    cells = containers.cells(items)
    if not order.key and types.is_ordered(containers.item_type(node, items)):
        with ctx.when(containers.length(items)):
            ctx.emit(ir.Sort(items.var))
        with ctx.when(order.backwards.expr):
            ctx.helper(node, "lists.reverse", cells)
        return
    keys = _keys(ctx, node, items, order.key) if order.key else items
    places = ctx.helper(node, "lists.sorted_order", keys, order.backwards)
    ctx.helper(node, "lists.rearrange", cells, places)


def _keys(ctx: Context, node: ast.Call, items: Value, key: callbacks.Callback) -> Value:
    keys = containers.new_list(ctx, node, [], "keys")
    iteration.each(
        ctx, Ready(items, node), lambda item: containers.append(ctx, node, keys, key(item))
    )
    return keys


FUNCTIONS: dict[str, Function] = {"sorted": _sorted}
