"""`copy` and dataclasses.replace. A copy has its original's type, so their cells are alike."""

import ast
from collections.abc import Callable

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import containers, generators, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.keyed import tables
from calcgen.compiler.front.library.signature import Function, arguments, values
from calcgen.compiler.front.objects import attributes, dispatch
from calcgen.compiler.front.objects.declarations import Declaration
from calcgen.compiler.front.rewriting.layers import PREFIX
from calcgen.compiler.front.rewriting.nodes import located
from calcgen.compiler.front.types import (
    INT,
    NUMBER,
    CollectionType,
    FunctionType,
    ListType,
    MixedType,
    ObjectType,
    TupleType,
    Type,
)
from calcgen.compiler.front.values import Ready, Value, variable
from calcgen.compiler.ops import ONE, ZERO, make

_HOOKS = ("__copy__", "__deepcopy__", "__getstate__", "__setstate__", "__reduce__", "__reduce_ex__")
_NUMBERS = ("fractions.Fraction", "builtins.complex")


def _refusal(node: ast.AST, what: str) -> Refused:
    return Refused(node, f"{what} cannot be copied", "Build the copy in a function of your own.")


def _is_constant(declaration: Declaration) -> bool:
    return declaration.is_enum or declaration.name in _NUMBERS


def _is_its_own_copy(ctx: Context, kind: Type) -> bool:
    """Whether nothing in it can change, so that `deepcopy` gives the value itself."""
    if isinstance(kind, ObjectType):
        return all(map(_is_constant, ctx.session.layouts.of(kind)))
    if isinstance(kind, FunctionType):
        return kind in types.DATA or not (kind.items or generators.is_generator(Value(kind)))
    if isinstance(kind, CollectionType) and kind.name == "tuple" and not types.is_recursive(kind):
        kind = TupleType(types.members(kind.lists[0]))
    if isinstance(kind, ListType | CollectionType):
        return False
    return all(_is_its_own_copy(ctx, each) for each in types.members(kind))


def _outer_copy(ctx: Context, node: ast.AST, value: Value) -> Value:
    """A new list, collection or object with the same cells."""
    if isinstance(value.type, FunctionType) or tables.name_of(value) in tables.VIEWS:
        raise _refusal(node, types.describe(value.type))
    if isinstance(value.type, CollectionType):
        return tables.copied(ctx, node, value)
    for each in dispatch.classes_of(ctx, value) if isinstance(value.type, ObjectType) else ():
        if hook := next(filter(each.find, _HOOKS), None):
            raise _refusal(node, f"an object with {hook}")
        if any(name.startswith(PREFIX) for name in each.lineage):
            raise _refusal(node, f"a {each.shown_as}")
    return ctx.hold(value.type, make("copy", value.expr))


def _copy(ctx: Context, node: ast.Call) -> Value:
    def of_class(owner: Value, declaration: Declaration) -> Value:
        if declaration.is_deque:
            return attributes.run(ctx, node, declaration.members["copy"].name, owner)
        return owner if _is_constant(declaration) else _outer_copy(ctx, node, owner)

    value = ctx.once(values(ctx, node, 1)[0])
    is_fixed = isinstance(value.type, TupleType) or tables.name_of(value) in ("tuple", "frozenset")
    if is_fixed or _is_its_own_copy(ctx, value.type):
        return value
    if isinstance(value.type, ObjectType):
        return dispatch.by_class(ctx, node, value, lambda each: each, of_class)
    return _outer_copy(ctx, node, value)


