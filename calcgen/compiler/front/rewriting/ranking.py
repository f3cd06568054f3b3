"""`heapq.nlargest(3, table, key=table.get)`, since a dict's method cannot be passed on."""

import ast

from calcgen.compiler.front.rewriting.layers import PREFIX
from calcgen.compiler.front.rewriting.nodes import load, placed

_FUNCTIONS = (f"{PREFIX}heapq.nlargest", f"{PREFIX}heapq.nsmallest")
_KEY = "the key"


def may_apply(node: ast.AST) -> bool:
    """Whether it names one of the two functions."""
    return getattr(node, "id", None) in _FUNCTIONS


def expand(tree: ast.Module) -> None:
    """Wrap the method in a lambda."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(function, _, [*_, ast.keyword("key", ast.Attribute(ast.Name(), "get"))]):
                if may_apply(function):
                    option = node.keywords[-1]
                    parameters = ast.arguments([], [ast.arg(_KEY)], None, [], [], None, [])
                    lookup = ast.Call(option.value, [load(_KEY)], [])
                    option.value = placed(ast.Lambda(parameters, lookup), option.value)
