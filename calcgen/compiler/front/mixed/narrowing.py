"""Rules out the types that a mixed variable cannot have where it is read."""

import ast
from collections.abc import Hashable

from calcgen.compiler.front import names, types
from calcgen.compiler.front.context import Context, position
from calcgen.compiler.front.mixed import classes, tags
from calcgen.compiler.front.scopes import is_none
from calcgen.compiler.front.types import NONE, MixedType, Type
from calcgen.compiler.front.values import Slot, Value

_OPPOSITES = {ast.IsNot: ast.Is(), ast.NotEq: ast.Eq(), ast.NotIn: ast.In()}


def _key(target: ast.Name) -> Hashable:
    """Some targets are made anew in each pass, as for `box.size += 1`."""
    return target.id, position(target)


def note(ctx: Context, target: ast.Name, slot: Slot, kind: Type) -> None:
    """Record what one assignment gives its variable."""
    merger = ctx.session.merger
    known = ctx.instance.assigned_tags.setdefault(_key(target), set())
    given = set(map(merger.tag, types.options(kind))) if ctx.session.sources else set()
    merger.changed |= isinstance(slot.type, MixedType) and not given <= known
    known |= given


def narrowed(ctx: Context, read: ast.Name, value: Value) -> Value:
    """A variable's value, with only the types that can get to this reading."""
    sources = (ctx.session.sources or {}).get(read)
    if not sources or not isinstance(value.type, MixedType):
        return value

    def arrives(option: Type) -> bool:
        tag = ctx.session.merger.tag(option)
        return any(
            (origin is None or tag in ctx.instance.assigned_tags.get(_key(origin), ()))
            and all(_outcome(ctx, test, read.id, option) in (None, held) for test, held in guards)
            for origin, guards in sources.items()
        )

    chosen = list(filter(arrives, value.type.options))
    if len(chosen) in (0, len(value.type.options)):
        return value
    if None in sources and chosen == [NONE]:
        ctx.look_up(value.parts[0])  # it may be unassigned
    return tags.narrowed(ctx, value, chosen)


def _outcome(ctx: Context, test: ast.expr, name: str, kind: Type) -> bool | None:
    """How a test comes out if the variable has this type, where that is enough to tell."""

    def is_it(node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and node.id == name

    match test:
        case ast.Name() if is_it(test) and kind is NONE:
            return False
        case ast.UnaryOp(ast.Not(), operand):
            found = _outcome(ctx, operand, name, kind)
            return None if found is None else not found
        case ast.BoolOp(op, operands):
            outcomes = {_outcome(ctx, each, name, kind) for each in operands}
            decisive = isinstance(op, ast.Or)
            return decisive if decisive in outcomes else None if None in outcomes else not decisive
        case ast.Call(function, [subject, wanted]) if is_it(subject):
            if names.library_name(ctx, function) == "isinstance":
                return classes.verdict(ctx, kind, classes.written(ctx, wanted))
        case ast.Compare(left, [ast.Is() | ast.Eq() as op], [right]) if is_it(left):
            may_pretend = isinstance(op, ast.Eq) and types.is_reference(kind)  # by its own __eq__
            return kind is NONE if is_none(right) and not may_pretend else None
        case ast.Compare(ast.Call(function, [subject]), [ast.Is() | ast.Eq() | ast.In()], [wanted]):
            if is_it(subject) and names.library_name(ctx, function) == "type":
                return classes.verdict(ctx, kind, classes.written(ctx, wanted), exactly=True)
        case ast.Compare(left, [op], right) if type(op) in _OPPOSITES:
            found = _outcome(ctx, ast.Compare(left, [_OPPOSITES[type(op)]], right), name, kind)
            return None if found is None else not found
    return None
