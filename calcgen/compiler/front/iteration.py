"""Loops over ranges, lists, strings and the built-ins that combine them.

As in Python, making an iterator evaluates only its sources. The work of a generator, map() or
filter() is done item by item, in step with the loop that consumes it.
"""

import ast
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.front import (
    callbacks,
    containers,
    generators,
    indexed,
    iterator_tools,
    iterators,
    names,
    operators,
    types,
)
from calcgen.compiler.front.bindings import assigned_names
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.indexed import Body
from calcgen.compiler.front.keyed import walking
from calcgen.compiler.front.types import INT, ListType
from calcgen.compiler.front.values import Pending, Ready, Value, tuple_of
from calcgen.compiler.ops import ONE, ZERO, make

Loop = Callable[[Body], None]  # emits a loop that runs the body on each item


def each(ctx: Context, node: ast.expr, body: Body) -> None:
    """Emit a loop that runs `body` on each item."""
    opened(ctx, node, waits=False)(body)


def opened(ctx: Context, node: ast.expr, waits: bool = True) -> Loop:
    """Make an iterator now, to loop over it later. `waits` says that code may run in between."""
    name = iterators.lazy_call(ctx, node)
    if isinstance(node, ast.GeneratorExp):
        return _comprehension(ctx, node, waits)
    if isinstance(node, ast.Call) and name and name in iterators.TOOLS:
        return iterator_tools.opened(ctx, node, name)
    if isinstance(node, ast.Call) and name == "range" and not waits:
        return partial(_count, ctx, *iterators.range_bounds(ctx, node))
    if isinstance(node, ast.Call) and name in ("map", "filter") and not node.args[2:]:
        return _mapped(ctx, node, name, waits)
    if isinstance(node, ast.Call) and name == "enumerate" and iterators.skips(ctx, node):
        return _numbered(ctx, node, waits)
    return partial(indexed.loop, ctx, indexed.of(ctx, node))


def _count(ctx: Context, start: ir.Expr, stop: ir.Expr, step: ir.Expr, body: Body) -> None:
    sign = make("sub", make("gt", step, 0), make("lt", step, 0))
    counter = ir.Var("number", integer=True)
    with ctx.capture() as block:
        body(Value(INT, counter))
    ctx.emit(ir.For(counter, start, make("sub", stop, sign), step, block))


def _numbered(ctx: Context, node: ast.Call, waits: bool) -> Loop:
    source, *start = iterators.arguments(node, "enumerate", 1, 2)
    loop = opened(ctx, source, waits or names.may_act(ctx, start))
    first = ctx.whole(start[0], ctx.value(start[0])) if start else ZERO
    number = ctx.hold(INT, make("sub", first, 1))

    def trip(body: Body, item: Value) -> None:
        ctx.emit(ir.Assign(number.var, make("add", number.expr, 1)))
        body(tuple_of([number, item]))

    return lambda body: loop(partial(trip, body))


def _mapped(ctx: Context, node: ast.Call, name: str, waits: bool) -> Loop:
    given, source = iterators.arguments(node, name, 2, 2)
    function = callbacks.as_function(ctx, given, may_be_none=name == "filter")
    loop = opened(ctx, source, waits)

    def step(body: Body, value: Value) -> None:
        if name == "map":
            body(function(value))
            return
        value = ctx.keep(value)
        with ctx.when(operators.truth(ctx, given, function(value))):
            body(value)

    return lambda body: loop(partial(step, body))


