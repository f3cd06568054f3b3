"""Operands of the wrong type, in code that may never run with them.

A statement that Python would raise at is refused where it is sure to be reached. Elsewhere it
raises as Python does, and the build says so.
"""

import ast

from calcgen.compiler.errors import Mistyped
from calcgen.compiler.front import names, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed import classes, operands
from calcgen.compiler.front.values import Value

_ALL_IN_TURN = ast.BinOp | ast.UnaryOp | ast.Subscript | ast.Attribute | ast.Call
_DISPLAYS = ast.Tuple | ast.List | ast.JoinedStr | ast.FormattedValue | ast.keyword
_WITH_ITEMS = ("math.dist", "math.fsum", "math.prod")


def raise_there(ctx: Context, stmt: ast.stmt, fault: Mistyped) -> bool:
    """Translate as much of a statement as Python runs, and its error, if that is allowed."""
    if ctx.session.diagnosing or not ctx.module.is_user or _is_sure(ctx, stmt):
        return False
    earlier = _evaluated_before(ctx, stmt, fault.inside)
    has_words = fault.says or not ctx.session.reads_errors
    if earlier is None or not has_words or _depends_on_items(ctx, fault):
        return False
    for node in earlier:
        ctx.look_up(value := ctx.value(node))
        ctx.discard(value)
    ctx.fail(fault.error, fault.says)
    ctx.has_decided = True
    _note(ctx, stmt, f"raises {fault.error} if it is reached: {fault.problem.message}")
    return True


def note_unlike(ctx: Context, node: ast.AST, left: Value, right: Value) -> None:
    """Point out a comparison such as `input() == 1`, or `n == int`."""
    sides = {left.type, right.type}
    if not ctx.module.is_user:
        return
    if types.STR in sides and any(map(types.is_number, sides)):
        _note(ctx, node, "compares a string with a number, and those are never equal")
    elif sum(map(classes.is_class, sides)) == 1 and sides & set(types.Scalar):
        _note(ctx, node, "compares a value with a class; to ask for its class, use isinstance()")
    elif sum(map(_is_function, sides)) == 1 and sides & (set(types.Scalar) - {types.NONE}):
        _note(ctx, node, "compares a value with a function; to call that, add brackets")


def _is_function(kind: types.Type) -> bool:
    return types.class_name(kind) == "function" and not classes.is_class(kind)


def _note(ctx: Context, node: ast.AST, words: str) -> None:
    ctx.session.findings.notes.append(f"line {getattr(node, 'lineno', 0)} {words}")


def _depends_on_items(ctx: Context, fault: Mistyped) -> bool:
    """Whether Python may get past the fault, as `"".join(numbers)` does with no numbers."""
    if not isinstance(fault.inside, ast.Call) or fault.error == "AttributeError":
        return False
    name = names.library_name(ctx, fault.inside.func) or ""
    return name in _WITH_ITEMS or not (name.startswith("math.") or name == "len")


def _is_sure(ctx: Context, stmt: ast.stmt) -> bool:
    """Whether every run of the module, or every call of the function, gets to the statement."""
    definition = ctx.instance.definition
    body = definition.node.body if definition else ctx.module.outline.body
    if stmt not in body:
        return False
    before = (node for each in body[: body.index(stmt)] for node in ast.walk(each))
    return not (definition and any(isinstance(node, ast.Return | ast.Raise) for node in before))


def _evaluated_before(
    ctx: Context, stmt: ast.stmt, faulty: ast.AST | None
) -> list[ast.expr] | None:
    """What Python works out before it meets the fault. None if that depends on a test."""
    if faulty is None:
        return [stmt.iter] if isinstance(stmt, ast.For) and _is_number(ctx, stmt.iter) else None
    match stmt:
        case ast.AugAssign(ast.Name() as target, _, value) if faulty is target:
            return [value]
        case ast.Expr(value) | ast.Assign(_, value) | ast.AugAssign(ast.Name(), _, value):
            return _leading_to(ctx, value, faulty)
        case ast.Return(ast.expr() as value) | ast.If(value) | ast.While(value):
            return _leading_to(ctx, value, faulty)
        case ast.Raise(ast.expr() as value) | ast.For(iter=value):
            return _leading_to(ctx, value, faulty)
    return None


def _is_number(ctx: Context, node: ast.expr) -> bool:
    with ctx.capture():
        return operands.is_value(ctx, node) and types.is_number(ctx.value(node).type)


def _leading_to(ctx: Context, node: ast.AST, faulty: ast.AST) -> list[ast.expr] | None:
    is_one_test = isinstance(node, ast.Compare) and len(node.ops) == 1
    if not (is_one_test or isinstance(node, _ALL_IN_TURN | _DISPLAYS)):
        return None
    parts = [
        each for each in ast.iter_child_nodes(node) if isinstance(each, ast.expr | ast.keyword)
    ]
    if isinstance(node, ast.Call):
        is_method = isinstance(node.func, ast.Attribute) and not names.library_name(ctx, node.func)
        parts[:1] = [node.func.value] if isinstance(node.func, ast.Attribute) and is_method else []
        if node is faulty and is_method:
            parts = parts[:1]  # a missing method is met before its arguments
    earlier: list[ast.expr] = []
    for part in parts:
        if node is not faulty and faulty in ast.walk(part):
            inner = _leading_to(ctx, part, faulty)
            return None if inner is None else earlier + inner
        if isinstance(part, ast.FormattedValue | ast.keyword):
            part = part.value
        if isinstance(part, ast.Constant):
            continue
        if isinstance(part, ast.Slice) or not operands.is_value(ctx, part):
            return None
        earlier.append(part)
    return earlier if node is faulty else None
