"""Makes objects, reads and sets their attributes and those of classes, and calls methods."""

import ast
import builtins
from collections import deque, namedtuple
from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.objects import dispatch
from calcgen.compiler.front.objects.declarations import (
    PLAIN_INIT,
    Declaration,
    Member,
    New,
    Role,
    flag_for,
    name_after,
)
from calcgen.compiler.front.objects.layout import Field
from calcgen.compiler.front.rewriting.layers import PREFIX
from calcgen.compiler.front.types import BOOL, INT, NUMBER, STR, FunctionType, ObjectType
from calcgen.compiler.front.values import NOTHING, Ready, Reported, Value
from calcgen.compiler.ops import ONE, ZERO, make

Caller = Callable[[ast.Call], Value]

_INSTEAD = {
    "__dict__": "Name each attribute, or keep the values in a dict.",
    **dict.fromkeys(["__str__", "__repr__"], "Give the class this method, or use str() or repr()."),
}

_FEW_MAKERS = 8  # an object may take a list of its own, and a Casio has only 26
_BOUND = "bound "  # before the name of a method that carries its object, as a closure would
_NOT_PYTHONS = "A class has only what the program gives it. Leave this out, or define it yourself."


class _Way(NamedTuple):
    """Where some classes find an attribute: in the object if it is set there, else in the class."""

    field: Field | None
    member: Member | None = None
    is_always_set: bool = False
    receiver: Declaration | None = None  # what a class method is given


def as_class(ctx: Context, value: Value) -> Declaration | None:
    """The class that a value is, if it is one."""
    if isinstance(value.type, FunctionType) and value.type.is_own:
        return ctx.session.layouts.classes.get(value.type.name)
    return None


def has_attributes(ctx: Context, value: Value) -> bool:
    """Whether it is an object or a class."""
    return isinstance(value.type, ObjectType) or as_class(ctx, value) is not None


def function(name: str) -> Value:
    """A method or a class, by its module-level name."""
    return Value(FunctionType(name, is_own=True))


def run(ctx: Context, node: ast.AST, name: str, *args: Value) -> Value:
    """Call a method that the program does not call by name. A run-time helper may do so too."""
    call = ast.Call(Ready(function(name), node), [Ready(arg, node) for arg in args], [])
    outer, ctx.module = ctx.module, ctx.session.user_module
    try:
        return ctx.value(ast.copy_location(call, node))
    finally:
        ctx.module = outer


def new(ctx: Context, node: New) -> Value:
    """A new object, before `__init__`."""
    layouts, declaration = ctx.session.layouts, node.declaration
    missing = sorted(name for name, each in declaration.members.items() if each.is_abstract)
    if missing and declaration.checks_abstract:
        methods = f"method{'s' * (len(missing) > 1)} {', '.join(missing)}"
        words = f"Can't instantiate abstract class {declaration.shown_as} with abstract {methods}"
        ctx.fail("TypeError", words)
    cells: list[ir.Expr] = [ZERO] * layouts.size(declaration)
    if declaration in layouts.number.classes:
        cells[layouts.number.place] = ir.Const(layouts.number_of(declaration))
    for field in layouts.fields(declaration):
        if first := layouts.first_value(declaration, field.name):
            cells[field.value.place] = _cell(ctx, node, field, _variable(ctx, node, first))
            if declaration in field.is_set.classes:
                cells[field.is_set.place] = ONE
    made = ctx.hold(dispatch.type_of([declaration]), make("list", *cells))
    if layouts.makers > _FEW_MAKERS and ctx.session.target.dialect == "cg50":
        return ctx.from_cell(made.type, ctx.to_cell(made))  # which puts it in the heap
    return made


def _way(ctx: Context, name: str, declaration: Declaration) -> _Way:
    layouts = ctx.session.layouts
    member, field = layouts.member(declaration, name), layouts.field_for(declaration, name)
    receiver = declaration if member and member.role is Role.CLASS_METHOD else None
    if declaration not in field.value.classes or (member and member.role is Role.PROPERTY):
        return _Way(None, member, receiver=receiver)
    if layouts.is_always_set(declaration, name):
        return _Way(field, is_always_set=True)
    return _Way(field, member, receiver=receiver)


