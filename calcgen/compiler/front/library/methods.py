"""The methods of lists, strings, tuples and floats."""

import ast
import builtins
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import containers, formatting, iteration, templates, types, vectors
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.library import keyed, sorting, text_methods
from calcgen.compiler.front.library.signature import Function, arguments, unsupported
from calcgen.compiler.front.types import BOOL, INT, STR, CollectionType, ListType, TupleType, Type
from calcgen.compiler.front.values import NOTHING, Ready, Value
from calcgen.compiler.ops import join, make

METHODS: dict[str, tuple[str, ...]] = {
    "list": ("append", "extend", "insert", "pop", "remove", "clear")
    + ("index", "count", "sort", "reverse", "copy"),
    "str": tuple(sorted([*text_methods.METHODS, "format", "join"])),
    "tuple": ("index", "count"),
    "float": ("is_integer",),
}


def call(ctx: Context, node: ast.Call, name: str, owner: Value) -> Value:
    """owner.name(...)"""
    kind = _class_name(owner.type)
    if isinstance(owner.type, CollectionType) and kind != "tuple":
        return keyed.call_method(ctx, node, name, owner)
    if name == "rotate" and vectors.is_vector(node, owner):
        owner, degrees = ctx.operands([Ready(owner, node), *arguments(node, 1)])
        return vectors.rotated(ctx, node, owner, degrees)
    if name not in METHODS.get(kind, ()):
        advice = "Use an operator or a function."
        if kind in ("list", "str"):
            advice = f"These are: {', '.join(METHODS[kind])}."
        in_python = getattr(builtins, types.class_name(owner.type), None)
        message = f"{types.describe(owner.type)} has no method {name} here"
        if hasattr(in_python, name) or (owner.type is types.NUMBER and hasattr(int, name)):
            raise Refused(node.func, message, advice)
        says = f"'{types.class_name(owner.type)}' object has no attribute '{name}'"
        raise Mistyped(node.func, message, advice, says, "AttributeError")
    match kind, name:
        case "list" | "tuple", _:
            return _list_method(ctx, node, name, containers.as_sequence(ctx, node, owner))
        case "str", "format":
            return templates.format_method(ctx, node, owner)
        case "str", "join":
            return _join(ctx, node, ctx.keep(owner))
        case "str", _:
            return text_methods.METHODS[name](ctx, node, owner)
    arguments(node, 0)
    return Value(BOOL, make("not", make("frac", ctx.number(node, owner))))


def _owner_and_rest(node: ast.Call) -> tuple[ast.expr, ast.Call]:
    """The first argument of a method that is called through its class, and the call without it."""
    first = arguments(ast.copy_location(ast.Call(node.func, node.args[:1], []), node), 1)[0]
    return first, ast.copy_location(ast.Call(node.func, node.args[1:], node.keywords), node)


def _through_class(ctx: Context, node: ast.Call, name: str) -> Value:
    """str.upper(text)"""
    first, rest = _owner_and_rest(node)
    owner = Value(STR, ctx.text(first, ctx.value(first)))
    return call(ctx, rest, name, owner)


def _through_set(ctx: Context, node: ast.Call, name: str) -> Value:
    """set.union(first, second)"""
    first, rest = _owner_and_rest(node)
    owner = ctx.value(first)
    if _class_name(owner.type) != "set":
        message = f"a set is needed here, not {types.describe(owner.type)}"
        raise Mistyped(first, message, "Wrap it in set().")
    return call(ctx, rest, name, owner)


FUNCTIONS: dict[str, Function] = {
    **{f"set.{name}": partial(_through_set, name=name) for name in ("union", "intersection")},
    **{f"str.{name}": partial(_through_class, name=name) for name in METHODS["str"]},
    "str.maketrans": text_methods.make_table,
}


def _class_name(kind: Type) -> str:
    if isinstance(kind, CollectionType):
        return kind.name
    if isinstance(kind, ListType | TupleType):
        return "list" if isinstance(kind, ListType) else "tuple"
    return "float" if types.is_ordered(kind) else types.describe(kind)


def _join(ctx: Context, node: ast.Call, gap: Value) -> Value:
    (source,) = arguments(node, 1)
    if isinstance(source, ast.ListComp):
        source = ast.copy_location(ast.GeneratorExp(source.elt, source.generators), source)

    def produce(sink: formatting.Sink) -> None:
        formatting.separated(ctx, source, gap.expr, sink, lambda item: sink(ctx.text(source, item)))

    return formatting.gather(ctx, produce)


def _place_of(ctx: Context, node: ast.Call, method: str, items: Value, wanted: Value) -> Value:
    """The shortest search just runs off the list's end, but that is not Python's error."""
    if not ctx.may_be_caught:
        return ctx.helper(node, "lists.index", items, wanted)

    def message() -> ir.Expr:
        if method == "remove":
            return ir.Text("list.remove(x): x not in list")
        return join(formatting.to_text(ctx, node, wanted, True).expr, ir.Text(" is not in list"))

    wanted = ctx.once(wanted)
    place = ctx.helper(node, "lists.index_or_length", items, wanted)
    ctx.require(make("lt", place.expr, containers.length(items)), "ValueError", message)
    return place


def _place_between(
    ctx: Context, node: ast.Call, items: Value, wanted: Value, ends: list[Value]
) -> Value:
    named = zip(("start", "stop"), ends, strict=False)
    limits = {name: ctx.once(Value(INT, ctx.whole(node, end))).expr for name, end in named}
    start, stop, step = containers.slice_ends(ctx, containers.length(items), limits)
    piece = ctx.helper(node, "lists.piece", containers.cells(items), start, stop, step)
    place = _place_of(ctx, node, "index", containers.adopted(ctx, node, items, piece), wanted)
    return Value(INT, make("add", start.expr, place.expr))


def _list_method(ctx: Context, node: ast.Call, name: str, items: Value) -> Value:
    if name == "sort":
        return sorting.sort_method(ctx, node, items)
    if name == "extend":
        iteration.extend(ctx, node, items, arguments(node, 1)[0])
        return NOTHING
    if node.keywords:
        raise unsupported(node, "Give them without names.")
    items, *args = ctx.operands([Ready(items, node), *node.args])
    match name, args:
        case "append", [value]:
            containers.append(ctx, node, items, value)
        case "pop", ([] | [_]) as given:
            return containers.pop(ctx, node, items, ctx.whole(node, given[0]) if given else None)
        case "remove", [value]:
            containers.pop(ctx, node, items, _place_of(ctx, node, name, items, value).expr)
        case "index", [value]:
            return _place_of(ctx, node, name, items, value)
        case "index", [value, *ends] if len(ends) <= 2:
            return _place_between(ctx, node, items, value, ends)
        case "count", [value]:
            return ctx.helper(node, "lists.count", items, value)
        case "copy", []:
            return containers.copy_of(ctx, node, items)
        case "reverse", []:
            ctx.helper(node, "lists.reverse", containers.cells(items))
        case "clear", []:
            ctx.helper(node, "lists.clear", containers.cells(items))
            ctx.resized.append(containers.list_type(items))
        case "insert", [index, value]:
            cell = containers.cell_for(ctx, node, items, value)
            place = Value(INT, make("wrap", ctx.whole(node, index), containers.length(items)))
            ctx.helper(node, "lists.insert", containers.cells(items), place, cell)
            ctx.resized.append(containers.list_type(items))
        case _:
            raise unsupported(node)
    return NOTHING
