"""What a Counter can do beyond a dict."""

import ast

from calcgen.compiler import ir
from calcgen.compiler.front import containers, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.keyed import entries, tables
from calcgen.compiler.front.types import BOOL, INT, ListType
from calcgen.compiler.front.values import Value
from calcgen.compiler.ops import ONE, make

OPERATORS = (ast.Add, ast.Sub, ast.BitOr, ast.BitAnd)
ONCE = Value(INT, ONE, literal=1)


def count(
    ctx: Context, node: ast.AST, counter: Value, key: Value, op: ast.operator, times: Value
) -> None:
    """Add to a key's count, or take from it."""
    times = ctx.once(times)
    old, store = entries.opened(ctx, node, counter, key, is_left_alone=True)
    store(tables.combined(ctx, node, old, op, times))


def count_all(ctx: Context, node: ast.AST, counter: Value, op: ast.operator, other: Value) -> None:
    """Add the counts of a dict, or take them away."""
    if any(map(tables.is_unfilled, other.parts)):
        return
    with tables.each_place(ctx, other) as place:
        key, times = (tables.at(ctx, node, items, place) for items in other.parts)
        count(ctx, node, counter, key, op, times)


def commonest_first(ctx: Context, node: ast.AST, counter: Value) -> Value:
    """A copy in the order of most_common()."""
    ranked = tables.copied(ctx, node, counter)  # only walked, so its keys need not keep places
    if not tables.is_unfilled(ranked.parts[1]):
        order = ctx.helper(node, "lists.sorted_order", ranked.parts[1], Value(BOOL, ONE))
        for items in ranked.parts:
            ctx.helper(node, "lists.rearrange", containers.cells(items), order)
    return ranked


def combine(ctx: Context, node: ast.AST, op: ast.operator, left: Value, right: Value) -> Value:
    """left + right and the other OPERATORS, which keep only the counts above 0."""
    everything = tables.copied(ctx, node, left, "dict")
    if not isinstance(op, ast.BitAnd):
        entries.update(ctx, node, everything, right)
    result = tables.empty(ctx, node, "Counter")
    if any(map(tables.is_unfilled, everything.parts)):
        return result
    with tables.each_place(ctx, everything) as place:
        key = ctx.once(tables.at(ctx, node, everything.parts[0], place))
        first, second = (entries.read(ctx, node, side, key) for side in (left, right))
        kind = ctx.merged(node, [first.type, second.type], "the counts")
        kind = kind if types.is_number(kind) else types.NUMBER  # any other count stops the program
        name = {ast.Add: "add", ast.Sub: "sub", ast.BitOr: "max", ast.BitAnd: "min"}[type(op)]
        times = ctx.hold(kind, make(name, ctx.number(node, first), ctx.number(node, second)))
        with ctx.when(make("gt", times.expr, 0)):
            tables.append(ctx, node, result, key, times)
    return result


def elements(ctx: Context, node: ast.AST, counter: Value) -> Value:
    """A list with each key as often as its count."""
    keys, counts = counter.parts
    found = ctx.hold(ListType(containers.item_type(node, keys)), make("list"))
    with tables.each_place(ctx, counter) as place:
        times = ctx.whole(node, tables.at(ctx, node, counts, place))
        with ctx.capture() as body:
            containers.append(ctx, node, found, tables.at(ctx, node, keys, place))
        ctx.emit(ir.For(ir.Var("number", integer=True), ONE, times, ONE, body))
    return found
