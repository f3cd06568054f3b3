"""isinstance() and type(). A class, as a value, is the FunctionType that makes its instances."""

import ast

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import generators, names, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.mixed import branching
from calcgen.compiler.front.objects import attributes, dispatch
from calcgen.compiler.front.scopes import Definition, is_none
from calcgen.compiler.front.session import TooCoarse
from calcgen.compiler.front.types import BOOL, NUMBER, FunctionType, TupleType, Type
from calcgen.compiler.front.values import Value
from calcgen.compiler.ops import make

_NONE_TYPE, _TUPLE = FunctionType("NoneType"), FunctionType("tuple")
_MODULES = dict.fromkeys(["Counter", "defaultdict", "OrderedDict"], "collections.")
_ITERATOR, _METACLASS = "some iterator", "some metaclass"  # which of Python's is not kept
_BASES = {"bool": "int", _METACLASS: "type", **{m + name: "dict" for name, m in _MODULES.items()}}
_CLASS_TESTS: dict[type[ast.cmpop], bool] = {  # whether each holds for one of the classes
    **dict.fromkeys([ast.Eq, ast.Is, ast.In], True),
    **dict.fromkeys([ast.NotEq, ast.IsNot, ast.NotIn], False),
}
BUILT_IN = {
    *("bool", "int", "float", "complex", "str", "bytes", "list", "tuple", "range", "dict", "set"),
    *("frozenset", "object", "NoneType", "function", "builtin_function_or_method", "type"),
    *("dict_keys", "dict_values", "dict_items", "method"),
    *(module + name for name, module in _MODULES.items()),
}


def is_class(kind: Type) -> bool:
    """Whether a value of this type is one of Python's own classes."""
    return isinstance(kind, FunctionType) and not kind.is_own and kind.name in BUILT_IN


def _class_of(ctx: Context, kind: Type) -> str | None:
    """The dotted name of a plain type's class, if that is one of Python's own."""
    if declaration := attributes.as_class(ctx, Value(kind)):
        return _METACLASS if declaration.is_enum or declaration.checks_abstract else "type"
    if generators.is_generator(Value(kind)):
        return _ITERATOR
    if attributes.is_bound(Value(kind)):
        return "method"
    if isinstance(kind, FunctionType) and not kind.is_own and kind not in types.DATA:
        return "type" if is_class(kind) else "builtin_function_or_method"
    if isinstance(kind, types.ErrorType):
        return None
    name = types.class_name(kind)
    return _MODULES.get(name, "") + name


def written(ctx: Context, node: ast.expr) -> list[FunctionType] | None:
    """The classes that an expression names outright."""
    match node:
        case ast.Tuple(parts) | ast.List(parts):
            pass
        case ast.BinOp(left, ast.BitOr(), right):
            parts = [left, right]
        case ast.Constant(None):
            return [_NONE_TYPE]
        case ast.Call(ast.Name("type") as function, [sample]) if is_none(sample):
            return [_NONE_TYPE] if names.library_name(ctx, function) else None
        case ast.Name() if isinstance(meaning := names.meaning(ctx, node), Definition):
            return [FunctionType(meaning.node.name, is_own=True)]
        case _:
            name = names.library_name(ctx, node)
            return [FunctionType(name)] if name else None
    found = [written(ctx, part) for part in parts]
    return None if None in found else [each for some in found for each in some or ()]


def verdict(
    ctx: Context, kind: Type, wanted: list[FunctionType] | None, exactly: bool = False
) -> bool | None:
    """Whether a value of a plain type is of one of these classes, if the type is enough to tell."""
    if wanted is None:
        return None
    own, named = _class_of(ctx, kind), {each.name for each in wanted if not each.is_own}
    if "object" in named and not exactly:
        return True
    if isinstance(kind, types.ObjectType):
        outcomes = {_descends(lineage, wanted, exactly) for lineage in kind.lineages}
        may_be_tuple = "tuple" in named and not exactly
        return outcomes.pop() if len(outcomes) == 1 and not may_be_tuple else None
    if kind is NUMBER:
        return {0: False, 2: True}.get(len(named & {"int", "float"}))
    if own is None:
        return False if all(map(is_class, wanted)) else None
    return own in named or (not exactly and _BASES.get(own) in named)


def _descends(lineage: tuple[str, ...], wanted: list[FunctionType], exactly: bool = False) -> bool:
    return any(each.name in lineage[: 1 if exactly else None] for each in wanted if each.is_own)


