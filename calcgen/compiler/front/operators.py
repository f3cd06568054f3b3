"""Arithmetic, comparison and truth, with Python's meaning."""

import ast
import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import Any

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import containers, infinity, preconditions, ranges, types, vectors
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.keyed import operators as keyed
from calcgen.compiler.front.mixed import branching, identity
from calcgen.compiler.front.objects import attributes, protocols
from calcgen.compiler.front.types import (
    BOOL,
    FLOAT,
    INT,
    NUMBER,
    STR,
    ListType,
    MixedType,
    TupleType,
    Type,
)
from calcgen.compiler.front.values import Value, tuple_of, variable
from calcgen.compiler.operations import DIVISION_BY_ZERO
from calcgen.compiler.ops import NEGLIGIBLE, ONE, ZERO, boolean, join, make, short_constant

_ARITHMETIC: dict[type[ast.AST], tuple[str, str, Callable[[Any, Any], Any]]] = {
    ast.Add: ("add", "+", operator.add),
    ast.Sub: ("sub", "-", operator.sub),
    ast.Mult: ("mul", "*", operator.mul),
    ast.Div: ("div", "/", operator.truediv),
    ast.FloorDiv: ("floordiv", "//", operator.floordiv),
    ast.Mod: ("mod", "%", operator.mod),
    ast.Pow: ("pow", "**", lambda a, b: a**b if abs(b) <= 400 else math.nan),
}
COMPARISONS: dict[type[ast.AST], str] = {
    ast.Eq: "eq", ast.NotEq: "ne", ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge",
}  # fmt: skip


def folded(result: Value, function: Callable[..., Any], *operands: Value) -> Value:
    """Let Python itself work out an expression of literals, where a short number results."""
    if any(operand.literal is None for operand in operands):
        return result
    try:
        literal = function(*(operand.literal for operand in operands))
    except (ArithmeticError, ValueError, TypeError):
        return result
    if isinstance(literal, complex) or not abs(literal) < 1e100:
        return result
    kind = BOOL if isinstance(literal, bool) else INT if isinstance(literal, int) else FLOAT
    return Value(kind, short_constant(Fraction(str(literal + 0))) or result.expr, literal=literal)


def arithmetic_type(*kinds: Type) -> Type:
    """The type of a sum or product of these."""
    return FLOAT if FLOAT in kinds else NUMBER if NUMBER in kinds else INT


def binary(ctx: Context, node: ast.AST, op: ast.operator, left: Value, right: Value) -> Value:
    """left op right"""
    if isinstance(left.type, MixedType):
        right = ctx.once(right)
        return ctx.cases(node, left, lambda plain: binary(ctx, node, op, plain, right))
    if isinstance(right.type, MixedType):
        left = ctx.once(left)
        return ctx.cases(node, right, lambda plain: binary(ctx, node, op, left, plain))
    if protocols.any_object(left, right):
        return protocols.binary(ctx, node, op, left, right)
    if found := vectors.binary(ctx, node, op, left, right, partial(binary, ctx, node)):
        return found
    if keyed.applies(left, right):
        return keyed.binary(ctx, node, op, left, right)
    if isinstance(op, ast.MatMult):
        raise Refused(node, "the matrix operator @ is not supported", "Multiply with loops.")
    if type(op) not in _ARITHMETIC:
        return _bits(ctx, node, op, left, right)
    name, symbol, function = _ARITHMETIC[type(op)]
    if infinity.applies(left, right):
        return infinity.binary(ctx, name, left, right)
    if types.is_number(left.type) and types.is_number(right.type):
        literal = folded(Value(NUMBER, ir.Var("number")), function, left, right)
        if isinstance(literal.expr, ir.Const):
            return literal
        if name == "pow":
            left, right = preconditions.power(ctx, left, right)
            is_either = types.is_whole(left.type) and types.is_whole(right.type)
            if is_either and right.literal is None and ctx.session.merger.mixes_numbers:
                return _tagged_power(ctx, node, ctx.once(left), ctx.once(right))
            return folded(power(ctx, node, left, right), function, left, right)
        kind = FLOAT if name == "div" else arithmetic_type(left.type, right.type)
        result = make(name, left.expr, right.expr)
        if name in DIVISION_BY_ZERO:
            result = preconditions.quotient(ctx, name, left, right)
        if name in ("add", "sub") and kind is not FLOAT and _may_cancel(ctx, left, right):
            term = right.expr if name == "add" else make("neg", right.expr)
            result = make("careful_sum", left.expr, term, ctx.exact_limit)
        return folded(Value(kind, result), function, left, right)
    if name == "add" and (joined := _concatenate(ctx, node, left, right)):
        return joined
    has_none = types.NONE in (left.type, right.type)
    if name == "mul" and types.is_number(left.type) != types.is_number(right.type) and not has_none:
        sequence, count = (right, left) if types.is_number(left.type) else (left, right)
        return _repeat(ctx, node, sequence, ctx.whole(node, count))
    message = (
        f"{symbol} cannot combine {types.describe(left.type)} and {types.describe(right.type)}"
    )
    first, second = types.class_name(left.type), types.class_name(right.type)
    symbol = "** or pow()" if name == "pow" else symbol + "=" * isinstance(node, ast.AugAssign)
    says = f"unsupported operand type(s) for {symbol}: '{first}' and '{second}'"
    if name == "add" and first in ("str", "list", "tuple"):
        says = f'can only concatenate {first} (not "{second}") to {first}'
    raise Mistyped(node, message, "Convert one side with str(), int() or float().", says)