def _is_given_by_python(declaration: Declaration, name: str) -> bool:
    """Whether Python's objects of this class have the name, without the program's defining it."""
    bases: dict[type, bool] = {
        type("Plain", (), {}): True,
        namedtuple("Record", ()): declaration.is_tuple,
        deque: declaration.is_deque,
        Fraction: "fractions.Fraction" in declaration.lineage,
        complex: "builtins.complex" in declaration.lineage,
    }
    is_of_enum = declaration.is_enum and name.startswith("_") and name.endswith("_")
    return is_of_enum or any(name in dir(base) for base, applies in bases.items() if applies)


def _check_absent(ctx: Context, node: ast.AST, owner: Value, name: str) -> None:
    """A name that was not found raises AttributeError only if it would in Python."""
    whole = as_class(ctx, owner)
    for each in [whole] if whole else dispatch.classes_of(ctx, owner):
        _check_inherited(node, each, name)
        if _is_given_by_python(each, name) or (whole and hasattr(type, name)):
            advice = _INSTEAD.get(name, "Leave it out, or write a function of your own for it.")
            raise Refused(node, f"{each.shown_as} has no {name} here", advice)


def _missing(ctx: Context, node: ast.AST, owner: Value, name: str) -> Mistyped:
    if declaration := as_class(ctx, owner):
        says = f"type object '{declaration.shown_as}' has no attribute '{name}'"
    else:
        declaration = dispatch.classes_of(ctx, owner)[0]
        says = f"'{declaration.shown_as}' object has no attribute '{name}'"
    advice = f"Check the spelling, or set self.{name} in __init__."
    private = [f"_{each.shown_as}__{name.lstrip('_')}" for each in declaration.ancestry()]
    if any(declaration.find(each) or each in ctx.session.layouts.stored_names for each in private):
        advice = f"__{name.lstrip('_')} is private to its class. Add a method that returns it."
    elif declaration.name.startswith(PREFIX):
        advice = "Leave it out, or see docs/drawing.md for what can be used."
    return Mistyped(node, f"{declaration.shown_as} has no {name}", advice, says, "AttributeError")


def _check_inherited(node: ast.AST, declaration: Declaration, attribute: str) -> None:
    """A name that `super()` does not find may be one that Python's own classes have."""
    _, name = declaration.search_for(attribute)
    if name != attribute:
        message = f"no base class of {declaration.shown_as} has this {name}"
        advice = _NOT_PYTHONS if _is_special(name) else f"For an attribute, write self.{name}."
        raise Refused(node, message, advice)


def _is_special(name: str) -> bool:
    return name.startswith("__") and name.endswith("__")


def _doubt(ctx: Context) -> None:
    """Say nothing of an attribute that may be missing only because its assignment was refused."""
    if ctx.session.findings.has_faults:
        raise Reported


def get(ctx: Context, node: ast.AST, owner: Value, name: str) -> Value:
    """owner.name"""
    if types.is_ordered(owner.type) and name == "real":
        return Value(INT, owner.expr) if owner.type is BOOL else owner
    if types.is_ordered(owner.type) and name == "imag":
        ctx.discard(owner)
        return Value(INT, ZERO, literal=0)
    if not has_attributes(ctx, owner):
        shown = types.class_name(owner.type)
        message = f"{types.describe(owner.type)} has no attribute {name} here"
        if isinstance(owner.type, FunctionType) and _is_special(name):
            raise Refused(node, message, "Only __name__ is kept. Write the value out.")
        if hasattr(getattr(builtins, shown, None), name) or isinstance(owner.type, FunctionType):
            raise Refused(node, message, "To call a method, add brackets.")
        says = f"'{shown}' object has no attribute '{name}'"
        raise Mistyped(node, message, "Check the spelling.", says, "AttributeError")
    return _found(ctx, node, owner, name, lambda value: value, partial(_member, ctx, node, name))


