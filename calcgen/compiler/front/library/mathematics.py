"""The math module."""

import ast
import math
from collections.abc import Callable
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.front import iteration, operators
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.library.signature import Constant, Function, arguments, keywords, values
from calcgen.compiler.front.mixed.extended import ENDLESS
from calcgen.compiler.front.operators import as_float, folded
from calcgen.compiler.front.types import BOOL, FLOAT, INFINITY, INT, Type
from calcgen.compiler.front.values import Value
from calcgen.compiler.ops import make

_PI = make("pi")

# The functions of one argument that need no helper, each with its result type and formula.
_FORMULAS: dict[str, tuple[Type, Callable[[ir.Expr], ir.Expr]]] = {
    **{
        name: (FLOAT, partial(make, name))
        for name in ("sin", "cos", "tan", "asin", "acos", "atan", "sinh", "cosh", "tanh", "exp")
    },
    "fabs": (FLOAT, partial(make, "abs")),
    "floor": (INT, partial(make, "floor")),
    "trunc": (INT, partial(make, "trunc")),
    "ceil": (INT, lambda x: make("neg", make("floor", make("neg", x)))),
    "radians": (FLOAT, lambda x: make("div", make("mul", x, _PI), 180)),
    "degrees": (FLOAT, lambda x: make("div", make("mul", x, 180), _PI)),
}
# The functions in runtime/arithmetic.py, each with its number of arguments and their type.
_HELPERS = {
    "atan2": (2, FLOAT),
    "copysign": (2, FLOAT),
    "log2": (1, FLOAT),
    "isqrt": (1, INT),
    "comb": (2, INT),
    "perm": (2, INT),
}


def _numbers(ctx: Context, node: ast.Call, least: int, most: int | None = None) -> list[Value]:
    given = values(ctx, node, least, most)
    for arg, value in zip(node.args, given, strict=True):
        ctx.number(arg, value)
    # An infinity has stopped the program by now.
    return [as_float(value) if value.type is INFINITY else value for value in given]


def _formula(ctx: Context, node: ast.Call, name: str) -> Value:
    (value,) = _numbers(ctx, node, 1)
    kind, formula = _FORMULAS[name]
    return folded(Value(kind, formula(value.expr)), getattr(math, name), value)


def _helper(ctx: Context, node: ast.Call, name: str) -> Value:
    count, kind = _HELPERS[name]
    given = _numbers(ctx, node, count)
    args = [ctx.exact(node, each) if kind is INT else as_float(each) for each in given]
    return Value(kind, ctx.helper(node, f"arithmetic.{name}", *args).expr)


def _rare(ctx: Context, node: ast.Call, name: str) -> Value:
    result = ctx.helper(node, f"rare_maths.{name}", as_float(_numbers(ctx, node, 1)[0]))
    return result if name == "modf" else as_float(result)


def _dist(ctx: Context, node: ast.Call) -> Value:
    points = ctx.in_turn([partial(iteration.as_list, ctx, arg) for arg in arguments(node, 2)])
    points = [iteration.as_numbers(ctx, *each) for each in zip(node.args, points, strict=True)]
    return ctx.helper(node, "rare_maths.dist", *points)


def _exp2(ctx: Context, node: ast.Call) -> Value:
    return as_float(operators.power(ctx, node, Value(FLOAT, ir.Const(2)), *_numbers(ctx, node, 1)))


def _finiteness(ctx: Context, node: ast.Call, name: str) -> Value:
    """The type tells, and nothing is nan."""
    (value,) = values(ctx, node, 1)
    if value.type is not INFINITY:
        ctx.number(node.args[0], value)
    ctx.discard(value)
    return Value(BOOL, ir.Const(name == ("isinf" if value.type is INFINITY else "isfinite")))


def _fmod(ctx: Context, node: ast.Call) -> Value:
    dividend, divisor = _numbers(ctx, node, 2)
    if dividend.type is not FLOAT:  # the remainder of an int shows its last digits
        dividend = Value(dividend.type, make("exact", dividend.expr, ctx.exact_limit))
    return as_float(ctx.helper(node, "arithmetic.fmod", as_float(dividend), as_float(divisor)))