def _may_cancel(ctx: Context, left: Value, right: Value) -> bool:
    """Whether a sum of ints could lose what is left of a rounded one. A helper's never does."""
    return ctx.module.is_user and min(left.expr.most, right.expr.most) > NEGLIGIBLE


def _bits(ctx: Context, node: ast.AST, op: ast.operator, left: Value, right: Value) -> Value:
    if isinstance(op, ast.BitXor) and FLOAT in (left.type, right.type):
        raise Refused(node, "^ is exclusive or in Python, and needs ints", "A power is written **.")
    if isinstance(op, ast.LShift | ast.RShift):
        first, second = (ctx.once(Value(INT, ctx.whole(node, side))) for side in (left, right))
        if isinstance(second.expr, ir.Const) and 0 <= second.expr.value < 40:
            scale: ir.Expr = ir.Const(2**second.expr.value)
        else:
            scale = ctx.helper(node, "arithmetic.two_to", second).expr
        return Value(
            INT, make("mul" if isinstance(op, ast.LShift) else "floordiv", first.expr, scale)
        )
    first, second = (ctx.once(ctx.exact(node, side)) for side in (left, right))
    kind = BOOL if left.type is BOOL and right.type is BOOL else INT
    if kind is BOOL:
        common = make("and", first.expr, second.expr)
    else:
        common = ctx.helper(node, "arithmetic.bit_and", first, second).expr
    if isinstance(op, ast.BitAnd):
        return Value(kind, common)
    # The common bits go first, so that no step is larger than the result.
    if isinstance(op, ast.BitXor):
        common = ctx.once(Value(kind, common)).expr
    rest = make("sub", second.expr, common) if isinstance(op, ast.BitXor) else second.expr
    return Value(kind, make("add", make("sub", first.expr, common), rest))


def _concatenate(ctx: Context, node: ast.AST, left: Value, right: Value) -> Value | None:
    if left.type is STR and right.type is STR:
        return Value(STR, join(left.expr, right.expr))
    if isinstance(left.type, TupleType) and isinstance(right.type, TupleType):
        return tuple_of([*left.parts, *right.parts])
    if isinstance(left.type, ListType) and isinstance(right.type, ListType):
        ctx.list_type(node, right.type.item)
        result = containers.copy_of(ctx, node, left)
        right = containers.recoded(ctx, right, containers.list_type(result))
        ctx.helper(node, "lists.extend", containers.cells(result), containers.cells(right))
        return result
    return None


def _repeat(ctx: Context, node: ast.AST, sequence: Value, count: ir.Expr) -> Value:
    if sequence.type is STR:
        text = sequence.expr
        if (
            isinstance(text, ir.Text)
            and isinstance(count, ir.Const)
            and text.size * count.value < 250
        ):
            return Value(STR, ir.Text(text.value * int(count.value)))
        return ctx.helper(node, "strings.repeat", sequence, Value(INT, count))
    if isinstance(sequence.type, TupleType) and isinstance(count, ir.Const) and count.value < 100:
        return tuple_of(list(ctx.once(sequence).parts) * int(count.value))
    if isinstance(sequence.type, TupleType):
        return keyed.binary(ctx, node, ast.Mult(), sequence, Value(INT, count))
    if not isinstance(sequence.type, ListType):
        raise Refused(node, f"{types.describe(sequence.type)} cannot be repeated", "Use a list.")
    result = ctx.helper(node, "lists.repeat", containers.cells(sequence), Value(INT, count))
    return containers.adopted(ctx, node, sequence, result)


