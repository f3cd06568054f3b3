"""What Python's operators and built-ins ask of an object: `__add__`, `__str__` and the rest."""

import ast
from collections.abc import Callable
from functools import partial
from typing import Literal

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.objects import attributes, dispatch
from calcgen.compiler.front.objects.declarations import Declaration, Member, Role
from calcgen.compiler.front.types import BOOL, STR, FunctionType, ObjectType
from calcgen.compiler.front.values import Pending, Ready, Value
from calcgen.compiler.ops import EMPTY, ONE, boolean, make

Step = Callable[[], Value]
_Order = Literal["left first", "right first", "left only"]

NOT_IMPLEMENTED = Value(FunctionType("NotImplemented"))
_OPERATORS: dict[type[ast.AST], tuple[str, str]] = {
    ast.Add: ("add", "+"), ast.Sub: ("sub", "-"), ast.Mult: ("mul", "*"),
    ast.Div: ("truediv", "/"), ast.FloorDiv: ("floordiv", "//"), ast.Mod: ("mod", "%"),
    ast.Pow: ("pow", "**"), ast.MatMult: ("matmul", "@"), ast.BitAnd: ("and", "&"),
    ast.BitOr: ("or", "|"), ast.BitXor: ("xor", "^"), ast.LShift: ("lshift", "<<"),
    ast.RShift: ("rshift", ">>"), ast.USub: ("neg", "-"), ast.UAdd: ("pos", "+"),
    ast.Invert: ("invert", "~"),
}  # fmt: skip
_COMPARISONS = {
    "eq": ("eq", "=="), "ne": ("ne", "!="), "lt": ("gt", "<"),
    "le": ("ge", "<="), "gt": ("lt", ">"), "ge": ("le", ">="),
}  # fmt: skip


def any_object(*values: Value) -> bool:
    """Whether one of these is an object."""
    return any(isinstance(each.type, ObjectType) for each in values)


def _method(ctx: Context, declaration: Declaration, *names: str) -> Member | None:
    """The first of these special methods that the class has."""
    members = (ctx.session.layouts.member(declaration, f"__{name}__") for name in names)
    return next((each for each in members if each and each.role is Role.METHOD), None)


def _shown(ctx: Context, value: Value) -> str:
    if isinstance(value.type, ObjectType):
        return dispatch.classes_of(ctx, value)[0].shown_as
    return types.class_name(value.type)


def call(ctx: Context, node: ast.AST, name: str, owner: Value, *args: Value, says: str) -> Value:
    """Run a special method. `says` is Python's TypeError, with {} for a class that lacks it."""
    args = tuple(map(ctx.once, args))

    def run(owner: Value, member: Member | None) -> Value:
        if member is None:
            shown = _shown(ctx, owner)
            advice = f"Give {shown} the method __{name}__."
            raise Mistyped(node, says.format(shown), advice, says.format(shown))
        return attributes.run(ctx, node, member.name, owner, *args)

    return dispatch.by_class(ctx, node, owner, lambda each: _method(ctx, each, name), run)


def _attempt(
    ctx: Context, node: ast.AST, names: tuple[str, ...], owner: Value, other: Value, otherwise: Step
) -> Value:
    """Run an operator's method, or go on to `otherwise` if there is none or it declines."""
    if not isinstance(owner.type, ObjectType):
        return otherwise()

    def run(owner: Value, member: Member | None) -> Value:
        result = attributes.run(ctx, node, member.name, owner, other) if member else NOT_IMPLEMENTED
        is_opposite = member != _method(ctx, dispatch.classes_of(ctx, owner)[0], names[0])

        def accept(answer: Value) -> Value:
            if answer.type == NOT_IMPLEMENTED.type:
                return otherwise()
            return (
                Value(BOOL, make("not", ctx.test(Ready(answer, node)))) if is_opposite else answer
            )

        may_decline = NOT_IMPLEMENTED.type in types.options(result.type)
        return ctx.cases(node, result, accept) if may_decline else accept(result)

    return dispatch.by_class(ctx, node, owner, lambda each: _method(ctx, each, *names), run)