def is_instance(ctx: Context, node: ast.Call) -> Value:
    """isinstance(value, classes)"""
    if len(node.args) != 2 or node.keywords:
        raise Refused(node, "isinstance() takes a value and a class", "Write `isinstance(x, int)`.")
    subject, given = node.args
    if (wanted := written(ctx, given)) is not None and not is_none(given):
        test = _among(ctx, given, ctx.value(subject), wanted)
    else:
        value, classes = map(ctx.once, ctx.operands(node.args))
        test = branching.holds(
            ctx, node, classes, lambda plain: _among(ctx, given, value, _held(given, plain.type))
        )
    return Value(BOOL, ctx.decided(test))


def _held(node: ast.expr, kind: Type) -> list[FunctionType]:
    if isinstance(kind, TupleType):
        return [each for item in kind.items for each in _held(node, item)]
    if isinstance(kind, FunctionType):
        return [kind]
    raise Refused(node, f"a class is needed here, not {types.describe(kind)}", _NAME_A_CLASS)


_NAME_A_CLASS = "Name one, such as int or str, without quotes."


def _among(
    ctx: Context, node: ast.expr, value: Value, wanted: list[FunctionType], exactly: bool = False
) -> ir.Expr:
    for each in wanted:
        if not _is_any_class(ctx, each):
            raise Mistyped(node, f"{each.name} is not a class that can be tested", _NAME_A_CLASS)

    def test(plain: Value) -> ir.Expr:
        found = verdict(ctx, plain.type, wanted, exactly)
        if found is None and isinstance(plain.type, types.ObjectType):
            chosen = [
                each
                for each in dispatch.classes_of(ctx, plain)
                if _descends(each.lineage, wanted) or (each.is_tuple and _TUPLE in wanted)
            ]
            return dispatch.is_among(ctx, plain, chosen)
        if found is None:
            raise _unknown(ctx, node, plain)
        return ir.Const(found)

    ctx.discard(value)
    ctx.look_up(*value.leaves()[:1])
    return branching.holds(ctx, node, value, test)


def _is_any_class(ctx: Context, kind: FunctionType) -> bool:
    return is_class(kind) or (kind.is_own and kind.name in ctx.session.layouts.classes)


def _unknown(ctx: Context, node: ast.AST, value: Value) -> Exception:
    if value.type is NUMBER and not ctx.session.merger.tells_numbers_apart:
        return TooCoarse()
    if value.type is NUMBER:
        message = "the calculator cannot tell whether this is an int or a float"
        return Refused(node, message, "Convert it with int() or float(), or test `x == int(x)`.")
    return Refused(
        node, f"the class of {types.describe(value.type)} is not kept", "Remove the test."
    )


def compared(ctx: Context, node: ast.Compare) -> ir.Expr | None:
    """`type(x) == str` and the like, which need not tell an int from a float."""
    match node:
        case ast.Compare(ast.Call(function, [subject], []), [op], [other]) if (
            type(op) in _CLASS_TESTS and names.library_name(ctx, function) == "type"
        ):
            has_several = isinstance(other, ast.Tuple | ast.List)
            is_plain = has_several == isinstance(op, ast.In | ast.NotIn) and not is_none(other)
            wanted = written(ctx, other) if is_plain else None
        case _:
            return None
    if not wanted or not all(map(is_class, wanted)) or isinstance(subject, ast.Starred):
        return None
    test = ctx.decided(_among(ctx, other, ctx.value(subject), wanted, exactly=True))
    return test if _CLASS_TESTS[type(op)] else make("not", test)


def type_of(ctx: Context, node: ast.Call) -> Value:
    """type(value)"""
    if len(node.args) != 1 or node.keywords:
        raise Refused(node, "type() takes one value", "Use `class` to make a class.")

    def plainly(plain: Value) -> Value:
        if isinstance(plain.type, types.ObjectType):
            return attributes.get(ctx, node, plain, "__class__")
        name = _class_of(ctx, plain.type)
        if name is None or name in (_ITERATOR, _METACLASS) or plain.type is NUMBER:
            raise _unknown(ctx, node, plain)
        return Value(FunctionType(name))

    value = ctx.value(node.args[0])
    ctx.discard(value)
    ctx.look_up(*value.leaves()[:1])
    return ctx.cases(node, value, plainly)


def text(kind: FunctionType) -> ir.Expr:
    """How one of Python's classes is printed."""
    return ir.Text(f"<class '{kind.name}'>")