def power(ctx: Context, node: ast.AST, base: Value, exponent: Value) -> Value:
    """base ** exponent. Whole powers multiply, since the calculators' own power is inexact."""
    kind = arithmetic_type(base.type, exponent.type)
    known = exponent.expr.value if isinstance(exponent.expr, ir.Const) else None
    if kind is INT and (known is None or known < 0):
        kind = NUMBER if known is None else FLOAT
    if known in (1, 2):
        return Value(kind, base.expr if known == 1 else make("square", base.expr))
    if known == 0.5:
        return Value(FLOAT, square_root(ctx, base))
    if exponent.expr.integer and base.expr == ir.Const(10):
        return Value(kind, make("ten_to", exponent.expr))
    if exponent.expr.integer and base.expr == ir.Const(-1):
        return Value(kind, make("sub", 1, make("mul", 2, make("mod", exponent.expr, 2))))
    if known == 3:
        factor = ctx.once(base).expr
        return Value(kind, make("mul", factor, make("square", factor)))
    if ctx.module.is_user and exponent.type is not FLOAT and base.literal in (None, -1):
        base, exponent = _with_true_parity(ctx, base, exponent)
    if kind is not FLOAT or (types.is_whole(base.type) and types.is_whole(exponent.type)):
        name = "whole_power" if exponent.expr.integer else "any_power"
        return ctx.hold(kind, ctx.helper(node, f"arithmetic.{name}", base, exponent).expr)
    return ctx.helper(node, "arithmetic.real_power", as_float(base), exponent)


def _tagged_power(ctx: Context, node: ast.AST, base: Value, exponent: Value) -> Value:
    """A power of ints, for a program that asks whether it is an int."""
    number = ctx.once(power(ctx, node, base, exponent)).expr
    result = variable(ctx.merged(node, [INT, FLOAT], "this power"))
    with ctx.capture() as fraction:
        ctx.copy(result, Value(FLOAT, number))
    with ctx.capture() as whole:
        ctx.copy(result, Value(INT, make("whole", number)))
    ctx.branch(make("lt", exponent.expr, 0), fraction, whole)
    return result


def _with_true_parity(ctx: Context, base: Value, exponent: Value) -> tuple[Value, Value]:
    """A base of -1 shows whether the exponent is odd, so that must not be a rounded int."""
    if base.type is not FLOAT:
        return base, Value(exponent.type, make("exact", exponent.expr, ctx.exact_limit))
    base, exponent = ctx.once(base), ctx.once(exponent)
    with ctx.when(make("lt", base.expr, 0)):  # (1 + 1 / n) ** n may have any n
        ctx.discard(Value(exponent.type, make("exact", exponent.expr, ctx.exact_limit)))
    return base, exponent


def as_float(value: Value) -> Value:
    """The same number, as a float."""
    return Value(FLOAT, value.expr)


def square_root(ctx: Context, value: Value) -> ir.Expr:
    """The root of a number that must not be negative."""
    return make("sqrt", real_operand(ctx, value, "ge"))


def real_operand(ctx: Context, value: Value, comparison: str) -> ir.Expr:
    """Guard an operand whose result could be complex, where no mode command rules that out."""
    if ctx.session.dialect.sets_real_mode:
        return value.expr
    operand = ctx.once(value).expr
    return make("guard", operand, make(comparison, operand, 0))


def truth(ctx: Context, node: ast.AST, value: Value) -> ir.Expr:
    """An expression that is 0 exactly where the value is false."""
    if infinity.applies(value):
        return ctx.to_cell(value)
    if isinstance(value.type, MixedType):
        return branching.holds(ctx, node, value, lambda plain: _truth_of_option(ctx, node, plain))
    if protocols.any_object(value):
        return protocols.truth(ctx, node, value)
    if value.type is types.NONE:
        return ctx.decided(ZERO)
    if value.type == types.RANGE:
        return ranges.ask(ctx, node, "length", value).expr
    if value.type == types.LETTER_TABLE:
        return make("add", *(containers.length(part) for part in value.parts[1:]))
    if isinstance(value.type, types.FunctionType):
        if not isinstance(node, ast.Name) or ctx.slot(node.id):
            ctx.discard(value)
            return ctx.decided(ONE)
        raise Refused(node, f"{value.type.name} is a function", "To call it, add brackets.")
    if isinstance(value.type, types.ErrorType):
        return ONE
    return value.expr if types.is_number(value.type) else containers.length(value)


