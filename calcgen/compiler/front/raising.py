"""`raise`, `assert` and `exit`, and errors as values. Such a value is its message."""

import ast
from functools import partial

from calcgen.compiler import ir, walk
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import formatting, names, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.error_classes import has_object, library_class
from calcgen.compiler.front.types import STR, ErrorType
from calcgen.compiler.front.values import Ready, Slot, Value, tuple_of
from calcgen.compiler.ops import EMPTY, is_op, join, make
from calcgen.stops import Cause

_MAY_RAISE = ("div", "floordiv", "mod", "item", "substring", "within", "smallest", "largest")


def in_order(ctx: Context, value: Value) -> Value:
    """Evaluate now what may raise, since a handler can see what was done before it."""
    if not (value.expr.traps and ctx.may_be_caught and ctx.module.is_user) or value.parts:
        return value
    may_raise = any(is_op(node, *_MAY_RAISE) and node.traps for node in walk.nodes([value.expr]))
    return ctx.keep(value) if may_raise else value


def class_named(ctx: Context, node: ast.expr) -> str | None:
    """The error class that an expression names, if it names one."""
    own = ctx.session.error_classes.own(node.id) if isinstance(node, ast.Name) else None
    if own and ctx.module.is_user:
        return own
    dotted = names.library_name(ctx, node)
    return library_class(dotted) if dotted else None


def bare_class_named(ctx: Context, node: ast.expr) -> str | None:
    """As `class_named`, unless calling the class makes an object."""
    name = class_named(ctx, node)
    return None if name and has_object(name) else name


def object_slot(ctx: Context, name: str) -> Slot:
    """Where the object of an error of this class's family waits for its handler."""
    slot = ctx.module.slot(f"the error {ctx.session.error_classes.root_of(name)}")
    slot.shown_as = ""  # it is never read without a value
    return slot


def new_error(ctx: Context, node: ast.Call, name: str) -> Value:
    """An error that is made but not yet raised."""
    return Value(ErrorType(name), _message(ctx, node, name, _arguments(ctx, node)))


def _arguments(ctx: Context, node: ast.Call) -> list[Value]:
    if node.keywords:
        raise Refused(node.keywords[0], "an error takes no named arguments", "Remove the name.")
    return ctx.operands(node.args)


def _message(ctx: Context, node: ast.AST, name: str, arguments: list[Value]) -> ir.Expr:
    if len(arguments) != 1:
        return formatting.to_text(ctx, node, tuple_of(arguments)).expr if arguments else EMPTY
    is_key = ctx.session.error_classes.is_kind_of(name, "KeyError")
    return formatting.to_text(ctx, node, arguments[0], quoted=is_key).expr


def statement(ctx: Context, node: ast.Raise) -> None:
    """A raise statement. No traceback is shown, so `from` changes nothing."""
    if not ctx.module.is_user:
        _in_helper(ctx, node.exc)
        return
    if node.cause and not isinstance(node.cause, ast.Name | ast.Constant):
        raise Refused(node.cause, "only a name or None can follow `from`", "Remove `from ...`.")
    match node.exc:
        case None if ctx.handling:
            ctx.emit(ir.Reraise(ctx.handling[-1]))
        case None:
            advice = "Name the error, as in `raise ValueError`, or raise it in the `except` block."
            raise Refused(node, "a bare `raise` works only inside an `except` block", advice)
        case ast.Call(function) as call if name := class_named(ctx, function):
            _raise(ctx, call, name)
        case ast.expr() as plain if name := class_named(ctx, plain):
            _raise(ctx, ast.copy_location(ast.Call(plain, [], []), plain), name)
        case ast.Name(caught) if (slot := ctx.slot(caught)) in ctx.caught_objects:
            catch, waiting = ctx.caught_objects[slot]
            ctx.copy(waiting.value(), ctx.value(node.exc))
            ctx.emit(ir.Reraise(catch))
        case ast.expr() as other:
            _raise_value(ctx, other, ctx.value(other))


