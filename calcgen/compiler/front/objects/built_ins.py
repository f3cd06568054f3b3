"""The built-ins that ask an object for their result, and those that are about objects."""

import ast
import builtins
from collections.abc import Callable
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import iterators, unpacking
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.objects import attributes, dispatch, protocols
from calcgen.compiler.front.scopes import RUNTIME
from calcgen.compiler.front.types import BOOL, INT, STR, FunctionType, TupleType
from calcgen.compiler.front.values import NOTHING, Ready, Value
from calcgen.compiler.ops import ONE

Function = Callable[[Context, ast.Call], Value]

_NOT_REAL = "must be real number, not {}"
_TAKE_MANY = ("math.fsum", "math.prod", "math.dist")
# The method that each function runs on its first argument, and Python's words if there is none.
_METHODS = {
    "len": ("len", "object of type '{}' has no len()"),
    "abs": ("abs", "bad operand type for abs(): '{}'"),
    "round": ("round", "type {} doesn't define __round__ method"),
    "int": (
        "int",
        "int() argument must be a string, a bytes-like object or a real number, not '{}'",
    ),
    "float": ("float", "float() argument must be a string or a real number, not '{}'"),
    "next": ("next", "'{}' object is not an iterator"),
    "math.floor": ("floor", _NOT_REAL),
    "math.ceil": ("ceil", _NOT_REAL),
    "math.trunc": ("trunc", "type {} doesn't define __trunc__ method"),
}


def call(ctx: Context, node: ast.Call, name: str, usual: attributes.Caller) -> Value:
    """Call one of the library's functions, which may leave the work to an object's method."""
    takes_reals = name.startswith("math.") and name not in (*_METHODS, *_TAKE_MANY)
    if takes_reals and _any_float(ctx) and not unpacking.has_star(node.args):
        node = _with_floats(ctx, node)
    if not (name in _METHODS and ctx.session.layouts.classes and node.args) or node.keywords:
        return usual(node)
    first, *rest = node.args
    if isinstance(first, ast.Starred) or iterators.is_lazy(ctx, first):
        return usual(node)
    with ctx.capture() as work:
        owner = ctx.value(first)
    if not protocols.any_object(owner) and name in ("int", "float"):
        return usual(node)  # which looks for input() in the syntax
    ctx.out += work
    args = [Ready(owner, first), *rest]
    if not protocols.any_object(owner):
        return usual(ast.copy_location(ast.Call(node.func, args, []), node))
    if rest and name != "round":
        raise Refused(rest[0], f"{name}() of an object takes no second argument here", "Remove it.")
    method, says = _METHODS[name]
    result = protocols.call(ctx, node, method, *ctx.operands(args), says=says)
    return Value(INT, ctx.whole(node, result)) if name in ("len", "int") else result


def _any_float(ctx: Context) -> bool:
    return any("__float__" in each.own for each in ctx.session.layouts.classes.values())


def _with_floats(ctx: Context, node: ast.Call) -> ast.Call:
    def real(value: Value) -> Value:
        is_object = protocols.any_object(value)
        return protocols.call(ctx, node, "float", value, says=_NOT_REAL) if is_object else value

    values = ctx.in_turn([partial(real, value) for value in ctx.operands(node.args)])
    args: list[ast.expr] = [*map(Ready, values, node.args)]
    return ast.copy_location(ast.Call(node.func, args, node.keywords), node)


def _refuse(ctx: Context, node: ast.Call) -> Value:
    """Lets a class of the run-time library turn some types of argument down."""
    raise Refused(node, *map(ast.literal_eval, node.args))


def _remark(ctx: Context, node: ast.Call) -> Value:
    """Lets the run-time library tell the user of something that it leaves out."""
    ctx.session.findings.notes.append(ast.literal_eval(node.args[0]))
    return NOTHING


def _named(ctx: Context, node: ast.Call, *counts: int) -> tuple[Value, str, list[Value]]:
    """The arguments of hasattr() and its like."""
    if node.keywords or len(node.args) not in counts:
        raise Refused(node, "these arguments are not supported", "Give an object and a name.")
    owner, name, *rest = ctx.operands(node.args)
    if name.type is not STR or not isinstance(name.expr, ir.Text):
        advice = "Write the name in quotes, or keep the values in a dict."
        raise Refused(node.args[1], "an attribute's name must be a string literal", advice)
    if name.expr.value.startswith("__"):
        raise Refused(node.args[1], "a special name cannot be looked up", "Use isinstance().")
    if not attributes.has_attributes(ctx, owner):
        advice = "Test its type with isinstance()."
        raise Refused(node.args[0], "this works only on objects of your own classes", advice)
    return owner, name.expr.value, rest


def _hasattr(ctx: Context, node: ast.Call) -> Value:
    owner, name, _ = _named(ctx, node, 2)
    return attributes.has(ctx, node, owner, name)


def _getattr(ctx: Context, node: ast.Call) -> Value:
    owner, name, default = _named(ctx, node, 2, 3)
    if not default:
        return attributes.get(ctx, node, owner, name)
    otherwise, has = ctx.once(default[0]), attributes.has(ctx, node, owner, name).expr
    arms: list[dispatch.Arm] = [
        (has, lambda: attributes.get(ctx, node, owner, name)),
        (ONE, lambda: otherwise),
    ]
    return dispatch.first_of(ctx, node, arms)


def _setattr(ctx: Context, node: ast.Call) -> Value:
    owner, name, (value,) = _named(ctx, node, 3)
    attributes.store(ctx, node, owner, name, value)
    return NOTHING


def _issubclass(ctx: Context, node: ast.Call) -> Value:
    given = [] if node.keywords else ctx.operands(node.args)
    if len(given) != 2:
        raise Refused(node, "issubclass() takes two classes", "Write `issubclass(Dog, Pet)`.")
    derived, wanted = given
    bases = wanted.parts if isinstance(wanted.type, TupleType) else [wanted]
    lineage = _lineage(ctx, node, derived)
    return Value(BOOL, ir.Const(any(_lineage(ctx, node, each)[0] in lineage for each in bases)))


def _lineage(ctx: Context, node: ast.AST, value: Value) -> tuple[object, ...]:
    """A class of the program's or of Python's, and then its ancestors."""
    if declaration := attributes.as_class(ctx, value):
        return *declaration.ancestry(), *[tuple] * declaration.is_tuple, object
    is_built_in = isinstance(value.type, FunctionType) and not value.type.is_own
    found = vars(builtins).get(getattr(value.type, "name", "")) if is_built_in else None
    if not isinstance(found, type):
        raise Refused(node, "issubclass() takes classes", "For an object, use isinstance().")
    return found.__mro__


FUNCTIONS: dict[str, Function] = {
    "issubclass": _issubclass,
    "hasattr": _hasattr,
    "getattr": _getattr,
    "setattr": _setattr,
    f"{RUNTIME}.machine.refuse": _refuse,
    f"{RUNTIME}.machine.remark": _remark,
}
CONSTANTS: dict[str, Callable[[Context], Value]] = {
    "NotImplemented": lambda ctx: protocols.NOT_IMPLEMENTED
}
