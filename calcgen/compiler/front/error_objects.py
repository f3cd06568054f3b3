"""Error classes with methods or attributes.

Each class of such a family is split in two: an ordinary class of the same name, and a bare error
class that is what is raised and caught. The object waits for its handler in a variable.
"""

import ast
from collections.abc import Iterator
from typing import TypeVar

from calcgen.compiler.errors import Problem, Refused
from calcgen.compiler.front.error_classes import WITH_OBJECT, ErrorClasses, is_bare, library_class

_Node = TypeVar("_Node", bound=ast.AST)
_TEXT, _GIVEN, _ALL = "_error_text_", "_arguments_given_", "_all_arguments_"
_NOT_TOLD = 999  # the count of arguments in a call through super()
_USUAL_METHODS = {
    "__init__": "def __init__(self, *given): super().__init__(*given)",
    "__str__": f"def __str__(self): return self.{_TEXT}",
}


def split(tree: ast.Module) -> list[Problem]:
    """Rewrite the tree, and return what is refused."""
    classes = ErrorClasses(tree)
    definitions = classes.definitions
    roots = {classes.root_of(name) for name, node in definitions.items() if not is_bare(node)}
    chosen = {name: node for name, node in definitions.items() if classes.root_of(name) in roots}
    problems = [problem for node in definitions.values() for problem in _later_bases(node, chosen)]
    counting: set[str] = set()  # the classes whose __init__ is told how many arguments it got
    for name, node in chosen.items():
        if node not in tree.body:
            continue
        written = [ast.unparse(base) for base in node.bases]
        bases: list[ast.expr] = [
            ast.Name(WITH_OBJECT * (each in chosen) + each, ast.Load()) for each in written
        ]
        marker = ast.ClassDef(WITH_OBJECT + name, bases, [], [ast.Pass()], [])
        tree.body.insert(tree.body.index(node), _placed(marker, node))
        node.bases = [base for base in node.bases if ast.unparse(base) in chosen]
        ancestors = [chosen[each] for each in _ancestors(node, chosen)]
        is_key = classes.is_kind_of(classes.own(name) or name, "KeyError")
        if _give_text(node, ancestors, counting, "repr" if is_key else "str"):
            counting.add(name)
    for call in ast.walk(tree) if counting else ():
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in counting:
            call.keywords.append(_placed(ast.keyword(_GIVEN, ast.Constant(len(call.args))), call))
    return problems


def _later_bases(node: ast.ClassDef, family: dict[str, ast.ClassDef]) -> Iterator[Problem]:
    """An error's object and its text follow only the first base of each class."""
    for base in node.bases[1:]:
        if (name := ast.unparse(base)) in family:
            message = f"{name} must be the first base, as its family has methods or attributes"
            yield Refused(base, message, "Put it first, and keep only one such base.").problem


def _ancestors(node: ast.ClassDef, family: dict[str, ast.ClassDef]) -> list[str]:
    names = [ast.unparse(base) for base in node.bases]
    return names + [each for name in names for each in _ancestors(family[name], family)]


def _method(node: ast.ClassDef, name: str) -> ast.FunctionDef | None:
    methods = (stmt for stmt in node.body if isinstance(stmt, ast.FunctionDef))
    return next((method for method in methods if method.name == name), None)


def _give_text(
    node: ast.ClassDef, ancestors: list[ast.ClassDef], counting: set[str], show: str
) -> bool:
    """Do the work of Python's base class. True if the constructor must count its arguments.

    The text is that of the constructor's arguments, until the base's `__init__` gets others.
    `show` names the function that makes text of a lone argument.
    """
    start = _method(node, "__init__")
    inherited = {name for name in _USUAL_METHODS for each in ancestors if _method(each, name)}
    if not ancestors:
        missing = [text for name, text in _USUAL_METHODS.items() if not _method(node, name)]
        node.body += (_placed(ast.parse(text).body[0], node) for text in missing)
    for method in [stmt for stmt in node.body if isinstance(stmt, ast.FunctionDef)]:
        if method.args.args:
            _BaseCalls(method.args.args[0].arg, inherited, show).generic_visit(method)
    if start is None or not start.args.args:
        return not counting.isdisjoint(map(ast.unparse, node.bases))
    me, *given = (arg.arg for arg in start.args.args)
    if any(ast.unparse(stmt).startswith(f"{me}.{_TEXT} = ") for stmt in start.body):
        return False
    texts = [f"{show}(({', '.join(given[:count])}))" for count in range(1, len(given) + 1)]
    tests = [f"if {_GIVEN} == {n}: {me}.{_TEXT} = {text}" for n, text in enumerate(["''", *texts])]
    if rest := start.args.vararg:
        everything = _text_of(f"({''.join(f'{name}, ' for name in given)}*{rest.arg},)", show)
        tests.append(f"if {rest.arg}: {me}.{_TEXT} = {everything}")
    start.body[:0] = (_placed(ast.parse(test).body[0], start) for test in tests)
    start.args.kwonlyargs.append(_placed(ast.arg(_GIVEN), start))
    start.args.kw_defaults.append(_placed(ast.Constant(_NOT_TOLD), start))
    return True


def _text_of(arguments: str, show: str) -> str:
    """The expression for an error's text, given one for a tuple of any number of arguments."""
    several = f"(str({_ALL}) if {_ALL} else '')"
    return f"{show}({_ALL}[0]) if len({_ALL} := {arguments}) == 1 else {several}"


class _BaseCalls(ast.NodeTransformer):
    """Replaces a method's calls of `__init__` and `__str__` that reach Python's own class."""

    def __init__(self, me: str, inherited: set[str], show: str) -> None:
        self.me, self.inherited, self.show = me, inherited, show

    def _arguments(self, node: ast.AST, method: str) -> list[ast.expr] | None:
        match node:
            case ast.Call(ast.Attribute(ast.Call(ast.Name("super")), name), given, []):
                return given if name == method and name not in self.inherited else None
            case ast.Call(ast.Attribute(ast.Name(owner), name), [_, *given], []):
                return given if name == method and library_class(owner) else None
        return None

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        given = self._arguments(self.generic_visit(node.value), "__init__")
        if given is None:
            return self.generic_visit(node)
        shown: list[ast.expr] = given if len(given) < 2 else [ast.Tuple(given, ast.Load())]
        text: ast.expr = ast.Call(ast.Name(self.show if given else "str", ast.Load()), shown, [])
        if any(isinstance(each, ast.Starred) for each in given):
            written = _text_of(ast.unparse(ast.Tuple(given, ast.Load())), self.show)
            text = _placed(ast.parse(written, mode="eval").body, node)
        target = ast.Attribute(ast.Name(self.me, ast.Load()), _TEXT, ast.Store())
        return ast.fix_missing_locations(ast.copy_location(ast.Assign([target], text), node))

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if self._arguments(node, "__str__") is None:
            return self.generic_visit(node)
        return _placed(ast.Attribute(ast.Name(self.me, ast.Load()), _TEXT, ast.Load()), node)


def _placed(new: _Node, where: ast.AST) -> _Node:
    for each in ast.walk(new):
        ast.copy_location(each, where)
    return new
