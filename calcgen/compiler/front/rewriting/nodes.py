"""The syntax nodes that rewriting adds to Python's own, and tools for building and moving nodes.

A name that rewriting makes up holds a space or a dot, so that no program can spell it.
"""

import ast
import itertools
from collections.abc import Mapping, Sequence
from typing import TypeVar

BUILT_IN = "built-in "  # before a name, it means the built-in even if the program has its own
LOCALS = ".<locals>."  # in the name of a function that may be made many times
WRAPPED = "the wrapped function"  # what `functools.wraps` has a closure carry
GENERATOR = "<generator>"  # ends the name of the closure that a generator is

_Node = TypeVar("_Node", bound=ast.AST)
_ends = itertools.count(1_000_000)


class _Added(ast.expr):
    def __reduce__(self) -> tuple[object, ...]:
        """Let `copy` do without the constructor."""
        return ast.expr.__new__, (type(self),), vars(self)


class Closure(_Added):
    """A top-level function, with values already given for the parameters called `names`."""

    _fields = ("function", "values")

    def __init__(self, function: ast.expr, given: dict[str, ast.expr]) -> None:
        super().__init__()
        self.function, self.names, self.values = function, tuple(given), list(given.values())


class LateCell(ast.Subscript):
    """`cell[0]`, where the list is empty until the variable that it stands for is assigned."""


class Nth(ast.Subscript):
    """The item that a loop would meet at this place. That of a dict is a key."""


class Held(_Added):
    """A variable's value as it is now, since a `:=` further on may assign it."""

    _fields = ("value",)

    def __init__(self, value: ast.expr) -> None:
        super().__init__()
        self.value = value


class Then(_Added):
    """Evaluates `first`, and gives `value`."""

    _fields = ("first", "value")

    def __init__(self, first: ast.expr, value: ast.expr) -> None:
        super().__init__()
        self.first, self.value = first, value


class Defining(_Added):
    """Gives `value`, which may call a function defined here, in the midst of a statement."""

    _fields = ("body", "value")

    def __init__(self, definition: ast.FunctionDef, value: ast.expr) -> None:
        super().__init__()
        self.body, self.value = [definition], value


class Equal(_Added):
    """`left == right`, where it is no slip that their types differ."""

    _fields = ("left", "right")

    def __init__(self, left: ast.expr, right: ast.expr) -> None:
        super().__init__()
        self.left, self.right = left, right


class Advance(_Added):
    """Whether a generator, or a sequence at `place`, has another item. That goes in `target`."""

    _fields = ("source", "place", "target")

    def __init__(self, source: ast.expr, place: ast.expr, target: ast.expr) -> None:
        super().__init__()
        self.source, self.place, self.target = source, place, target


def placed(node: _Node, where: ast.AST) -> _Node:
    """Let a new node, and the new nodes in it, start where another does.

    Each gets an end of its own, because a list's type is looked up by its position.
    """
    for each in ast.walk(node):
        if "lineno" in each._attributes and not hasattr(each, "lineno"):
            ast.copy_location(each, where)
            vars(each)["end_col_offset"] = next(_ends)
    return node


def located(node: _Node, where: ast.AST) -> _Node:
    """`placed` for a node that each pass makes again, and that must keep its position."""
    return ast.fix_missing_locations(ast.copy_location(node, where))


def number(value: int) -> ast.expr:
    """A literal as Python parses it, with its sign apart."""
    return ast.UnaryOp(ast.USub(), ast.Constant(-value)) if value < 0 else ast.Constant(value)


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def store(name: str) -> ast.Name:
    return ast.Name(name, ast.Store())


def assign(name: str, value: ast.expr, where: ast.AST) -> ast.stmt:
    return placed(ast.Assign([store(name)], value), where)


def built_in(name: str, *args: ast.expr) -> ast.expr:
    """A call of a built-in function."""
    return ast.Call(load(BUILT_IN + name), list(args), [])


def take_defaults(args: ast.arguments) -> dict[str, ast.expr]:
    """Remove a signature's defaults, and return them by their parameters."""
    positional = args.posonlyargs + args.args
    optional = positional[len(positional) - len(args.defaults) :] + args.kwonlyargs
    pairs = zip(optional, [*args.defaults, *args.kw_defaults], strict=True)
    args.defaults, args.kw_defaults = [], [None] * len(args.kwonlyargs)
    return {arg.arg: default for arg, default in pairs if default}


def substitute(root: ast.AST, changes: Mapping[ast.AST, ast.AST | Sequence[ast.stmt]]) -> None:
    """Put each node's replacement in its place. A replacement may hold the node itself."""
    waiting, left = [root], dict(changes)
    while waiting:
        node = waiting.pop()
        for field, old in ast.iter_fields(node):
            if isinstance(old, ast.AST):
                setattr(node, field, left.pop(old, old))
            elif isinstance(old, list):
                found = [left.pop(each, each) for each in old]
                old[:] = [n for each in found for n in (each if isinstance(each, list) else [each])]
        waiting += ast.iter_child_nodes(node)
