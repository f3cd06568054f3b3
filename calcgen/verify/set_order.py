"""Sets that give their members in the calculator's order, so that a run is the same every time.

Python promises no order. CPython's follows the hashes, which for strings change with each run.
"""

import ast
from collections.abc import Callable, Iterable, Iterator, KeysView
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, ClassVar

_DISPLAY, _OPERAND = "__calcgen_set__", "__calcgen_set_operand__"
_OPERATORS = ast.BitOr | ast.BitAnd | ast.Sub | ast.BitXor


@dataclass
class SetOrder:
    """How a run orders its sets, and what it has seen. A set is known by the line that made it."""

    is_reversed: bool = False  # for the sets that CPython shuffles
    own_but_for: frozenset[int] | None = None  # the sets of all other lines are CPython's own
    shuffled: set[int] = field(default_factory=set)  # the sets of that kind that it has walked
    has_walked_numbers: bool = False

    def names(self, locate: Callable[[], int]) -> dict[str, Any]:
        """The built-ins for a run of a program that has been through `rewritten`."""
        shared = {"__module__": "builtins", "run": self, "locate": staticmethod(locate)}
        ordered = type("set", (_Set,), shared)

        def display(items: list[Any], own: set[Any] | None = None) -> Any:
            made = ordered(items)
            return own if own and not isinstance(made, ordered) else made

        return {
            "set": ordered,
            "frozenset": type("frozenset", (_FrozenSet,), shared),
            _DISPLAY: display,
            _OPERAND: lambda value: ordered(value) if isinstance(value, KeysView) else value,
        }


def _has_steady_hash(member: Any) -> bool:
    if isinstance(member, tuple | frozenset):
        return all(map(_has_steady_hash, getattr(member, "order", member)))
    return isinstance(member, int | float)


def _combining(name: str) -> Callable[..., Any]:
    """A method whose result has the order of its operands, from the left."""

    def method(self: Any, *given: Any) -> Any:
        if type(self) is set:  # one of CPython's own, in `set.union(first, second)`
            return getattr(self, name)(*given)
        if name.startswith("__") and not isinstance(given[0], set | frozenset):
            return NotImplemented
        others = [each if isinstance(each, set | frozenset) else list(each) for each in given]
        result = getattr(self.plain, name)(self, *others)
        members = self if result is None else result
        sources = chain(self.order, *(getattr(each, "order", each) for each in others))
        order = [each for each in sources if each in members]
        if members is not self:
            return self.made(order, self.line)
        self.order = dict.fromkeys(order)
        return result

    return method


class _Ordered:
    run: ClassVar[SetOrder]
    locate: ClassVar[Callable[[], int]]
    plain: ClassVar[Any]
    order: dict[Any, None]
    line: int

    def __new__(cls, items: Iterable[Any] = ()) -> Any:
        line, kept = cls.locate(), cls.run.own_but_for
        if kept is not None and line not in kept:
            return cls.plain(items)
        return cls.made(list(getattr(items, "order", items)), line)

    def __init__(self, items: Iterable[Any] = ()) -> None:
        """`__new__` has used the items."""

    @classmethod
    def made(cls, items: list[Any], line: int) -> Any:
        new = cls.plain.__new__(cls, items)
        cls.plain.__init__(new, *[items] * (cls.plain is set))
        new.order, new.line = dict.fromkeys(items), line
        return new

    def _members(self) -> list[Any]:
        members, run = list(self.order), self.run
        if len(members) < 2:
            return members
        if all(map(_has_steady_hash, members)):
            run.has_walked_numbers = True
            return sorted(members) if all(isinstance(m, int | float) for m in members) else members
        run.shuffled.add(self.line)
        return members[::-1] if run.is_reversed else members

    def __iter__(self) -> Iterator[Any]:
        members = self._members()
        for member in members:
            yield member
            if len(self.order) != len(members):
                raise RuntimeError("Set changed size during iteration")

    def __repr__(self) -> str:
        inside = f"{{{', '.join(map(repr, self._members()))}}}" if self.order else ""
        return inside if inside and self.plain is set else f"{self.plain.__name__}({inside})"

    def __copy__(self) -> Any:
        return self.made(list(self.order), self.line) if self.plain is set else self

    def __deepcopy__(self, memo: dict[int, Any]) -> Any:
        return self.made([deepcopy(each, memo) for each in self.order], self.line)

    copy, union = _combining("copy"), _combining("union")
    intersection, difference = _combining("intersection"), _combining("difference")
    symmetric_difference = _combining("symmetric_difference")
    __or__, __and__ = _combining("__or__"), _combining("__and__")
    __sub__, __xor__ = _combining("__sub__"), _combining("__xor__")


class _FrozenSet(_Ordered, frozenset[Any]):
    plain = frozenset


class _Set(_Ordered, set[Any]):
    plain = set

    def add(self, member: Any) -> None:
        set.add(self, member)
        self.order[member] = None

    def discard(self, member: Any) -> None:
        set.discard(self, member)
        self.order.pop(member, None)

    def remove(self, member: Any) -> None:
        set.remove(self, member)
        del self.order[member]

    def pop(self) -> Any:
        if not self:
            raise KeyError("pop from an empty set")
        first = self._members()[0]
        self.remove(first)
        return first

    clear, update = _combining("clear"), _combining("update")
    intersection_update = _combining("intersection_update")
    difference_update = _combining("difference_update")
    symmetric_difference_update = _combining("symmetric_difference_update")
    __ior__, __iand__ = _combining("__ior__"), _combining("__iand__")
    __isub__, __ixor__ = _combining("__isub__"), _combining("__ixor__")


def rewritten(tree: ast.Module) -> ast.Module:
    """Have every set that the program makes come from `SetOrder.names`."""
    has_views = any(isinstance(n, ast.Attribute) and n.attr == "keys" for n in ast.walk(tree))
    changed: ast.Module = _Rewriter(has_views).visit(tree)
    return changed


def _call(name: str, where: ast.AST, *args: ast.expr) -> ast.expr:
    function = ast.copy_location(ast.Name(name, ast.Load()), where)
    return ast.copy_location(ast.Call(function, list(args), []), where)


class _Rewriter(ast.NodeTransformer):
    def __init__(self, has_views: bool) -> None:
        self._has_views = has_views

    def visit_Set(self, node: ast.Set) -> ast.AST:
        self.generic_visit(node)
        items = ast.copy_location(ast.List(node.elts, ast.Load()), node)
        try:  # CPython builds a set of constants in a way of its own, which affects the order
            own = ast.parse(ast.unparse(node), mode="eval").body
            ast.literal_eval(own)
        except (ValueError, TypeError):
            return _call(_DISPLAY, node, items)
        for part in ast.walk(own):
            ast.copy_location(part, node)
        return _call(_DISPLAY, node, items, own)

    def visit_SetComp(self, node: ast.SetComp) -> ast.AST:
        self.generic_visit(node)
        items = ast.copy_location(ast.ListComp(node.elt, node.generators), node)
        return _call(_DISPLAY, node, items)

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if self._has_views and isinstance(node.op, _OPERATORS):
            node.left, node.right = (_call(_OPERAND, e, e) for e in (node.left, node.right))
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if self._has_views and isinstance(node.op, _OPERATORS):
            node.value = _call(_OPERAND, node, node.value)
        return node