def _either_side(
    ctx: Context,
    node: ast.AST,
    names: tuple[tuple[str, ...], tuple[str, ...]],
    left: Value,
    right: Value,
    otherwise: Step,
) -> Value:
    """Ask the operands in Python's order, which depends on how their classes are related."""
    forward, reflected = names
    left, right = ctx.once(left), ctx.once(right)

    def in_order(left: Value, right: Value, order: _Order) -> Value:
        first, second = (forward, left, right), (reflected, right, left)
        if order == "left only":
            return _attempt(ctx, node, *first, otherwise)
        if order == "right first":
            first, second = second, first
        return _attempt(ctx, node, *first, lambda: _attempt(ctx, node, *second, otherwise))

    if not (any_object(left) and any_object(right)):
        return in_order(left, right, "left first")
    rights = dispatch.classes_of(ctx, right)

    def orders_for(own: Declaration) -> tuple[_Order, ...]:
        return tuple(_order(ctx, own, each, reflected) for each in rights)

    def choose(left: Value, orders: tuple[_Order, ...]) -> Value:
        order_of = dict(zip(rights, orders, strict=True)).__getitem__
        return dispatch.by_class(ctx, node, right, order_of, partial(in_order, left))

    return dispatch.by_class(ctx, node, left, orders_for, choose)


def _order(
    ctx: Context, left: Declaration, right: Declaration, reflected: tuple[str, ...]
) -> _Order:
    """A derived class goes first in a comparison, and in arithmetic if it overrides the method."""
    method, is_comparison = _method(ctx, right, *reflected), reflected[0] in _COMPARISONS
    if method and left in right.ancestors:
        is_first = is_comparison or method != _method(ctx, left, *reflected)
        return "right first" if is_first else "left first"
    return "left only" if method and left is right and not is_comparison else "left first"


def _unsupported(ctx: Context, node: ast.AST, name: str, says: str, *sides: Value) -> Refused:
    classes = (
        each for side in sides if any_object(side) for each in dispatch.classes_of(ctx, side)
    )
    if name in ("add", "mul", *_COMPARISONS) and any(each.is_deque for each in classes):
        return Refused(node, "a deque has no such operator here", "Use list() of it.")
    shown = [_shown(ctx, side) for side in sides]
    owner, method = (shown[0], name) if any_object(sides[0]) else (shown[1], f"r{name}")
    if not any_object(sides[0]) and name in _COMPARISONS:
        method = _COMPARISONS[name][0]
    says = says.format(*shown)
    return Mistyped(node, says, f"Give {owner} a method __{method}__ for this.", says)


def binary(ctx: Context, node: ast.AST, op: ast.operator, left: Value, right: Value) -> Value:
    """left op right, where one is an object. For `+=`, the node is the statement."""
    name, symbol = _OPERATORS[type(op)]
    left, right = ctx.once(left), ctx.once(right)

    def refuse() -> Value:
        says = f"unsupported operand type(s) for {symbol}: '{{}}' and '{{}}'"
        raise _unsupported(ctx, node, name, says, left, right)

    def plain() -> Value:
        return _either_side(ctx, node, ((name,), (f"r{name}",)), left, right, refuse)

    if isinstance(node, ast.AugAssign):
        return _attempt(ctx, node, (f"i{name}",), left, right, plain)
    return plain()


def unary(ctx: Context, node: ast.UnaryOp, operand: Value) -> Value:
    """-operand, +operand or ~operand"""
    name, symbol = _OPERATORS[type(node.op)]
    return call(ctx, node, name, operand, says=f"bad operand type for unary {symbol}: '{{}}'")


def compare(ctx: Context, node: ast.AST, name: str, left: Value, right: Value) -> ir.Expr:
    """left == right, left < right and the like, where one is an object, as 0 or 1."""
    return boolean(ctx.test(Ready(answer_to(ctx, node, name, left, right), node)))


def answer_to(ctx: Context, node: ast.AST, name: str, left: Value, right: Value) -> Value:
    """What the method for a comparison returns, which need not be a bool."""
    reflected, symbol = _COMPARISONS[name]

    def without_methods() -> Value:
        if name not in ("eq", "ne"):
            says = f"'{symbol}' not supported between instances of '{{}}' and '{{}}'"
            raise _unsupported(ctx, node, name, says, left, right)
        if not (any_object(left) and any_object(right)):
            return Value(BOOL, ir.Const(name == "ne"))
        return Value(BOOL, make(name, *(ctx.to_cell(side) for side in (left, right))))

    names = (("ne", "eq"), ("ne", "eq")) if name == "ne" else ((name,), (reflected,))
    return _either_side(ctx, node, names, left, right, without_methods)


