"""The built-ins for numbers, characters and conversion."""

import ast
import re
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import formatting, infinity, operators, types, vectors
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.library import console
from calcgen.compiler.front.library.signature import (
    Function,
    arguments,
    keywords,
    unsupported,
    values,
)
from calcgen.compiler.front.operators import arithmetic_type, folded
from calcgen.compiler.front.types import BOOL, FLOAT, INFINITY, INT, STR, Type
from calcgen.compiler.front.values import Value, tuple_of, variable
from calcgen.compiler.ops import EMPTY, ZERO, boolean, make


def _convert(ctx: Context, node: ast.Call, kind: Type) -> Value:
    if kind is INT and len(node.args) == 1 and node.keywords:
        args = [*node.args, keywords(node, "base")["base"]]
    else:
        args = arguments(node, 0, 2 if kind is INT else 1)
    if not args:
        return Value(kind, ZERO)
    if len(args) == 1 and (prompt := console.input_call(ctx, args[0])):
        return console.ask(ctx, prompt, kind)
    value, *base = ctx.operands(args)
    if base:
        text = Value(STR, ctx.text(args[0], value))
        helper = "reading.whole_number_in_base" if ctx.session.catches else "parsing.to_int_in_base"
        return ctx.helper(node, helper, text, Value(INT, ctx.whole(node, base[0])))
    if value.type is STR:
        word = value.expr.value.strip().lower() if isinstance(value.expr, ir.Text) else ""
        if kind is FLOAT and re.fullmatch("[-+]?inf(inity)?", word):
            return infinity.written(ctx, node, word.startswith("-"))
        if kind is FLOAT and re.fullmatch("[-+]?nan", word):
            raise unsupported(node, "A calculator has no nan. Use None for a missing number.")
        helpers = _CATCHABLE_PARSERS if ctx.session.catches else _PARSERS
        parsed = ctx.helper(node, helpers[kind is FLOAT], value)
        return Value(kind, parsed.expr)
    if kind is FLOAT and value.type is INFINITY:
        return value
    number = ctx.number(args[0], value)
    if kind is INT:
        return folded(Value(INT, make("trunc", number)), int, value)
    return folded(Value(FLOAT, number), float, value)


_PARSERS = ("parsing.to_int", "parsing.to_float")
_CATCHABLE_PARSERS = ("reading.to_int", "reading.decimal_number")
_MOST_PLACES = 99


def _str(ctx: Context, node: ast.Call, quoted: bool = False) -> Value:
    given = [
        (ctx.value if quoted else partial(formatting.shown, ctx))(a) for a in arguments(node, 0, 1)
    ]
    return formatting.to_text(ctx, node, given[0], quoted) if given else Value(STR, EMPTY)


def _format(ctx: Context, node: ast.Call) -> Value:
    value, *spec = values(ctx, node, 1, 2)
    text = spec[0].expr if spec else EMPTY
    if not isinstance(text, ir.Text):
        raise unsupported(node, 'Write the format as a literal, or as in f"{x:.{places}f}".')
    return formatting.formatted(ctx, node, value, [text.value])


def _bool(ctx: Context, node: ast.Call) -> Value:
    args = arguments(node, 0, 1)
    return Value(BOOL, boolean(ctx.test(args[0])) if args else ZERO)


def _abs(ctx: Context, node: ast.Call) -> Value:
    (value,) = values(ctx, node, 1)
    if vectors.is_vector(node, value):
        return vectors.length(ctx, node, value)
    if value.type is INFINITY:
        return Value(INFINITY, make("abs", value.expr))
    return Value(arithmetic_type(value.type), make("abs", ctx.number(node, value)))


def _round(ctx: Context, node: ast.Call) -> Value:
    named = [keyword.value for keyword in node.keywords]
    value, *places = ctx.operands([*arguments(node, 1, 2 - len(named), "ndigits"), *named])
    if places and isinstance(places[0].type, types.MixedType):
        value = ctx.once(value)
        return ctx.cases(node, places[0], partial(_rounded, ctx, node, value))
    return _rounded(ctx, node, value, *places)