def _truth_of_option(ctx: Context, node: ast.AST, value: Value) -> ir.Expr:
    """A function that stands in for None is tested on purpose, not for want of brackets."""
    is_function = isinstance(value.type, types.FunctionType) and value.type not in types.DATA
    return ONE if is_function else truth(ctx, node, value)


def equal(ctx: Context, node: ast.AST, left: Value, right: Value) -> ir.Expr:
    """left == right, where it is no slip that their types differ."""
    try:
        return compare(ctx, node, "eq", left, right)
    except Mistyped:
        return identity.unlike(ctx, left, right)


def _compare_mixed(ctx: Context, node: ast.AST, name: str, left: Value, right: Value) -> ir.Expr:
    def plainly(first: Value, second: Value) -> ir.Expr:
        if name in ("eq", "ne"):
            return equal(ctx, node, first, second)
        return compare(ctx, node, name, first, second)

    left, right = ctx.once(left), ctx.once(right)
    if isinstance(left.type, MixedType):
        found = branching.holds(ctx, node, left, lambda plain: plainly(plain, right))
    else:
        found = branching.holds(ctx, node, right, lambda plain: plainly(left, plain))
    return make("not", found) if name == "ne" else found


def compare(ctx: Context, node: ast.AST, name: str, left: Value, right: Value) -> ir.Expr:
    """left == right, left < right and the like, as 0 or 1."""
    if types.is_number(left.type) and types.is_number(right.type):
        result = Value(BOOL, make(name, left.expr, right.expr))
        return folded(result, getattr(operator, name), left, right).expr
    if infinity.applies(left, right):
        return infinity.compare(ctx, name, left, right)
    if isinstance(left.type, MixedType) or isinstance(right.type, MixedType):
        return _compare_mixed(ctx, node, name, left, right)
    if protocols.any_object(left, right):
        return protocols.compare(ctx, node, name, left, right)
    if types.is_recursive(left.type) and types.family(left.type) == types.family(right.type):
        return _compare_nested(ctx, node, name, left, right)
    if keyed.applies(left, right):
        return keyed.compare(ctx, node, name, left, right)
    plain = all(isinstance(side.type, types.Scalar | ListType) for side in (left, right))
    if plain and types.family(left.type) != types.family(right.type) and name not in ("eq", "ne"):
        raise _incomparable(node, name, left, right)
    if name in ("ne", "ge"):
        return make("not", compare(ctx, node, "eq" if name == "ne" else "lt", left, right))
    if name in ("gt", "le"):
        return compare(ctx, node, "lt" if name == "gt" else "ge", right, left)
    if left.type is STR and right.type is STR:
        if name == "eq":
            return make("same", left.expr, right.expr)
        return _comes_before(ctx, node, left, right)
    if isinstance(left.type, ListType) and isinstance(right.type, ListType):
        if None in (left.type.item, right.type.item):
            return make(name, containers.length(left), containers.length(right))
        return ctx.helper(node, "lists.equal" if name == "eq" else "lists.less", left, right).expr
    if isinstance(left.type, TupleType) and isinstance(right.type, TupleType):
        return _compare_tuples(ctx, node, name, _parts(ctx, left), _parts(ctx, right))
    if name == "eq" and left.type == right.type == types.RANGE:
        return ranges.ask(ctx, node, "equal", left, *right.parts).expr
    is_one_method = attributes.is_bound(left) and types.family(left.type) == types.family(
        right.type
    )
    if name == "eq" and is_one_method:
        return identity.same(ctx, node, left.parts[0], right.parts[0])
    both_functions = all(isinstance(side.type, types.FunctionType) for side in (left, right))
    if name == "eq" and (both_functions or types.NONE in (left.type, right.type)):
        return identity.same(ctx, node, left, right)
    if name != "eq":
        raise _incomparable(node, name, left, right)
    if isinstance(left.type, types.ErrorType) and isinstance(right.type, types.ErrorType):
        raise Refused(node, "two errors cannot be compared", "Compare str() of each.")
    return identity.unlike(ctx, left, right)


