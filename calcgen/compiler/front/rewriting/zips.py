"""`zip(*rows)`, written as a generator expression."""

import ast

from calcgen.compiler.front.rewriting import nodes
from calcgen.compiler.front.rewriting.namespaces import Namespaces
from calcgen.compiler.front.rewriting.nodes import built_in, load, placed, store


def may_apply(node: ast.AST) -> bool:
    """Whether it looks like one."""
    match node:
        case ast.Call(ast.Name(name), [ast.Starred()], []):
            return name.endswith("zip")
    return False


def expand(tree: ast.Module) -> None:
    """Rewrite those that `kept` has left, which are looped over on the spot."""
    spaces = Namespaces(tree)
    changes: dict[ast.AST, ast.AST] = {}
    for node in filter(may_apply, spaces.scope_of):
        assert isinstance(node, ast.Call)
        (star,) = node.args
        assert isinstance(star, ast.Starred)
        if spaces.library_name(node.func) == "zip":
            rows = f"the rows at {node.lineno}:{node.col_offset}"
            holding = ast.NamedExpr(store(rows), built_in("list", star.value))
            changes[node] = placed(_columns(rows, nodes.Then(holding, _shortest(rows))), node)
    nodes.substitute(tree, changes)


def _over(name: str, source: ast.expr) -> list[ast.comprehension]:
    return [ast.comprehension(store(name), source, [], 0)]


def _shortest(rows: str) -> ast.expr:
    lengths = ast.GeneratorExp(built_in("len", load("a row")), _over("a row", load(rows)))
    return ast.IfExp(load(rows), built_in("min", lengths), ast.Constant(0))


def _columns(rows: str, count: ast.expr) -> ast.expr:
    item = nodes.Nth(load("a row"), load("a column"), ast.Load())
    column = built_in("tuple", ast.ListComp(item, _over("a row", load(rows))))
    return ast.GeneratorExp(column, _over("a column", built_in("range", count)))
