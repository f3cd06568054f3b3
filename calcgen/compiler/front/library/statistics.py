"""The statistics module."""

import ast
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped
from calcgen.compiler.front import containers, iteration, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.keyed import tables
from calcgen.compiler.front.library.signature import Function, arguments, keywords, unsupported
from calcgen.compiler.front.types import BOOL, FLOAT, INT, NUMBER
from calcgen.compiler.front.values import Value
from calcgen.compiler.ops import make

_ERROR = "StatisticsError"
_ONE, _TWO = "{} requires at least one data point", "{} requires at least two data points"
_NO_MEDIAN = "no median for empty data"
# The fewest items that each takes, and what Python says of fewer.
_NEEDS = {
    **dict.fromkeys(["mean", "fmean", "pvariance", "pstdev", "harmonic_mean"], (1, _ONE)),
    **dict.fromkeys(["variance", "stdev", "covariance", "correlation"], (2, _TWO)),
    **dict.fromkeys(["median", "median_low", "median_high"], (1, _NO_MEDIAN)),
    "geometric_mean": (
        1,
        "geometric mean requires a non-empty dataset containing positive numbers",
    ),
    "quantiles": (2, "must have at least two data points"),
    "mode": (1, "no mode for empty data"),
    "multimode": (0, ""),
}
_OF_ANY_ITEMS = ("mode", "multimode", "median_low", "median_high")
_OF_PAIRS = ("covariance", "correlation")
_KEEP_INTS = ("mean", "variance", "pvariance")  # where the result is whole


def _data(ctx: Context, node: ast.expr, name: str) -> Value:
    data = iteration.as_list(ctx, node)
    return data if name in _OF_ANY_ITEMS else iteration.as_numbers(ctx, node, data)


def _require_enough(ctx: Context, data: Value, name: str) -> None:
    fewest, message = _NEEDS[name]
    if fewest:
        ctx.require(make("ge", containers.length(data), fewest), _ERROR, message.format(name))


def _require_keys(ctx: Context, node: ast.Call, data: Value) -> None:
    """Python counts the items in a dict."""
    kind = containers.item_type(node, data)
    try:
        tables.check_key(node, kind)
    except Mistyped as fault:
        if types.has_tags(kind):
            raise
        ctx.require(make("not", containers.length(data)), fault.error, fault.says)


def _summary(ctx: Context, node: ast.Call, name: str) -> Value:
    args = arguments(node, 1 + (name in _OF_PAIRS))
    data, *other = ctx.in_turn([partial(_data, ctx, arg, name) for arg in args])
    for each in other:
        is_paired = make("eq", containers.length(data), containers.length(each))
        message = f"{name} requires that both inputs have same number of data points"
        ctx.require(is_paired, _ERROR, message)
    _require_enough(ctx, data, name)
    if name.endswith("mode"):
        _require_keys(ctx, node, data)
    result = ctx.helper(node, f"statistics.{'fmean' if name == 'mean' else name}", data, *other)
    if name in _KEEP_INTS and containers.item_type(node, data) is not FLOAT:
        return Value(NUMBER, result.expr)
    return result


def _quantiles(ctx: Context, node: ast.Call) -> Value:
    (source,), options = arguments(node, 1, 1, "n", "method"), keywords(node, "n", "method")
    method = options.get("method", ast.Constant("exclusive"))
    if not (isinstance(method, ast.Constant) and method.value in ("exclusive", "inclusive")):
        raise unsupported(node, 'Write method="inclusive" or method="exclusive".')
    wanted = options.get("n", ast.copy_location(ast.Constant(4), node))
    data, count = ctx.in_turn(
        [partial(_data, ctx, source, "quantiles"), partial(ctx.value, wanted)]
    )
    _require_enough(ctx, data, "quantiles")
    is_inclusive = Value(BOOL, ir.Const(method.value == "inclusive"))
    count = Value(INT, ctx.whole(wanted, count))
    return ctx.helper(node, "statistics.quantiles", data, count, is_inclusive)


FUNCTIONS: dict[str, Function] = {
    **{f"statistics.{name}": partial(_summary, name=name) for name in _NEEDS},
    "statistics.quantiles": _quantiles,
}
