"""Typed values and variables, as the front end sees them."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field

from calcgen.compiler import ir
from calcgen.compiler.front import types
from calcgen.compiler.front.types import CollectionType, ListType, MixedType, TupleType, Type
from calcgen.compiler.ops import ZERO


class Pending(Exception):
    """A type is not known yet; a later pass may know it."""

    def __init__(
        self, node: ast.AST, what: str, advice: str = "", slot: Slot | None = None
    ) -> None:
        super().__init__(what)
        self.node, self.advice = node, advice
        self.slot = slot  # what has no type, unless that is a list's items


class Reported(Exception):
    """The fault here has been reported already."""


@dataclass(frozen=True)
class Value:
    """A translated expression. A list is always in a variable; a tuple is its `parts`."""

    type: Type
    expr: ir.Expr = ZERO
    parts: tuple[Value, ...] = ()
    literal: float | None = None  # what Python makes of an expression of literals alone

    @property
    def var(self) -> ir.Var:
        assert isinstance(self.expr, ir.Var)
        return self.expr

    def leaves(self) -> list[Value]:
        """The numbers, texts and lists in it, tuples opened up."""
        if self.parts or isinstance(self.type, TupleType):
            return [leaf for part in self.parts for leaf in part.leaves()]
        return [] if _takes_no_room(self.type) else [self]


NOTHING = Value(types.NONE)


def tuple_of(parts: list[Value]) -> Value:
    """Return the tuple of these values."""
    return Value(TupleType(tuple(part.type for part in parts)), parts=tuple(parts))


def literals_in(value: Value) -> tuple[float | str | None, ...]:
    """The literal that a value is, or that each of its parts is. None stands for any other."""
    if _has_fixed_parts(value):
        return tuple(each for part in value.parts for each in literals_in(part))
    is_plain = value.type is types.STR or types.is_number(value.type)
    return (value.expr.value if is_plain and isinstance(value.expr, ir.Const | ir.Text) else None,)


def with_literals(holder: Value, given: Value) -> Value:
    """A variable's value, with the literals that it is known to have been given in their places."""
    if _has_fixed_parts(holder) and _has_fixed_parts(given):
        return Value(holder.type, parts=tuple(map(with_literals, holder.parts, given.parts)))
    return holder if literals_in(given) == (None,) else given


def _has_fixed_parts(value: Value) -> bool:
    """Whether it is a tuple, or the keywords that a function passes on."""
    kind = value.type
    return isinstance(kind, TupleType) or isinstance(kind, types.FunctionType) and kind.name == "**"


def _takes_no_room(kind: Type) -> bool:
    return kind is types.NONE or isinstance(kind, types.FunctionType)


def _mark(var: ir.Var, kind: Type) -> ir.Var:
    """Tell the passes which sort of number the variable, or each item of it, holds."""
    content = kind.item if isinstance(kind, ListType) else kind
    if isinstance(kind, types.ObjectType):
        content = types.NUMBER
    var.integer = var.kind != "text" and not types.has_fractions(content)
    var.is_float = content in (types.FLOAT, types.INFINITY)
    return var


def variable(kind: Type, name: str = "", module_level: bool = False) -> Value:
    """Return new variables that can hold a value of this type."""
    if isinstance(kind, TupleType):
        names = [name and f"{name}[{index}]" for index in range(len(kind.items))]
        pairs = zip(kind.items, names, strict=True)
        return Value(kind, parts=tuple(variable(item, part, module_level) for item, part in pairs))
    if isinstance(kind, MixedType):
        parts = (variable(part, name, module_level) for part in types.layout(kind))
        return Value(kind, parts=tuple(parts))
    if isinstance(kind, types.FunctionType):
        return Value(kind, parts=variable(TupleType(kind.items), name, module_level).parts)
    if isinstance(kind, CollectionType):
        return Value(kind, parts=tuple(variable(each, name, module_level) for each in kind.lists))
    if _takes_no_room(kind):
        return Value(kind)
    storage: ir.Kind = "text" if types.is_held_as_text(kind) else "number"
    if isinstance(kind, ListType | types.ObjectType):
        storage = "list"
    return Value(kind, _mark(ir.Var(storage, name, module_level=module_level), kind))


@dataclass(eq=False)
class Slot:
    """A Python variable. It outlives the passes, and its type only ever widens."""

    name: str
    shown_as: str
    module_level: bool = False
    type: Type | None = None
    takes_imports: bool = False  # an import of its name assigns it, as in `from math import e`
    _storage: Value | None = field(default=None, repr=False)

    def value(self) -> Value:
        """The slot's variables, with its present type."""
        assert self.type is not None
        if self._storage is None or (
            types.has_tags(self.type) and types.shape(self.type) != types.shape(self._storage.type)
        ):
            self._storage = variable(self.type, self.shown_as, self.module_level)
        return _retyped(self._storage, self.type)


def _retyped(storage: Value, kind: Type) -> Value:
    if isinstance(kind, TupleType | types.FunctionType):
        return Value(kind, parts=tuple(map(_retyped, storage.parts, kind.items)))
    if isinstance(kind, MixedType):
        return Value(kind, parts=tuple(map(_retyped, storage.parts, types.layout(kind))))
    if isinstance(kind, CollectionType):
        return Value(kind, parts=tuple(map(_retyped, storage.parts, kind.lists)))
    if isinstance(storage.expr, ir.Var):
        _mark(storage.expr, kind)
    return Value(kind, storage.expr)


class Ready(ast.expr):
    """A syntax node for a value that is already translated."""

    def __init__(self, value: Value, where: ast.AST) -> None:
        super().__init__()
        self.value = value
        ast.copy_location(self, where)