def _compare_nested(ctx: Context, node: ast.AST, name: str, left: Value, right: Value) -> ir.Expr:
    lists = right.parts or (right,)
    is_list = isinstance(left.type, ListType)
    if (is_list or name in ("eq", "ne")) and containers.list_type(lists[0]).item is None:
        return make(name, containers.length(left), containers.length(right))
    if is_list and name in ("eq", "ne"):
        same = ctx.helper(node, "nested.equal", left, right).expr
        return same if name == "eq" else make("not", same)
    if is_list:
        sides = (left, right) if name in ("lt", "ge") else (right, left)
        is_less = ctx.helper(node, "nested.less", *sides).expr
        return is_less if name in ("lt", "gt") else make("not", is_less)
    message = f"{types.describe(left.type)} is nested to any depth, and cannot be compared so"
    raise Refused(node, message, "Compare them with a recursive function of your own.")


def _incomparable(node: ast.AST, name: str, left: Value, right: Value) -> Mistyped:
    message = f"{types.describe(left.type)} is compared with {types.describe(right.type)}"
    symbol = {"le": "<=", "gt": ">", "ge": ">="}.get(name, "<")
    first, second = types.class_name(left.type), types.class_name(right.type)
    says = f"'{symbol}' not supported between instances of '{first}' and '{second}'"
    return Mistyped(node, message, "Convert one side, with int(), float() or str().", says)


def _comes_before(ctx: Context, node: ast.AST, left: Value, right: Value) -> ir.Expr:
    """left < right. Against one character, a table of those before it decides."""
    for text, bound in ((left, right), (right, left)):
        letter = bound.expr.value if isinstance(bound.expr, ir.Text) else ""
        if len(letter) == 1 and " " < letter <= "~":
            possible = ctx.session.target.characters | ctx.session.stored_characters
            earlier = "".join(sorted(c for c in possible if c < letter))
            text = ctx.once(text)
            table = Value(STR, ir.Text(earlier))
            is_before = ctx.helper(node, "characters.starts_among", text, table).expr
            if bound is right:
                return is_before
            return make("not", make("or", is_before, make("same", text.expr, bound.expr)))
    return ctx.helper(node, "characters.comes_before", left, right).expr


def _parts(ctx: Context, value: Value) -> tuple[Value, ...]:
    """Python reads all the parts of a tuple, even those that a comparison does not get to."""
    return ctx.once(ctx.keep(value, everything=True)).parts


def _compare_tuples(
    ctx: Context, node: ast.AST, name: str, left: tuple[Value, ...], right: tuple[Value, ...]
) -> ir.Expr:
    result: ir.Expr = ONE if getattr(operator, name)(len(left), len(right)) else ZERO
    if any(types.has_objects(part.type) for part in left):
        return _compare_in_turn(ctx, node, name, list(zip(left, right, strict=False)), result)
    for first, second in reversed(list(zip(left, right, strict=False))):
        result = make("and", equal(ctx, node, first, second), result)
        if name == "lt":
            result = make("or", compare(ctx, node, "lt", first, second), result)
    return result


def _compare_in_turn(
    ctx: Context, node: ast.AST, name: str, pairs: list[tuple[Value, Value]], if_all_equal: ir.Expr
) -> ir.Expr:
    """Run no method that Python would not, so that `(score, player)` needs none but on a tie."""
    result = ctx.hold(BOOL, if_all_equal)
    with ctx.block() as decided:
        for first, second in pairs:
            with ctx.when(make("not", equal(ctx, node, first, second))):
                try:
                    order = compare(ctx, node, "lt", first, second) if name == "lt" else ZERO
                    ctx.emit(ir.Assign(result.var, order))
                except Mistyped as refusal:
                    ctx.fail(refusal.error, refusal.says)
                ctx.leave(decided)
    return result.expr


def contains(ctx: Context, node: ast.AST, wanted: Value, container: Value) -> ir.Expr:
    """wanted in container"""
    if isinstance(container.type, MixedType):
        wanted = ctx.once(wanted)
        return branching.holds(ctx, node, container, lambda v: contains(ctx, node, wanted, v))
    if protocols.any_object(container):
        return protocols.contains(ctx, node, wanted, container)
    if keyed.applies(container):
        return keyed.contains(ctx, node, wanted, container)
    if isinstance(container.type, TupleType):
        wanted = ctx.once(wanted)
        found: ir.Expr = ZERO
        for part in _parts(ctx, container):
            found = make("or", found, equal(ctx, node, wanted, part))
        return found
    if container.type == types.RANGE and types.is_number(wanted.type):
        return ranges.ask(ctx, node, "contains", container, wanted).expr
    container = containers.as_sequence(ctx, node, container)
    if container.type is STR:
        wanted = Value(STR, ctx.text(node, wanted))
        return boolean(ctx.helper(node, "strings.position", container, wanted).expr)
    return ctx.helper(node, "lists.contains", container, wanted).expr
