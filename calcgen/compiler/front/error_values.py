"""What a program may ask about an error, and wrong operands that it means to catch."""

import ast

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import names, raising, trying
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.error_classes import WITH_OBJECT
from calcgen.compiler.front.mixed import operands
from calcgen.compiler.front.types import BOOL, STR, ErrorType, MixedType
from calcgen.compiler.front.values import NOTHING, Value
from calcgen.compiler.ops import ONE, ZERO, join, make

_WITHOUT_LOOPS = ("len", "int", "float", "abs", "round")


def inspected(ctx: Context, node: ast.expr) -> Value | None:
    """The value of an expression about an error's class, if it is one."""
    match node:
        case ast.Attribute(ast.Call(ast.Name("type"), [error]), "__name__") | ast.Attribute(
            ast.Attribute(error, "__class__"), "__name__"
        ) if _is_error(ctx, error):
            return Value(STR, _class_name(ctx, error))
        case ast.Call(ast.Name("type") as function, [error]) if _is_error(ctx, error, function):
            return Value(STR, _class_text(ctx, _class_name(ctx, error)))
        case ast.Attribute(error, "__class__") if _is_error(ctx, error):
            return Value(STR, _class_text(ctx, _class_name(ctx, error)))
        case ast.Compare(
            ast.Call(ast.Name("type") as function, [error]),
            [ast.Eq() | ast.Is() | ast.NotEq() | ast.IsNot() as op],
            [other],
        ) if _is_error(ctx, error, function) and (name := raising.class_named(ctx, other)):
            same = make("same", _class_name(ctx, error), ir.Text(name.rpartition(".")[2]))
            return Value(BOOL, same if isinstance(op, ast.Eq | ast.Is) else make("not", same))
        case ast.Call(ast.Name("isinstance") as function, [error, classes]) if _is_error(
            ctx, error, function
        ):
            return _is_instance(ctx, _catch(ctx, error), classes)
        case ast.Call(ast.Name("isinstance") as function, [ast.Name(name), classes]) if (
            slot := ctx.slot(name)
        ) in ctx.caught_objects and _asks_for_bare_class(ctx, function, classes):
            return _is_instance(ctx, ctx.caught_objects[slot][0], classes)
        case ast.Attribute(error, attribute) if _is_error(ctx, error):
            advice = "Use `str(e)` for its message, and `type(e).__name__` for its class."
            raise Refused(node, f"an error's {attribute} is not kept", advice)
    return None


def _is_error(ctx: Context, node: ast.expr, built_in: ast.Name | None = None) -> bool:
    slot = ctx.slot(node.id) if isinstance(node, ast.Name) else None
    is_error = slot is not None and isinstance(slot.type, ErrorType)
    return is_error and (built_in is None or names.library_name(ctx, built_in) == built_in.id)


def _asks_for_bare_class(ctx: Context, function: ast.Name, classes: ast.expr) -> bool:
    """An error's object knows only of the classes that have objects."""
    named = classes.elts if isinstance(classes, ast.Tuple) else [classes]
    is_built_in = names.library_name(ctx, function) == function.id
    return is_built_in and any(raising.bare_class_named(ctx, each) for each in named)


def _catch(ctx: Context, node: ast.expr) -> ir.Catch:
    if catch := raising.catch_of(ctx, ctx.value(node)):
        return catch
    advice = "Keep `type(e).__name__` in a variable, inside the `except` block."
    raise Refused(node, "the class of this error is not known here", advice)


def _class_name(ctx: Context, node: ast.expr) -> ir.Expr:
    kind = ctx.value(node).type
    if isinstance(kind, ErrorType) and kind.name:
        return ir.Text(kind.name.rpartition(".")[2])
    return _catch(ctx, node).name


def _class_text(ctx: Context, name: ir.Expr) -> ir.Expr:
    opening = ctx.hold(STR, ir.Text("<class '"))
    for own in ctx.session.error_classes.definitions:
        module, _, plain = own.removeprefix(WITH_OBJECT).rpartition(".")
        with ctx.when(make("same", name, ir.Text(plain))):
            ctx.emit(ir.Assign(opening.var, ir.Text(f"<class '{module or '__main__'}.")))
    return join(opening.expr, name, ir.Text("'>"))


def _is_instance(ctx: Context, catch: ir.Catch, classes: ast.expr) -> Value:
    """Raises the error again, to see whether a handler of these classes takes it."""
    found = ctx.hold(BOOL, ZERO)
    with ctx.capture() as again:
        ctx.emit(ir.Reraise(catch))
    with ctx.capture() as taken:
        ctx.emit(ir.Assign(found.var, ONE))
    ctx.emit(ir.Try(again, [], {ir.Catch(trying.taker(ctx, classes)): taken, ir.Catch(): []}))
    return found


def raised_instead(ctx: Context, node: ast.expr, fault: Mistyped) -> Value:
    """Raise as Python does where a handler awaits this fault, and otherwise refuse it."""
    if not (fault.says or fault.is_passed_on) and ctx.may_be_caught:
        fault.says = _complaint(ctx, node)
    if not (_is_awaited(ctx, fault) and _is_one_step(ctx, node)):
        fault.is_passed_on = True
        raise fault
    ctx.fail(fault.error, fault.says)
    return NOTHING


def _complaint(ctx: Context, node: ast.expr) -> str:
    """What Python says of `len(5)`, `-"a"` and the like."""
    match node:
        case ast.Call(_, [operand], []) | ast.UnaryOp(_, operand) if _is_one_step(ctx, node):
            with ctx.capture():
                kind = ctx.value(operand).type
            return "" if isinstance(kind, MixedType) else operands.complaint(ctx, node, kind)[1]
    return ""


def raised_in_assignment(ctx: Context, node: ast.stmt, fault: Exception) -> bool:
    """The same for `text[0] = "a"`, `a, b = 1, 2, 3` or `n += "1"`, where nothing happens first."""
    match node:
        case ast.Assign([ast.Subscript(ast.Name(), index)], value):
            is_plain = all(isinstance(each, ast.Name | ast.Constant) for each in (index, value))
        case ast.Assign([ast.Tuple(targets)], value):
            parts = value.elts if isinstance(value, ast.Tuple) else [value]
            is_plain = all(isinstance(each, ast.Name | ast.Constant) for each in targets + parts)
        case ast.AugAssign(ast.Name(), _, value):
            is_plain = isinstance(value, ast.Name | ast.Constant)
        case _:
            return False
    if not (is_plain and isinstance(fault, Mistyped) and _is_awaited(ctx, fault)):
        return False
    ctx.fail(fault.error, fault.says)
    return True


def _is_awaited(ctx: Context, fault: Mistyped) -> bool:
    is_taken = any(catch.takes(fault.error) for catch in ctx.guards if not catch.is_finally)
    is_named = ctx.may_be_caught and fault.error in ctx.session.error_classes.named_by_handlers
    has_words = bool(fault.says) or not ctx.session.reads_errors
    return (is_taken or is_named) and has_words and ctx.module.is_user and not fault.is_passed_on


def _is_one_step(ctx: Context, node: ast.expr) -> bool:
    """Whether all that Python does before it meets the fault has been translated."""
    match node:
        case ast.Call(ast.Attribute() as method):
            return not names.library_name(ctx, method) and not node.args
        case ast.Call(function):
            return names.library_name(ctx, function) in _WITHOUT_LOOPS
        case ast.Compare(ops=ops):
            return len(ops) == 1
        case ast.UnaryOp(op):
            return not isinstance(op, ast.Not)
    return isinstance(node, ast.BinOp | ast.Subscript | ast.Attribute)