def item(ctx: Context, node: ast.AST, owner: Value, index: Value) -> Value:
    """owner[index]"""
    if all(
        each.is_tuple and not _method(ctx, each, "getitem")
        for each in dispatch.classes_of(ctx, owner)
    ):
        row = Ready(items(ctx, node, owner), node)
        return ctx.value(
            ast.copy_location(ast.Subscript(row, Ready(index, node), ast.Load()), node)
        )
    return call(ctx, node, "getitem", owner, index, says="'{}' object is not subscriptable")


def store_item(ctx: Context, node: ast.AST, owner: Value, index: Value, value: Value) -> None:
    """owner[index] = value"""
    says = "'{}' object does not support item assignment"
    ctx.discard(call(ctx, node, "setitem", owner, index, value, says=says))


def delete_item(ctx: Context, node: ast.AST, owner: Value, index: Value) -> None:
    """del owner[index]"""
    says = "'{}' object doesn't support item deletion"
    ctx.discard(call(ctx, node, "delitem", owner, index, says=says))


def items(ctx: Context, node: ast.AST, owner: Value) -> Value:
    """What a loop over the object goes over. See `rewriting.list_the_items`."""
    for each in dispatch.classes_of(ctx, owner):
        if _method(ctx, each, "getitem") and not _method(ctx, each, "iter"):
            advice = "Give it a method __iter__ that returns iter() of a list."
            raise Refused(node, f"a loop over {each.shown_as} needs __iter__ here", advice)
    found = call(ctx, node, "iter", owner, says="'{}' object is not iterable")
    if any_object(found):
        if set(dispatch.classes_of(ctx, found)) & set(dispatch.classes_of(ctx, owner)):
            advice = "Let it yield the items, or return iter() of a list."
            raise Refused(node, "__iter__ gives no iterator", advice)
        return items(ctx, node, found)
    return found


def contains(ctx: Context, node: ast.AST, wanted: Value, owner: Value) -> ir.Expr:
    """wanted in owner"""
    wanted = ctx.keep(wanted)

    def run(owner: Value, member: Member | None) -> Value:
        if member:
            found = attributes.run(ctx, node, member.name, owner, wanted)
            return Value(BOOL, boolean(ctx.test(Ready(found, node))))
        among = Ready(items(ctx, node, owner), node)
        return ctx.value(
            ast.copy_location(ast.Compare(Ready(wanted, node), [ast.In()], [among]), node)
        )

    return dispatch.by_class(ctx, node, owner, lambda c: _method(ctx, c, "contains"), run).expr


def truth(ctx: Context, node: ast.AST, owner: Value) -> ir.Expr:
    """Not 0 where the object is true."""

    def run(owner: Value, member: Member | None) -> Value:
        if member is None:
            return Value(BOOL, ONE)
        return Value(BOOL, boolean(ctx.number(node, attributes.run(ctx, node, member.name, owner))))

    return dispatch.by_class(ctx, node, owner, lambda c: _method(ctx, c, "bool", "len"), run).expr


def text(ctx: Context, node: ast.AST, owner: Value, quoted: bool) -> ir.Expr:
    """str(owner), or repr(owner) if `quoted`."""
    names = ("repr",) if quoted else ("str", "repr")

    def run(owner: Value, member: Member | None) -> Value:
        if member is None:
            shown = _shown(ctx, owner)
            message = f"Python would show this {shown} as an address in memory"
            raise Refused(node, message, f"Give {shown} a method __{names[0]}__.")
        try:
            return Value(STR, ctx.text(node, attributes.run(ctx, node, member.name, owner)))
        except Pending as pending:  # a method that shows other objects learns its type by going on
            ctx.session.findings.pending.append(pending)
            return Value(STR, EMPTY)

    return dispatch.by_class(ctx, node, owner, lambda each: _method(ctx, each, *names), run).expr