def _raise(ctx: Context, call: ast.Call, name: str) -> None:
    if name == "SystemExit":
        leave(ctx, call)
    elif ctx.session.error_classes.is_kind_of(name, "SystemExit"):
        raise Refused(call, "a kind of SystemExit cannot be raised", "Call exit() instead.")
    elif has_object(name):
        made, slot = ctx.once(ctx.value(call)), object_slot(ctx, name)
        ctx.session.merger.changed |= slot.type is None  # a handler may have been left out
        ctx.copy(ctx.widen(slot, made.type, call), made)
        ctx.fail(name, lambda: formatting.to_text(ctx, call, made).expr)
    elif not (ctx.session.catches or names.may_act(ctx, call.args)):
        ctx.fail(name)
    else:
        arguments = _arguments(ctx, call)
        ctx.look_up(*arguments)
        ctx.fail(name, partial(_message, ctx, call, name, arguments))


def _raise_value(ctx: Context, node: ast.expr, error: Value) -> None:
    if not isinstance(error.type, ErrorType):
        message = f"only a new or a caught error can be raised, not {types.describe(error.type)}"
        raise Refused(node, message, 'Write it as `raise ValueError("what is wrong")`.')
    if catch := catch_of(ctx, error):
        ctx.emit(ir.Reraise(catch))
    elif error.type.name and error.type.name != "SystemExit":
        ctx.fail(error.type.name, lambda: error.expr)
    else:
        advice = "Raise it inside its `except` block, or write `raise ValueError(str(e))`."
        raise Refused(node, "the class of this error is not known here", advice)


def catch_of(ctx: Context, error: Value) -> ir.Catch | None:
    """The handler around this place that has caught this very error."""
    return next((catch for catch in ctx.handling if catch.message is error.expr), None)


def leave(ctx: Context, node: ast.Call) -> None:
    """exit(). A message is shown, as Python shows it in the console."""
    if len(node.args) > 1:
        raise Refused(node, "exit takes at most one argument", "Join them into one message.")
    given = _arguments(ctx, node)
    is_message = any(not types.is_ordered(v.type) and v.type is not types.NONE for v in given)
    words = partial(_message, ctx, node, "SystemExit", given)
    if not ctx.session.catches:
        if is_message:
            ctx.emit(ir.Print(words(), newline=True))
        ctx.emit(ir.Stop())
    elif is_message:
        ctx.emit(ir.Fail(Cause.VALUE, ir.EXIT_WITH_MESSAGE, ir.Message([], words())))
    else:
        ctx.fail("SystemExit", words)


def check(ctx: Context, node: ast.Assert) -> None:
    """An assert statement."""
    with ctx.when(make("not", ctx.test(node.test))):
        if not ctx.module.is_user:
            _in_helper(ctx, node.msg)
        elif node.msg and ctx.session.catches:
            call = ast.Call(Ready(Value(STR), node), [node.msg], [])
            _raise(ctx, ast.copy_location(call, node.msg), "AssertionError")
        else:
            ctx.fail("AssertionError")


def unless_so_many(ctx: Context, length: ir.Expr, count: int) -> None:
    """Raise unless there are as many items as names to unpack them into."""

    def message() -> ir.Expr:
        text = ctx.hold(STR, ir.Text(f"too many values to unpack (expected {count})"))
        opening = ir.Text(f"not enough values to unpack (expected {count}, got ")
        with ctx.when(make("lt", length, count)):
            ctx.emit(ir.Assign(text.var, join(opening, make("number_text", length), ir.Text(")"))))
        return text.expr

    ctx.require(make("eq", length, count), "ValueError", message)


def _in_helper(ctx: Context, error: ast.expr | None) -> None:
    """A run-time helper's `assert test, error` or `raise error`.

    The error is Python's, as in `KeyError(key)`, or the name of a Cause for a limit of the
    calculator's; "LIMIT" is a value that only Python can take. `ValueError(message, "INDEX")` also
    chooses the words, should nothing catch it.
    """

    def message(name: str, arguments: list[ast.expr]) -> ir.Expr:
        return _message(ctx, error or arguments[0], name, ctx.operands(arguments))

    match error:
        case ast.Call(ast.Name(name), [argument, ast.Constant(str(words))]):
            ctx.fail(name, partial(message, name, [argument]), Cause[words])
        case ast.Call(ast.Name(name), arguments):
            ctx.fail(name, partial(message, name, arguments))
        case ast.Constant("LIMIT"):
            limit = ir.Fail(Cause.VALUE)
            limit.error = None
            ctx.emit(limit)
        case ast.Constant(str(words)):
            ctx.fail(Cause[words])
        case _:
            ctx.fail(Cause.VALUE)
