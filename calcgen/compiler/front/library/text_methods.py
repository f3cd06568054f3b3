"""The methods of strings, apart from join and format."""

import ast
from collections.abc import Callable, Sequence
from functools import partial, reduce
from itertools import zip_longest
from string import digits

from calcgen.compiler import ir
from calcgen.compiler.front import iteration
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.keyed import tables
from calcgen.compiler.front.library import machine
from calcgen.compiler.front.library.signature import arguments, by_place, unsupported
from calcgen.compiler.front.types import BOOL, INT, LETTER_TABLE, NONE, STR, Scalar, TupleType
from calcgen.compiler.front.values import NOTHING, Ready, Value
from calcgen.compiler.ops import ONE, ZERO, boolean, make
from calcgen.stops import Cause

Method = Callable[[Context, ast.Call, Value], Value]
# A parameter is given as its type, or as its default value if it may be left out.
Parameter = Scalar | str | int

_FAR = 10**9  # an index past the end of any string


def _evaluated(
    ctx: Context,
    owner: Ready,
    args: Sequence[ast.expr | None],
    parameters: Sequence[Parameter],
    takes_none: bool = True,
) -> list[Value]:
    """The owner and a value for each parameter. With `takes_none`, None means its default."""
    checked, *given = ctx.operands([owner, *filter(None, args)])
    found = [checked]
    for arg, parameter in zip_longest(args, parameters):
        value, kind = given.pop(0) if arg else NOTHING, parameter
        if isinstance(parameter, str | int):
            kind = STR if isinstance(parameter, str) else INT
            default = ir.Text(parameter) if isinstance(parameter, str) else ir.Const(parameter)
            if takes_none or not arg:
                value = ctx.unless_none(owner, value, Value(kind, default))
        check = ctx.text if kind is STR else ctx.whole
        found.append(Value(STR if kind is STR else INT, check(arg or owner, value)))
    return found


def _plain(helper: str, *parameters: Parameter) -> Method:
    def method(ctx: Context, node: ast.Call, owner: Value) -> Value:
        required = sum(isinstance(each, Scalar) for each in parameters)
        args = arguments(node, required, len(parameters))
        given = _evaluated(ctx, Ready(owner, node), args, parameters, takes_none=False)
        return ctx.helper(node, helper, *given)

    return method


def _change_case(ctx: Context, node: ast.Call, owner: Value, name: str) -> Value:
    """Each call has tables of its own, which the pass `letter-cases` may shorten."""
    arguments(node, 0)
    cases = (str.lower, str.upper) if name == "upper" else (str.upper, str.lower)
    old, new = (Value(STR, ir.Text(machine.letters(ctx, case))) for case in cases)
    changed = ctx.helper(node, "characters.translate", owner, old, new)
    # The tables lack π and θ, and letters that become two, as ß does.
    cased = machine.letters(ctx, str.lower) + machine.letters(ctx, str.upper)
    convert = getattr(str, name)
    for letter in machine.stored(ctx, lambda each: each not in cased and convert(each) != each):
        pair = (Value(STR, ir.Text(each)) for each in (letter, convert(letter)))
        changed = ctx.helper(node, "strings.replace", changed, *pair)
    return changed


def _test(ctx: Context, node: ast.Call, owner: Value, name: str) -> Value:
    """The usual tables, unless the program's strings hold such characters as ² or ß."""
    arguments(node, 0)
    usual = digits + machine.letters(ctx, str.lower) + machine.letters(ctx, str.upper)
    tests = ("islower", "isupper") if name in ("islower", "isupper") else (name,)
    others = machine.stored(ctx, lambda c: c not in usual and any(getattr(c, t)() for t in tests))
    if not others:
        is_digit_test = name in ("isdecimal", "isnumeric")
        return ctx.helper(node, f"characters.{'isdigit' if is_digit_test else name}", owner)
    alphabets = [
        Value(STR, ir.Text("".join(filter(getattr(str, test), usual + others))))
        for test in sorted(tests, key=lambda test: test != name)
    ]
    return ctx.helper(node, f"characters.only{'_case' * (len(tests) > 1)}", owner, *alphabets)


def _strip(ctx: Context, node: ast.Call, owner: Value, name: str) -> Value:
    args = arguments(node, 0, 1)
    given = _evaluated(ctx, Ready(owner, node), args, [machine.spaces(ctx)])
    return ctx.helper(node, f"strings.{name}", *given)


def _search(ctx: Context, node: ast.Call, owner: Value, name: str) -> Value:
    args = arguments(node, 1, 3)
    given = _evaluated(ctx, Ready(owner, node), args, [STR, 0, _FAR])
    if name in ("find", "index") and len(args) < 3:
        return ctx.helper(node, f"strings.{name}", *given[:3])
    if name in ("rfind", "count") and len(args) < 2:
        return ctx.helper(node, f"strings.{name}", *given[:2])
    if name == "count":
        return ctx.helper(node, "texts.count_between", *given)
    from_end = Value(BOOL, ONE if name.startswith("r") else ZERO)
    place = ctx.helper(node, "texts.find_between", *given, from_end)
    if name.endswith("index"):
        with ctx.when(make("lt", place.expr, 0)):
            ctx.fail("ValueError", "substring not found", Cause.INDEX)
    return place