def _comprehension(ctx: Context, node: ast.ListComp | ast.GeneratorExp, waits: bool) -> Loop:
    """The loops of a comprehension. Their body sees none of its variables."""
    own = assigned_names(each.target for each in node.generators)
    first, *later = node.generators
    outermost = opened(ctx, first.iter, waits)

    def loop(body: Body) -> None:
        outer = ctx.inner_names

        def trip(clause: ast.comprehension, rest: list[ast.comprehension], item: Value) -> None:
            with callbacks.own_names(ctx, own, node), ExitStack() as tests:
                ctx.bind(clause.target, item)
                for test in clause.ifs:
                    tests.enter_context(ctx.when(_filter_test(ctx, test)))
                if rest:
                    _inner_loop(ctx, rest)(partial(trip, rest[0], rest[1:]))
                    return
                value = ctx.value(node.elt)
                ctx.inner_names = outer
                body(value)

        outermost(partial(trip, first, later))

    return loop


def _inner_loop(ctx: Context, clauses: list[ast.comprehension]) -> Loop:
    outer = ctx.rebinding
    ctx.rebinding = outer | assigned_names(clause.target for clause in clauses)
    try:
        return opened(ctx, clauses[0].iter, waits=False)
    finally:
        ctx.rebinding = outer


def _filter_test(ctx: Context, test: ast.expr) -> ir.Expr:
    try:
        return ctx.test(test)
    except Pending as pending:
        # In `seen.extend(x for x in xs if x not in seen)`, only going on gives `seen` its type.
        ctx.session.findings.pending.append(pending)
        return ONE


def collect(ctx: Context, node: ast.expr, where: ast.AST | None = None) -> Value:
    """Return a new list of everything that the node yields."""
    return collector(ctx, node, where or node, waits=False)()


def collector(
    ctx: Context, node: ast.expr, where: ast.AST, waits: bool = True
) -> Callable[[], Value]:
    """Evaluate a source of items now, to make a new list of them later. See `opened`."""
    if not iterators.is_lazy(ctx, node) and (waits or not isinstance(node, ast.ListComp)):
        value = ctx.keep(ctx.value(node)) if waits else ctx.value(node)
        value = value if waits else walking.listed(ctx, node, value)
        if isinstance(value.type, ListType):
            return lambda: containers.copy_of(ctx, where, value, "collected")
        node = Ready(value, node)
    result = containers.new_list(ctx, where, [], "collected")
    if isinstance(node, ast.ListComp):
        loop = _comprehension(ctx, node, waits)
    else:
        loop = opened(ctx, node, waits)

    def add(value: Value) -> None:
        ctx.emit(ir.Append(result.var, containers.cell_for(ctx, where, result, value).expr))

    def fill() -> Value:
        loop(add)
        return result

    return fill


def extend(ctx: Context, node: ast.AST, items: Value, source: ast.expr) -> None:
    """items.extend(source). An iterator may read the list, so it gives its items one by one."""

    def listed() -> Value:
        value = ctx.value(source)
        return value if generators.may_be_generator(value) else as_list(ctx, Ready(value, source))

    if not iterators.is_lazy(ctx, source):
        items, more = ctx.in_turn([lambda: items, listed])
        if not generators.may_be_generator(more):
            containers.extend(ctx, node, items, more)
            return
        source = Ready(more, source)
    each(ctx, source, partial(containers.append, ctx, node, ctx.keep(items)))


def as_list(ctx: Context, node: ast.expr) -> Value:
    """Return the node's items as a list, which may be the user's own and must not be changed."""
    if not iterators.is_lazy(ctx, node):
        value = walking.listed(ctx, node, ctx.value(node))
        if isinstance(value.type, ListType):
            return value
        node = Ready(value, node)
    return collect(ctx, node)


def as_numbers(ctx: Context, node: ast.expr, items: Value) -> Value:
    """A list whose items must be finite numbers, as a list of plain ones."""
    kind = containers.item_type(node, items)
    if not isinstance(kind, types.MixedType) and kind is not types.INFINITY:
        ctx.number(node, Value(kind))
        return items
    numbers = containers.new_list(ctx, node, [], "numbers")

    def add(item: Value) -> None:
        containers.append(ctx, node, numbers, Value(types.NUMBER, ctx.number(node, item)))

    each(ctx, Ready(items, node), add)
    return numbers
