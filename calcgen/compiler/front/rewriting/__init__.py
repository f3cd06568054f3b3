"""Rewrites a program's syntax tree into the smaller language that is translated.

`imports` and `patterns` come first, since they need the classes as they are written.
"""

import ast
from collections.abc import Callable

from calcgen.compiler.front.rewriting import (
    assignments,
    clearing,
    command_line,
    decorators,
    formula_x,
    generators,
    hoisting,
    kept,
    keywords,
    partials,
    plotted,
    ranking,
    zips,
)

# Each step in its turn, with a quick test for a node that may call for it.
_STEPS: list[tuple[Callable[[ast.Module], None], Callable[[ast.AST], object]]] = [
    (assignments.drop_deletions, lambda node: isinstance(node, ast.Delete)),
    (decorators.expand_caches, lambda node: getattr(node, "decorator_list", ())),
    (formula_x.expand, formula_x.may_apply),
    (command_line.expand, command_line.may_apply),
    (clearing.expand, clearing.may_apply),
    (keywords.expand, keywords.may_apply),
    (partials.expand, partials.may_apply),
    (plotted.expand, plotted.may_apply),
    (ranking.expand, ranking.may_apply),
    (kept.expand, kept.may_apply),
    (zips.expand, zips.may_apply),
    (generators.expand, lambda node: isinstance(node, ast.Yield | ast.YieldFrom)),
    (hoisting.hoist, lambda node: isinstance(node, ast.FunctionDef | ast.Lambda)),
    (assignments.hold_operands, lambda node: isinstance(node, ast.NamedExpr)),
]


def simplify(tree: ast.Module) -> None:
    """Leave only plain functions, all at the top level. It may be refused."""
    nodes = list(ast.walk(tree))
    for step, applies in _STEPS:
        if any(map(applies, nodes)):
            step(tree)
            nodes = list(ast.walk(tree))