def _has_end(ctx: Context, node: ast.Call, owner: Value, name: str) -> Value:
    wanted, *bounds = arguments(node, 1, 3)
    owner, given, *ready = ctx.operands([Ready(owner, node), wanted, *bounds])
    if given.type is not STR and (bounds or not isinstance(given.type, TupleType)):
        owner, *ready = map(ctx.once, [owner, *ready])
    limits = list(map(Ready, ready, bounds))
    _, *span = _evaluated(ctx, Ready(owner, node), limits, [0, _FAR] if bounds else [])
    helper = f"texts.{name}_between" if bounds else f"strings.{name}"

    def has(part: Value) -> ir.Expr:
        return ctx.helper(node, helper, owner, Value(STR, ctx.text(wanted, part)), *span).expr

    def has_any(choices: Value) -> Value:
        if isinstance(choices.type, TupleType):
            tests = [ZERO, *map(has, choices.parts)]
            return Value(BOOL, reduce(partial(make, "or"), tests))
        if tables.name_of(choices) != "tuple":
            return Value(BOOL, has(choices))
        found = ctx.hold(BOOL, ZERO)

        def look(part: Value) -> None:
            ctx.copy(found, Value(BOOL, make("or", found.expr, has(part))))

        iteration.each(ctx, Ready(choices, wanted), look)
        return found

    return ctx.cases(wanted, given, has_any)


def _replace(ctx: Context, node: ast.Call, owner: Value) -> Value:
    if len(node.args) < 3:
        return _plain("strings.replace", STR, STR)(ctx, node, owner)
    return _plain("texts.replace_some", STR, STR, INT)(ctx, node, owner)


def _split(ctx: Context, node: ast.Call, owner: Value, from_end: bool) -> Value:
    owner, (gap, most) = by_place(ctx, node, owner, "sep", "maxsplit")
    absent = [Ready(NOTHING, node), Ready(Value(INT, ir.Const(-1)), node)]
    owner, given, limit = ctx.operands([Ready(owner, node), gap or absent[0], most or absent[1]])
    count = Value(INT, ctx.whole(most or node, limit))

    def at(plain: Value) -> Value:
        has_gap = plain.type is not NONE
        texts = [owner, Value(STR, ctx.text(gap or node, plain))] if has_gap else [owner]
        if not most and not (from_end and has_gap):
            return ctx.helper(node, "strings.split" if has_gap else "strings.words", *texts)
        if from_end:
            texts = [ctx.helper(node, "texts.mirrored", text) for text in texts]
        helper = "texts.split_some" if has_gap else "texts.some_words"
        parts = ctx.helper(node, helper, *texts, count)
        return ctx.helper(node, "texts.from_the_end", parts) if from_end else parts

    return ctx.cases(node, given, at)


def _splitlines(ctx: Context, node: ast.Call, owner: Value) -> Value:
    owner, args = by_place(ctx, node, owner, "keepends")
    text, keeps_ends = _evaluated(ctx, Ready(owner, node), args, [0])
    return ctx.helper(node, "texts.splitlines", text, Value(BOOL, boolean(keeps_ends.expr)))


def make_table(ctx: Context, node: ast.Call) -> Value:
    """str.maketrans() gives its arguments, carried as a closure's values are."""
    if len(node.args) < 2:
        raise unsupported(node, 'Give it two strings, as in str.maketrans("ab", "xy").')
    args = arguments(node, 2, 3)
    _, *texts = _evaluated(ctx, Ready(NOTHING, node), args, [STR, STR, ""], takes_none=False)
    old, new, unwanted = map(ctx.once, texts)
    message = "the first two maketrans arguments must have equal length"
    ctx.require(make("eq", make("len", old.expr), make("len", new.expr)), "ValueError", message)
    return Value(LETTER_TABLE, parts=(old, new, unwanted))


def _translate(ctx: Context, node: ast.Call, owner: Value) -> Value:
    owner, table = ctx.operands([Ready(owner, node), *arguments(node, 1)])
    if table.type != LETTER_TABLE:
        raise unsupported(node, 'Make the table with str.maketrans("ab", "xy").')
    return ctx.helper(node, "texts.translate", owner, *table.parts)


METHODS: dict[str, Method] = {
    **{name: partial(_change_case, name=name) for name in ("upper", "lower", "casefold")},
    **{
        name: _plain(f"characters.{name}")
        for name in ("swapcase", "capitalize", "title", "isspace")
    },
    **{
        name: partial(_test, name=name)
        for name in ("isalpha", "isalnum", "isupper", "islower")
        + ("isdigit", "isdecimal", "isnumeric")
    },
    **{
        name: _plain(f"texts.{name}")
        for name in ("istitle", "isascii", "isprintable", "isidentifier")
    },
    **{name: partial(_strip, name=name) for name in ("strip", "lstrip", "rstrip")},
    **{name: _plain(f"strings.{name}", INT, " ") for name in ("ljust", "rjust", "center")},
    **{name: partial(_search, name=name) for name in ("find", "index", "rfind", "rindex", "count")},
    **{name: partial(_has_end, name=name) for name in ("startswith", "endswith")},
    **{
        name: _plain(f"texts.{name}", STR)
        for name in ("partition", "rpartition", "removeprefix", "removesuffix")
    },
    "replace": _replace,
    "zfill": _plain("strings.zfill", INT),
    "expandtabs": _plain("texts.expandtabs", 8),
    "split": partial(_split, from_end=False),
    "rsplit": partial(_split, from_end=True),
    "splitlines": _splitlines,
    "translate": _translate,
}