def _found(
    ctx: Context,
    node: ast.AST,
    owner: Value,
    name: str,
    in_object: Callable[[Value], Value],
    in_class: Callable[[Value, Member], Value],
) -> Value:
    """Look a name up as Python does, and use what is found."""
    if declaration := as_class(ctx, owner):
        if name in ("__name__", "__qualname__"):
            is_short = name == "__name__"
            return Value(
                STR, ir.Text(declaration.shown_as if is_short else declaration.qualified_name)
            )
        if member := ctx.session.layouts.member(declaration, name):
            return in_class(owner, member)
        if name == "__init__":
            return in_class(owner, PLAIN_INIT)
        _check_absent(ctx, node, owner, name)
        raise _missing(ctx, node, owner, name)
    if name == "__class__":
        return dispatch.by_class(
            ctx, node, owner, lambda each: each.name, lambda _, each: in_object(function(each))
        )

    def use(owner: Value, way: _Way) -> Value:
        if way.field is None and way.member is None:
            if ctx.session.diagnosing and name in ctx.session.layouts.stored_names:
                _doubt(ctx)
            _check_absent(ctx, node, owner, name)
            raise _missing(ctx, node, owner, name)
        if way.field is None:
            assert way.member is not None
            return in_class(owner, way.member)
        if way.is_always_set:
            return in_object(_stored(ctx, node, owner, way.field))
        field, member, is_set = way.field, way.member, _is_set(ctx, owner, way.field)
        if member is None:
            ctx.require(is_set, "AttributeError", _missing(ctx, node, owner, name).says)
            return in_object(_stored(ctx, node, owner, field))
        arms: list[dispatch.Arm] = [
            (is_set, lambda: in_object(_stored(ctx, node, owner, field))),
            (ONE, lambda: in_class(owner, member)),
        ]
        return dispatch.first_of(ctx, node, arms)

    return dispatch.by_class(ctx, node, owner, partial(_way, ctx, name), use)


def has(ctx: Context, node: ast.AST, owner: Value, name: str) -> Value:
    """hasattr(owner, name)"""
    if declaration := as_class(ctx, owner):
        member = ctx.session.layouts.member(declaration, name)
        if member and member.role is Role.VARIABLE and not declaration.find(name):
            message = f"{name} is not set inside {declaration.shown_as}, so this cannot be told"
            raise Refused(node, message, "Give it a first value inside the class.")
        if member is None:
            _check_absent(ctx, node, owner, name)
        return Value(BOOL, ctx.decided(ir.Const(member is not None)))

    def test(owner: Value, way: _Way) -> Value:
        if way.field and not (way.member or way.is_always_set):
            return Value(BOOL, _is_set(ctx, owner, way.field))
        if not (way.field or way.member):
            _check_absent(ctx, node, owner, name)
        return Value(BOOL, ir.Const(bool(way.field or way.member)))

    return Value(
        BOOL, ctx.decided(dispatch.by_class(ctx, node, owner, partial(_way, ctx, name), test).expr)
    )


def _is_set(ctx: Context, owner: Value, field: Field) -> ir.Expr:
    ctx.session.layouts.add(field.is_set, field.value.classes)
    return ctx.hold(BOOL, dispatch.content(owner, field.is_set)).expr


def _stored(ctx: Context, node: ast.AST, owner: Value, field: Field) -> Value:
    kind = ctx.read(field.slot, node).type
    cell = dispatch.content(owner, field.value)
    if types.is_number(kind):
        return ctx.hold(kind, cell)
    return ctx.from_cell(kind, ctx.hold(NUMBER if types.has_fractions(kind) else INT, cell).expr)


def _member(ctx: Context, node: ast.AST, name: str, owner: Value, member: Member) -> Value:
    """The value of something in a class, reached through the class or one of its objects."""
    is_object = isinstance(owner.type, ObjectType)
    if member.role is Role.VARIABLE:
        value = _variable(ctx, node, member)
        is_own = isinstance(value.type, FunctionType) and value.type.is_own
        if is_object and is_own and not as_class(ctx, value):
            message = f"{name} is a function in a variable of the class"
            raise Refused(node, message, "Write it with def, inside the class.")
        return value
    if member.role is Role.PROPERTY:
        if not is_object:
            raise Refused(node, f"{name} is a property", "Use it on an object of the class.")
        return run(ctx, node, member.name, owner)
    if member.role is Role.STATIC_METHOD or (member.role is Role.METHOD and not is_object):
        return function(member.name)
    first = owner
    if member.role is Role.CLASS_METHOD:
        first = function((as_class(ctx, owner) or dispatch.classes_of(ctx, owner)[0]).name)
    kind = FunctionType(_BOUND + member.name, True, ("self",), (first.type,))
    return Value(kind, parts=(first,))


