"""`os.name`, where it only chooses the command that clears the screen. Elsewhere it is refused."""

import ast

from calcgen.compiler.front.rewriting import nodes
from calcgen.compiler.front.rewriting.namespaces import Namespaces

COMMANDS = ("cls", "clear")
_NAME = "posix"  # as in verify's stand-in


def may_apply(node: ast.AST) -> bool:
    """Whether it is an import of `os`."""
    return "os" in (getattr(node, "module", None), getattr(node, "name", None))


def expand(tree: ast.Module) -> None:
    """Give it a value in each test whose outcomes all clear the screen."""
    spaces = Namespaces(tree)
    choices = (n for n in spaces.scope_of if isinstance(n, ast.If | ast.IfExp) and n.orelse)
    tests = (test for choice in choices if _clears(spaces, choice) for test in _tests(choice))
    uses = (n for test in tests for n in ast.walk(test) if spaces.library_name(n) == "os.name")
    nodes.substitute(tree, {use: nodes.placed(ast.Constant(_NAME), use) for use in uses})


def _tests(choice: ast.If | ast.IfExp) -> list[ast.expr]:
    """Its own test, and that of each `elif`."""
    match choice.orelse:
        case [ast.If() as later]:
            return [choice.test, *_tests(later)]
    return [choice.test]


def _clears(spaces: Namespaces, node: ast.AST) -> bool:
    """Whether it is one of the commands, a call that runs one, or a choice among such."""
    match node:
        case ast.Constant(text):
            return text in COMMANDS
        case ast.Call(function):
            return spaces.library_name(function) == "os.system"
        case ast.Expr(value) | ast.Assign(value=value) | ast.Return(ast.expr() as value):
            return isinstance(value, ast.Call) and _clears(spaces, value)
        case ast.If(body=body, orelse=orelse):
            return all(_clears(spaces, each) for each in body + orelse)
        case ast.IfExp(body=ast.Constant() as first, orelse=second):
            user = spaces.parent[node]
            parts = (user, first, second)
            return isinstance(user, ast.Call) and all(_clears(spaces, each) for each in parts)
        case ast.IfExp(body=first, orelse=second):
            return _clears(spaces, first) and _clears(spaces, second)
    return False
