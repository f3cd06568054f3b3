"""The try statement. `lower.handlers` later works out which errors reach each handler."""

import ast
from collections.abc import Callable
from functools import partial

from calcgen.compiler import ir, walk
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import bindings, raising
from calcgen.compiler.front.context import Context, position
from calcgen.compiler.front.error_classes import has_object
from calcgen.compiler.front.types import INT, ErrorType
from calcgen.compiler.front.values import Slot, Value
from calcgen.compiler.ops import ZERO, make

Block = Callable[[list[ast.stmt]], None]  # translates statements


def statement(ctx: Context, node: ast.Try, block: Block) -> None:
    """try, with any of except, else and finally."""
    if node.finalbody:
        with_finally(ctx, partial(_with_handlers, ctx, node, block), partial(block, node.finalbody))
    else:
        _with_handlers(ctx, node, block)


def _guarded(ctx: Context, catches: list[ir.Catch], translate: Callable[[], None]) -> list[ir.Stmt]:
    outer, ctx.guards = ctx.guards, ctx.guards + catches
    try:
        with ctx.capture() as body:
            translate()
    finally:
        ctx.guards = outer
    return body


def _with_handlers(ctx: Context, node: ast.Try, block: Block) -> None:
    catches = [ir.Catch(taker(ctx, handler.type)) for handler in node.handlers]
    if not catches:
        block(node.body)
        return
    body = _guarded(ctx, catches, partial(block, node.body))
    with ctx.capture() as otherwise:
        block(node.orelse)
    handlers = [_handler(ctx, *pair, block) for pair in zip(node.handlers, catches, strict=True)]
    ctx.emit(ir.Try(body, otherwise, dict(zip(catches, handlers, strict=True))))


def classes_in(ctx: Context, node: ast.expr) -> list[str]:
    """The error classes that a name or a tuple of names stands for."""
    if isinstance(node, ast.Tuple):
        return [name for each in node.elts for name in classes_in(ctx, each)]
    if name := raising.class_named(ctx, node):
        return [name]
    advice = "Name the classes here, as in `except (ValueError, ZeroDivisionError):`."
    raise Refused(node, "this is not the name of an error's class", advice)


def _caught_by(ctx: Context, written: ast.expr | None) -> list[str]:
    if isinstance(written, ast.BoolOp) and isinstance(written.op, ast.Or):
        written = written.values[0]  # all that `except A or B` catches
    return classes_in(ctx, written) if written else ["BaseException"]


def taker(ctx: Context, written: ast.expr | None) -> Callable[[str], bool]:
    """Whether `except written:` catches an error of the class with a given name."""
    named = _caught_by(ctx, written)
    return lambda name: any(ctx.session.error_classes.is_kind_of(name, each) for each in named)


def _handler(ctx: Context, node: ast.ExceptHandler, catch: ir.Catch, block: Block) -> list[ir.Stmt]:
    waiting = _object_slot(ctx, node)
    if waiting and waiting.type is None:
        return [ir.Reraise(catch)]  # nothing raises such an error
    outer = ctx.inner_names, ctx.caught_objects
    ctx.handling.append(catch)
    try:
        with ctx.capture() as body:
            if node.name:
                _name_the_error(ctx, node, node.name, catch, waiting)
            block(node.body)
    finally:
        ctx.inner_names, ctx.caught_objects = outer
        ctx.handling.pop()
    return body


def _object_slot(ctx: Context, node: ast.ExceptHandler) -> Slot | None:
    """Where the handler finds its object, if all the errors that it names leave one there."""
    named = _caught_by(ctx, node.type) if node.name else []
    slots = {raising.object_slot(ctx, name) if has_object(name) else None for name in named}
    return slots.pop() if len(slots) == 1 else None


def _name_the_error(
    ctx: Context, node: ast.ExceptHandler, name: str, catch: ir.Catch, waiting: Slot | None
) -> None:
    """Python deletes the name when the handler ends, so it is a variable of its own."""
    slot = ctx.instance.slot(name, position(node))
    slot.shown_as = ""  # it is never read without a value
    ctx.inner_names = ctx.inner_names | {name: slot}
    error = waiting.value() if waiting else Value(ErrorType(), catch.message)
    holder = ctx.widen(slot, error.type, node)
    stores = (each for each in bindings.in_scope(node.body) if isinstance(each, ast.Name))
    is_reassigned = name in bindings.assigned_names(stores)  # an inner handler has its own
    if waiting or is_reassigned:
        ctx.copy(holder, error)
    else:
        catch.message = holder.var
    if waiting and not is_reassigned:
        ctx.caught_objects = ctx.caught_objects | {slot: (catch, waiting)}


def with_finally(ctx: Context, first: Callable[[], None], final: Callable[[], None]) -> None:
    """The final step stands once. Whatever left the first is noted, and carried on after it."""
    catch, done = ir.Catch(), ir.Label()
    body = _guarded(ctx, [catch], first)
    may_end = walk.falls_through(body)
    leaving = [stmt.label for stmt in walk.ways_out(body)]
    ways = {label: ir.Const(number) for number, label in enumerate(dict.fromkeys(leaving), 1)}
    if len(ways) == 1 and not may_end:
        ways = dict.fromkeys(ways, ZERO)  # there is nothing to tell it from
    way = ctx.hold(INT, ZERO).var

    def noted(stmt: ir.Stmt) -> list[ir.Stmt] | None:
        if isinstance(stmt, ir.Exit) and stmt.label in ways:
            return [ir.Assign(way, ways[stmt.label]), ir.Exit(done)]
        return None

    ctx.emit(ir.Assign(catch.code, ZERO))
    if ways:
        body = [ir.Block(done, walk.expand(body, noted)).at(ctx.origin)]
    ctx.emit(ir.Try(body, [], {catch: []}))
    with ctx.capture() as last:
        final()
    ctx.out += last
    if not walk.falls_through(last):
        return
    with ctx.when(catch.code if ways or may_end else ir.Const(1)):
        ctx.emit(ir.Reraise(catch))
    for index, (label, number) in enumerate(ways.items(), 1):
        is_only_way_left = index == len(ways) and not may_end
        with ctx.when(ir.Const(1) if is_only_way_left else make("eq", way, number)):
            ctx.leave(label)