def _rounded(ctx: Context, node: ast.Call, value: Value, *places: Value) -> Value:
    if value.type is INFINITY and places and places[0].type is not types.NONE:
        ctx.discard(Value(INT, ctx.whole(node, places[0])))
        return value
    number = ctx.number(node, value)
    if not places or places[0].type is types.NONE:
        if not number.integer:
            number = _nearest(ctx, node, number)
        return folded(Value(INT, number), round, value)
    decimals = ctx.whole(node, places[0])
    if places[0].literal is not None and abs(places[0].literal) > _MOST_PLACES:
        message = f"a calculator rounds to at most {_MOST_PLACES} places either side of the point"
        raise Refused(node, message, "Use fewer places.")
    if types.is_whole(value.type):
        return folded(_round_whole(ctx, node, value, decimals), round, value, places[0])
    if value.type is FLOAT:
        return folded(_round_real(ctx, node, number, decimals), round, value, places[0])
    # It may be an int, and a result found by dividing would no longer be checked like one.
    value, decimals = ctx.once(value), ctx.once(Value(INT, decimals)).expr
    result = variable(value.type)
    with ctx.capture() as fractional:
        ctx.copy(result, _round_real(ctx, node, value.expr, decimals))
    with ctx.capture() as whole:
        ctx.copy(result, _round_whole(ctx, node, value, decimals))
    ctx.branch(make("frac", value.expr), fractional, whole)
    return result


def _nearest(ctx: Context, node: ast.Call, number: ir.Expr) -> ir.Expr:
    return ctx.helper(node, "arithmetic.short_nearest", Value(FLOAT, number)).expr


def _round_real(ctx: Context, node: ast.Call, number: ir.Expr, decimals: ir.Expr) -> Value:
    scale = ctx.once(Value(FLOAT, make("ten_to", decimals))).expr
    return ctx.hold(FLOAT, make("div", _nearest(ctx, node, make("mul", number, scale)), scale))


def _round_whole(ctx: Context, node: ast.Call, value: Value, decimals: ir.Expr) -> Value:
    zeros = make("max", 0, make("neg", decimals))
    if zeros == ZERO:
        return Value(INT, value.expr)
    unit = ctx.hold(INT, make("ten_to", zeros)).expr
    if ctx.session.big_integers:
        return ctx.helper(node, "big_functions.rounded", Value(INT, value.expr), Value(INT, unit))
    units = ctx.helper(node, "arithmetic.nearest", Value(FLOAT, make("div", value.expr, unit)))
    return Value(INT, make("mul", units.expr, unit))


def _divmod(ctx: Context, node: ast.Call) -> Value:
    left, right = (ctx.once(value) for value in values(ctx, node, 2))
    ctx.number(node, left)
    return tuple_of(
        [operators.binary(ctx, node, op(), left, right) for op in (ast.FloorDiv, ast.Mod)]
    )


def _pow(ctx: Context, node: ast.Call) -> Value:
    given = values(ctx, node, 2, 3)
    if len(given) == 2:
        return operators.binary(ctx, node, ast.Pow(), *given)
    whole = [ctx.exact(node, value) for value in given]
    if (exponent := given[1].literal) is not None and exponent < 0:
        modulus = ctx.once(whole[2])
        inverse = ctx.helper(node, "arithmetic.modular_inverse", whole[0], modulus)
        if exponent == -1:
            return inverse
        whole = [inverse, Value(INT, make("neg", whole[1].expr)), modulus]
    return ctx.helper(node, "arithmetic.modular_power", *whole)


def _ord(ctx: Context, node: ast.Call) -> Value:
    text = ctx.text(node, values(ctx, node, 1)[0])
    if isinstance(text, ir.Text) and len(text.value) == 1:
        return Value(INT, ir.Const(ord(text.value)), literal=ord(text.value))
    return ctx.helper(node, "characters.code_of", Value(STR, text))


def _chr(ctx: Context, node: ast.Call) -> Value:
    code = ctx.whole(node, values(ctx, node, 1)[0])
    if isinstance(code, ir.Const) and 0 <= code.value < 0xD800:
        return formatting.literal(ctx, node, chr(int(code.value)))
    return ctx.helper(node, "characters.character", Value(INT, code))


def _in_base(ctx: Context, node: ast.Call, prefix: str, alphabet: str) -> Value:
    number = ctx.exact(node, values(ctx, node, 1)[0])
    texts = (Value(STR, ir.Text(text)) for text in (alphabet, prefix))
    return ctx.helper(node, "formats.in_base", number, *texts)


FUNCTIONS: dict[str, Function] = {
    "int": lambda ctx, node: _convert(ctx, node, INT),
    "float": lambda ctx, node: _convert(ctx, node, FLOAT),
    "str": _str,
    "repr": lambda ctx, node: _str(ctx, node, quoted=True),
    "format": _format,
    "bool": _bool,
    "abs": _abs,
    "round": _round,
    "divmod": _divmod,
    "pow": _pow,
    "ord": _ord,
    "chr": _chr,
    "bin": lambda ctx, node: _in_base(ctx, node, "0b", formatting.BASES["b"]),
    "oct": lambda ctx, node: _in_base(ctx, node, "0o", formatting.BASES["o"]),
    "hex": lambda ctx, node: _in_base(ctx, node, "0x", formatting.BASES["x"]),
}