def is_bound(value: Value) -> bool:
    """Whether it is a method that was taken from its object, which is then its one part."""
    return isinstance(value.type, FunctionType) and value.type.name.startswith(_BOUND)


def unbound(node: ast.Call, callee: Value) -> tuple[ast.Call, Value]:
    """A call of a method that was taken from its object, as a call of the plain function."""
    if not (isinstance(callee.type, FunctionType) and is_bound(callee)):
        return node, callee
    args = [Ready(callee.parts[0], node.func), *node.args]
    call = ast.copy_location(ast.Call(node.func, args, node.keywords), node)
    return call, function(callee.type.name.removeprefix(_BOUND))


def _variable(ctx: Context, node: ast.AST, member: Member) -> Value:
    if member.hides:
        is_set = ctx.read(ctx.module.slot(flag_for(member.name)), node).expr
        own = partial(_variable, ctx, node, replace(member, hides=None))
        inherited = partial(_variable, ctx, node, member.hides)
        return dispatch.first_of(ctx, node, [(is_set, own), (ONE, inherited)])
    if ctx.session.layouts.is_assigned(member):
        return ctx.keep(ctx.read(ctx.module.slot(member.name), node), everything=True)
    return ctx.value(ast.copy_location(ast.Name(member.name, ast.Load()), node))


def call_method(ctx: Context, node: ast.Call, owner: Value, name: str, call: Caller) -> Value:
    """owner.name(...), where `call` translates the call of a plain function."""
    args, keywords = node.args, node.keywords
    if isinstance(owner.type, ObjectType):
        ways = {_way(ctx, name, each) for each in dispatch.classes_of(ctx, owner)}
        if len(ways) > 1 and (args or keywords):
            owner, args, keywords = _evaluated(ctx, node, owner)

    def calling(callee: Value) -> Value:
        return call(ast.copy_location(ast.Call(Ready(callee, node.func), args, keywords), node))

    def in_class(owner: Value, member: Member) -> Value:
        return calling(_member(ctx, node.func, name, owner, member))

    return _found(ctx, node.func, owner, name, calling, in_class)


def _evaluated(
    ctx: Context, node: ast.Call, owner: Value
) -> tuple[Value, list[ast.expr], list[ast.keyword]]:
    """Work out a call's arguments once, ahead of the choice among several methods."""
    sources = [arg.value if isinstance(arg, ast.Starred) else arg for arg in node.args]
    sources += (keyword.value for keyword in node.keywords)
    owner, *values = map(ctx.once, ctx.operands([Ready(owner, node), *sources]))
    ready = map(Ready, values, sources)
    args: list[ast.expr] = [
        ast.copy_location(ast.Starred(value, ast.Load()), arg)
        if isinstance(arg, ast.Starred)
        else value
        for arg, value in zip(node.args, ready, strict=False)
    ]
    named = zip(node.keywords, ready, strict=True)
    return owner, args, [ast.copy_location(ast.keyword(k.arg, value), k) for k, value in named]


def store(ctx: Context, node: ast.AST, owner: Value, name: str, value: Value) -> None:
    """owner.name = value"""
    layouts = ctx.session.layouts
    if _is_special(name):
        raise Refused(node, f"{name} cannot be assigned", "Write it with def, inside the class.")
    if declaration := as_class(ctx, owner):
        _store_in_class(ctx, node, declaration, name, value)
        return
    if not isinstance(owner.type, ObjectType):
        message = f"{types.describe(owner.type)} cannot be given attributes"
        says = f"'{types.class_name(owner.type)}' object has no attribute '{name}'"
        raise Mistyped(node, message, "Use an object of your own class.", says, "AttributeError")
    value = ctx.once(value)

    def way_of(declaration: Declaration) -> Member | Field | str:
        if words := _why_fixed(ctx, declaration, name):
            return words
        member = layouts.member(declaration, name)
        is_property = member is not None and member.role is Role.PROPERTY
        return member if member and is_property else layouts.field_for(declaration, name)

    def put(owner: Value, way: Member | Field | str) -> Value:
        if isinstance(way, str):
            ctx.fail("AttributeError", way)
        elif isinstance(way, Field):
            _store_in_object(ctx, node, owner, way, value)
        elif way.setter:
            ctx.discard(run(ctx, node, way.setter, owner, value))
        else:
            shown = dispatch.classes_of(ctx, owner)[0].shown_as
            ctx.fail("AttributeError", f"property '{name}' of '{shown}' object has no setter")
        return NOTHING

    dispatch.by_class(ctx, node, owner, way_of, put)