def _sqrt(ctx: Context, node: ast.Call) -> Value:
    (value,) = _numbers(ctx, node, 1)
    return folded(Value(FLOAT, operators.square_root(ctx, value)), math.sqrt, value)


def _log(ctx: Context, node: ast.Call, name: str) -> Value:
    given = _numbers(ctx, node, 1, 2 if name == "ln" else 1)
    logs = [make(name, operators.real_operand(ctx, value, "gt")) for value in given]
    if len(logs) == 1:
        return Value(FLOAT, logs[0])
    return as_float(ctx.helper(node, "arithmetic.snapped", Value(FLOAT, make("div", *logs))))


def _pow(ctx: Context, node: ast.Call) -> Value:
    return as_float(operators.power(ctx, node, *_numbers(ctx, node, 2)))


def _hypot(ctx: Context, node: ast.Call) -> Value:
    total: ir.Expr = ir.Const(0)
    for value in _numbers(ctx, node, 1, 9):
        total = make("add", total, make("square", value.expr))
    return Value(FLOAT, make("sqrt", total))


def _factorial(ctx: Context, node: ast.Call) -> Value:
    return Value(INT, make("factorial", ctx.whole(node, _numbers(ctx, node, 1)[0])))


def _common(ctx: Context, node: ast.Call, name: str) -> Value:
    neutral = Value(INT, ir.Const(name == "lcm"))
    match node.args:
        case [ast.Starred(source)] if not node.keywords:
            common = ctx.hold(INT, neutral.expr)

            def take(item: Value) -> None:
                whole = ctx.exact(node, item)
                ctx.copy(common, ctx.helper(node, f"arithmetic.{name}", common, whole))

            iteration.each(ctx, source, take)
            return common
    given = _numbers(ctx, node, 0, 9)
    first, *rest = given if len(given) > 1 else [neutral, *given]
    for value in rest:
        first = ctx.helper(
            node, f"arithmetic.{name}", ctx.exact(node, first), ctx.exact(node, value)
        )
    return first


def _isclose(ctx: Context, node: ast.Call) -> Value:
    defaults = {"rel_tol": 1e-9, "abs_tol": 0.0}
    named = keywords(node, *defaults)
    a, b, *given = ctx.operands([*arguments(node, 2, 2, *defaults), *named.values()])
    tolerances = {name: Value(FLOAT, ir.Const(value)) for name, value in defaults.items()}
    tolerances |= zip(named, given, strict=True)
    numbers = [Value(FLOAT, ctx.number(node, value)) for value in (a, b, *tolerances.values())]
    return Value(BOOL, ctx.helper(node, "arithmetic.isclose", *numbers).expr)


FUNCTIONS: dict[str, Function] = {
    **{f"math.{name}": partial(_formula, name=name) for name in _FORMULAS},
    **{f"math.{name}": partial(_helper, name=name) for name in _HELPERS},
    **{f"math.{name}": partial(_common, name=name) for name in ("gcd", "lcm")},
    **{
        f"math.{name}": partial(_rare, name=name)
        for name in ("cbrt", "log1p", "expm1", "asinh", "acosh", "atanh", "modf")
    },
    **{f"math.{name}": partial(_finiteness, name=name) for name in ("isfinite", "isinf", "isnan")},
    "math.dist": _dist,
    "math.exp2": _exp2,
    "math.fmod": _fmod,
    "math.sqrt": _sqrt,
    "math.log": partial(_log, name="ln"),
    "math.log10": partial(_log, name="log10"),
    "math.pow": _pow,
    "math.hypot": _hypot,
    "math.factorial": _factorial,
    "math.isclose": _isclose,
}
CONSTANTS: dict[str, Constant] = {
    "math.inf": lambda ctx: Value(INFINITY, ENDLESS),
    "math.pi": lambda ctx: Value(FLOAT, _PI, literal=math.pi),
    "math.tau": lambda ctx: Value(FLOAT, make("mul", 2, _PI), literal=math.tau),
    "math.e": lambda ctx: Value(FLOAT, make("exp", 1), literal=math.e),
}