class _DeepCopy:
    """One call. What it meets twice is copied once, so the copy shares as the original does."""

    def __init__(self, ctx: Context, node: ast.Call) -> None:
        self.ctx, self.node = ctx, node
        self.originals, self.copies = variable(ListType(INT)), variable(ListType(INT))  # handles
        self.remembers = False
        self.entered: list[Declaration] = []

    def whole(self, value: Value) -> Value:
        with self.ctx.capture() as work:
            result = self._of(value, self._anew)  # nothing holds itself, so it is met only once
        for handles in (self.originals, self.copies) if self.remembers else ():
            self.ctx.emit(ir.Assign(handles.var, make("list")))
        self.ctx.out += work
        return result

    def _part(self, value: Value) -> Value:
        return self._of(value, self._once)

    def _of(self, value: Value, copied: Callable[[Value], Value]) -> Value:
        if _is_its_own_copy(self.ctx, value.type):
            return value
        if isinstance(value.type, MixedType):
            return self.ctx.cases(self.node, value, self._part)
        if isinstance(value.type, TupleType):
            return Value(value.type, parts=tuple(map(self._part, value.parts)))
        if isinstance(value.type, FunctionType):
            raise _refusal(self.node, types.describe(value.type))
        return copied(value)

    def _once(self, value: Value) -> Value:
        ctx, self.remembers = self.ctx, True
        # A dict's own cell is made anew each time, so it is known by its keys.
        handle = Value(INT, ctx.to_cell(value.parts[0] if value.parts else value))
        place = ctx.hold(INT, ctx.helper(self.node, "keyed.place_of", self.originals, handle).expr)
        with ctx.when(make("not", place.expr)):
            ctx.emit(ir.Append(self.copies.var, ctx.to_cell(self._anew(value))))
            ctx.emit(ir.Append(self.originals.var, handle.expr))
            ctx.copy(place, Value(INT, containers.length(self.copies)))
        cell = make("item", self.copies.expr, make("sub", place.expr, 1), sure=True)
        return ctx.from_cell(value.type, ctx.hold(INT, cell).expr)

    def _anew(self, value: Value) -> Value:
        if isinstance(value.type, ObjectType):
            return dispatch.by_class(self.ctx, self.node, value, lambda each: each, self._object)
        if types.is_recursive(value.type):
            raise _refusal(self.node, "data that can be nested to any depth")
        new = _outer_copy(self.ctx, self.node, value)
        for items in new.parts or (new,):
            kind, place = containers.list_type(items).item, ir.Var("number", integer=True)
            if kind is not None and not _is_its_own_copy(self.ctx, kind):
                with self.ctx.capture() as trip:
                    self._renew(items, place, kind)
                self.ctx.emit(
                    ir.For(place, ZERO, make("sub", containers.length(items), 1), ONE, trip)
                )
        return new

    def _object(self, owner: Value, declaration: Declaration) -> Value:
        if _is_constant(declaration):
            return owner
        if declaration in self.entered:
            raise _refusal(self.node, f"an object of {declaration.shown_as} that can hold another")
        ctx, layouts = self.ctx, self.ctx.session.layouts
        new = _outer_copy(ctx, self.node, owner)
        self.entered.append(declaration)
        for field in layouts.fields(declaration):
            kind = ctx.read(field.slot, self.node).type
            if _is_its_own_copy(ctx, kind):
                continue
            if layouts.first_value(declaration, field.name):  # which Python would not copy
                message = (
                    f"{field.name} may belong to the class or the object, so it cannot be copied"
                )
                raise Refused(self.node, message, f"Set self.{field.name} in __init__.")
            with ctx.when(make("ne", dispatch.content(new, field.value), 0)):  # it has been set
                self._renew(new, ir.Const(field.value.place), kind)
        self.entered.pop()
        return new

    def _renew(self, cells: Value, place: ir.Expr, kind: Type) -> None:
        """Replace what a cell stands for by its copy."""
        ctx, cell_type = self.ctx, NUMBER if types.has_fractions(kind) else INT
        old = ctx.hold(cell_type, make("item", cells.expr, place, sure=True))
        new = self._part(ctx.from_cell(kind, old.expr))
        ctx.emit(ir.Store(cells.var, place, containers.to_cell(ctx, new, kind), sure=True))


def _deep_copy(ctx: Context, node: ast.Call) -> Value:
    return _DeepCopy(ctx, node).whole(ctx.once(values(ctx, node, 1)[0]))


def _replace(ctx: Context, node: ast.Call) -> Value:
    """As in Python, the class is called, so `__post_init__` runs again."""
    names = [option.arg or "" for option in node.keywords]
    given = [*arguments(node, 1, 1, *filter(None, names)), *(each.value for each in node.keywords)]
    original, *new = map(ctx.once, ctx.operands(given))
    not_one = Refused(node, "replace() needs an object of a dataclass", "Call the class itself.")

    def of_class(owner: Value, declaration: Declaration) -> Value:
        if declaration.is_tuple or not declaration.fields:
            raise not_one
        fields = dict(zip(names, new, strict=True))
        for name, field in declaration.fields.items():
            if field.in_init and name not in fields:
                fields[name] = ctx.keep(attributes.get(ctx, node, owner, name))
        options = [ast.keyword(name, Ready(value, node)) for name, value in fields.items()]
        call = ast.Call(Ready(attributes.function(declaration.name), node), [], options)
        return ctx.value(located(call, node))

    if not isinstance(original.type, ObjectType):
        raise not_one
    return dispatch.by_class(ctx, node, original, lambda each: each, of_class)


FUNCTIONS: dict[str, Function] = {
    "copy.copy": _copy,
    "copy.deepcopy": _deep_copy,
    "dataclasses.replace": _replace,
}