def delete(ctx: Context, node: ast.AST, owner: Value, name: str) -> None:
    """del owner.name"""
    if not isinstance(owner.type, ObjectType):
        raise Refused(node, "only an object's attribute can be deleted", "Set it to None.")

    def way_of(declaration: Declaration) -> _Way:
        way = _way(ctx, name, declaration)
        if (way.member and way.member.role is Role.PROPERTY) or _why_fixed(ctx, declaration, name):
            raise Refused(node, f"{name} cannot be deleted", "Do the work in an ordinary method.")
        return _Way(way.field)

    def unset(owner: Value, way: _Way) -> Value:
        is_set = _is_set(ctx, owner, way.field) if way.field else ZERO
        ctx.require(is_set, "AttributeError", _missing(ctx, node, owner, name).says)
        if way.field:
            ctx.emit(ir.Store(owner.var, ir.Const(way.field.is_set.place), ZERO, sure=True))
        return NOTHING

    dispatch.by_class(ctx, node, owner, way_of, unset)


def _why_fixed(ctx: Context, declaration: Declaration, name: str) -> str:
    """Python's words if the attribute cannot be set. Only our own code may set it."""
    definition = ctx.instance.definition
    here = definition.node.name if definition else ""
    for each in declaration.ancestry():
        if name in each.read_only and not here.startswith(f"{each.name}."):
            return each.read_only[name]
        is_fixed = name in each.fields or (each.is_frozen and each is declaration)
        if is_fixed and (each.is_frozen or each.makes_tuple):
            if here == f"{each.name}.__init__":
                return ""
            return f"cannot assign to field '{name}'" if each.is_frozen else "can't set attribute"
    return ""


def _cell(ctx: Context, node: ast.AST, field: Field, value: Value) -> ir.Expr:
    kind = ctx.widen(field.slot, value.type, node).type
    return ctx.to_cell(ctx.convert(value, kind))


def _store_in_object(ctx: Context, node: ast.AST, owner: Value, field: Field, value: Value) -> None:
    layouts = ctx.session.layouts
    layouts.add(field.value, dispatch.classes_of(ctx, owner))
    cell = _cell(ctx, node, field, value)
    ctx.emit(ir.Store(owner.var, ir.Const(field.value.place), cell, sure=True))
    if field.is_set.classes:
        layouts.add(field.is_set, field.value.classes)
        ctx.emit(ir.Store(owner.var, ir.Const(field.is_set.place), ONE, sure=True))


def _store_in_class(
    ctx: Context, node: ast.AST, declaration: Declaration, name: str, value: Value
) -> None:
    layouts, variable = ctx.session.layouts, f"{declaration.name}.{name}"
    member = layouts.member(declaration, name)
    if member and member.role is not Role.VARIABLE:
        raise Refused(node, f"the method {name} cannot be replaced", "Override it in a subclass.")
    inherited = layouts.member(declaration, name_after(declaration.name, name))
    if name in declaration.inherited_variables:
        flag = ctx.widen(ctx.module.slot(flag_for(variable)), BOOL, node)
        ctx.emit(ir.Assign(flag.var, ONE))
    elif inherited and name not in declaration.own:
        message = f"this would give {declaration.shown_as} a {name} of its own"
        advice = f"Assign {inherited.name}, or give {name} a first value inside this class too."
        raise Refused(node, message, advice)
    layouts.note_assigned(variable)
    value = ctx.keep(value, everything=bool(value.parts))
    ctx.copy(ctx.widen(ctx.module.slot(variable), value.type, node), value)
