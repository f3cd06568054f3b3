"""The random module. Verification replays draws, so each function's draws are fixed here."""

import ast
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.front import containers, indexed, iteration, iterators, names, operators
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.library.signature import (
    Function,
    arguments,
    called_name,
    keywords,
    unsupported,
    values,
)
from calcgen.compiler.front.scopes import is_none
from calcgen.compiler.front.types import FLOAT, INT
from calcgen.compiler.front.values import NOTHING, Value
from calcgen.compiler.ops import ONE, ZERO, make


def _draw(ctx: Context, low: ir.Expr | int, high: ir.Expr) -> ir.Expr:
    return ctx.hold(INT, make("randint", low, high)).expr


def _draw_between(ctx: Context, node: ast.Call, low: ir.Expr, high: ir.Expr) -> ir.Expr:
    """Draw between bounds that the user chose, which may be too large to be exact."""
    if ctx.module.is_user:
        low, high = (ctx.exact(node, Value(INT, bound)).expr for bound in (low, high))
    return _draw(ctx, low, high)


def _randint(ctx: Context, node: ast.Call) -> Value:
    low, high = (ctx.whole(node, value) for value in values(ctx, node, 2))
    return Value(INT, _draw_between(ctx, node, low, high))


def _randrange(ctx: Context, node: ast.Call) -> Value:
    if len(node.args) < 3:
        start, stop, _ = iterators.range_bounds(ctx, node)
        return Value(INT, _draw_between(ctx, node, start, make("sub", stop, 1)))
    numbers = indexed.range_items(ctx, node)
    return numbers.item(_draw_between(ctx, node, ZERO, make("sub", numbers.count, 1)))


def _random(ctx: Context, node: ast.Call) -> Value:
    arguments(node, 0)
    return ctx.hold(FLOAT, make("random"))


def _uniform(ctx: Context, node: ast.Call) -> Value:
    low, high = (ctx.number(node, ctx.once(value)) for value in values(ctx, node, 2))
    share = ctx.hold(FLOAT, make("random")).expr
    return Value(FLOAT, make("add", low, make("mul", make("sub", high, low), share)))


def _choice(ctx: Context, node: ast.Call) -> Value:
    (arg,) = arguments(node, 1)
    source = iteration.collect(ctx, arg) if iterators.is_lazy(ctx, arg) else ctx.value(arg)
    items = containers.as_sequence(ctx, arg, source)
    if ctx.may_be_caught:
        ctx.require(containers.length(items), "IndexError", "Cannot choose from an empty sequence")
    index = _draw(ctx, 0, make("sub", containers.length(items), 1))
    return containers.item(ctx, node, items, index, sure=True)


def _shuffle(ctx: Context, node: ast.Call) -> Value:
    items = containers.changeable_list(node, values(ctx, node, 1)[0])
    return ctx.helper(node, "lists.shuffle", containers.cells(items))


def _sample(ctx: Context, node: ast.Call) -> Value:
    named = list(keywords(node, "k").values())
    source, wanted = [*arguments(node, 2 - len(named), None, "k"), *named]
    collect = iteration.collector(ctx, source, source, waits=names.may_act(ctx, [wanted]))
    count = ctx.keep(Value(INT, ctx.whole(wanted, ctx.value(wanted))))
    pool = collect()
    taken = ctx.helper(node, "lists.sample", containers.cells(pool), count)
    return containers.adopted(ctx, node, pool, taken)


def _choices(ctx: Context, node: ast.Call) -> Value:
    named = keywords(node, "weights", "k")
    args = arguments(node, 1, 2 - ("weights" in named), *named)
    given = dict(zip(("population", "weights"), args, strict=False)) | named
    steps = [
        partial(ctx.value, arg) if name == "k" else partial(iteration.as_list, ctx, arg)
        for name, arg in given.items()
    ]
    found = dict(zip(given, ctx.in_turn(steps), strict=True))
    pool, weights = found["population"], [found["weights"]] if "weights" in found else []
    weights = [iteration.as_numbers(ctx, given["weights"], each) for each in weights]
    count = Value(INT, ctx.whole(node, found["k"]) if "k" in found else ONE)
    helper = "rare_maths.weighted_choices" if weights else "rare_maths.choices"
    taken = ctx.helper(node, helper, containers.cells(pool), *weights, count)
    return containers.adopted(ctx, node, pool, taken)


def _distributed(ctx: Context, node: ast.Call, name: str, count: int) -> Value:
    numbers = [Value(FLOAT, ctx.number(node, value)) for value in values(ctx, node, count)]
    return ctx.helper(node, f"rare_maths.{name}", *numbers)


def _getrandbits(ctx: Context, node: ast.Call) -> Value:
    bits = Value(INT, ctx.whole(node, values(ctx, node, 1)[0]))
    limit = operators.binary(ctx, node, ast.LShift(), Value(INT, ONE), bits)
    return Value(INT, _draw_between(ctx, node, ZERO, make("sub", limit.expr, 1)))


def _seed(ctx: Context, node: ast.Call) -> Value:
    """One seed, set outside all loops and functions, only makes each run like the last."""
    for arg in arguments(node, 0, 1):
        is_clock = isinstance(arg, ast.Call) and names.library_name(ctx, arg.func) == "time.time"
        if is_clock or is_none(arg):
            continue
        if ctx.instance.definition or ctx.loops or _calls_like(ctx, node) > 1:
            raise unsupported(node, "Remove the call: the calculators have no common seed.")
        ctx.discard(ctx.value(arg))
        note = f"line {node.lineno} sets no seed, so each run has other random numbers"
        ctx.session.findings.notes.append(note)
    return NOTHING


def _calls_like(ctx: Context, call: ast.Call) -> int:
    nodes = (each for stmt in ctx.module.outline.body for each in ast.walk(stmt))
    functions = (each.func for each in nodes if isinstance(each, ast.Call) and each.args)
    spellings = (getattr(each, "attr", getattr(each, "id", "")) for each in functions)
    return sum(spelling == called_name(call) for spelling in spellings)


FUNCTIONS: dict[str, Function] = {
    "random.randint": _randint,
    "random.randrange": _randrange,
    "random.random": _random,
    "random.uniform": _uniform,
    "random.choice": _choice,
    "random.shuffle": _shuffle,
    "random.sample": _sample,
    "random.choices": _choices,
    "random.gauss": partial(_distributed, name="gauss", count=2),
    "random.normalvariate": partial(_distributed, name="gauss", count=2),
    "random.expovariate": partial(_distributed, name="expovariate", count=1),
    "random.getrandbits": _getrandbits,
    "random.seed": _seed,
}
