"""The changes of syntax that flattening a class needs."""

import ast
import cmath
import math
from collections.abc import Container, Iterable, Iterator, Mapping

from calcgen.compiler.errors import Problem, Refused
from calcgen.compiler.front import bindings
from calcgen.compiler.front.objects.declarations import name_after
from calcgen.compiler.front.rewriting.nodes import BUILT_IN, load, placed

_STARRED = {
    **{each.__name__: tuple(n for n in dir(each) if n[0] != "_") for each in (math, cmath)},
    "abc": ("ABC", "ABCMeta", "abstractmethod"),
    "collections": ("deque", "namedtuple"),
    "dataclasses": ("dataclass", "field", "replace"),
    "enum": ("Enum", "auto"),
    "fractions": ("Fraction",),
    "functools": ("total_ordering",),
    "typing": ("NamedTuple",),
}


class Imports:
    """What the names in a class's header and decorators stand for."""

    def __init__(self, body: Iterable[ast.stmt]) -> None:
        self._dotted: dict[str, str] = {}
        self._changed_by: dict[str, ast.stmt] = {}  # the import that gives a name a second meaning
        for stmt in (inner for each in body for inner in ast.walk(each)):
            if isinstance(stmt, ast.Import | ast.ImportFrom):
                found = bindings.imported(stmt, lambda module: _STARRED.get(module, ()))
                changed = (
                    k for k, dotted in found.items() if self._dotted.get(k, dotted) != dotted
                )
                self._changed_by |= dict.fromkeys(changed, stmt)
                self._dotted |= found

    def binds(self, name: str) -> bool:
        return name in self._dotted

    def doubts(self, use: ast.AST) -> Iterator[Problem]:
        """The refusal of a name to which another import may still give its meaning here."""
        name = first_name(use)
        stmt = name and self._changed_by.get(name.id)
        if name and stmt and (stmt.col_offset or stmt.lineno > name.lineno):
            advice = f"Import the module, and write {self.meaning(use)}."
            yield Refused(use, f"{name.id} is imported from two modules", advice).problem

    def has_any(self, *modules: str) -> bool:
        return any(dotted.partition(".")[0] in modules for dotted in self._dotted.values())

    def meaning(self, node: ast.AST) -> str:
        """Such as "abc.ABC"; empty for anything but a name, dotted or plain."""
        if isinstance(node, ast.Attribute):
            return f"{self.meaning(node.value)}.{node.attr}"
        name = node.id if isinstance(node, ast.Name) else ""
        return self._dotted.get(name, name).removeprefix(BUILT_IN)


def first_name(node: ast.AST) -> ast.Name | None:
    """The `a` of `a.b.c`, or a plain name itself."""
    while isinstance(node, ast.Attribute):
        node = node.value
    return node if isinstance(node, ast.Name) else None


def name_bound(node: ast.AST) -> str | None:
    """The name that a node assigns or defines, imports aside."""
    match node:
        case (
            ast.Name(name, ast.Store()) | ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name)
        ):
            return name
        case ast.ExceptHandler():
            return node.name
    return None


def mangle_private_names(node: ast.ClassDef) -> None:
    """Inside `Dog`, Python spells `__age` as `_Dog__age`."""
    prefix = node.name.rpartition(".")[2].lstrip("_")

    def mangled(name: str) -> str:
        is_private = prefix and name.startswith("__") and not name.endswith("__")
        return f"_{prefix}{name}" if is_private else name

    own = (stmt for stmt in node.body if not isinstance(stmt, ast.ClassDef))
    for part in (inner for stmt in own for inner in ast.walk(stmt)):
        match part:
            case ast.Attribute():
                part.attr = mangled(part.attr)
            case ast.Name():
                part.id = mangled(part.id)
            case ast.arg():
                part.arg = mangled(part.arg)
            case ast.FunctionDef():
                part.name = mangled(part.name)
            case ast.Global() | ast.Nonlocal():
                part.names = list(map(mangled, part.names))


def docstring(node: ast.ClassDef) -> str | None:
    """As `__doc__` gives it. From Python 3.13 on, compiling takes its indentation away."""
    if ast.get_docstring(node) is None:
        return None
    return str(compile(ast.Module(node.body[:1], []), "", "exec", optimize=0).co_consts[0])


def rename(node: ast.AST, names: Mapping[str, str]) -> None:
    """Rename what code in a class's body sees of it. Inner scopes see nothing."""
    match node:
        case ast.Name():
            node.id = names.get(node.id, node.id)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            rename(node.generators[0].iter, names)
        case ast.Lambda():
            rename(node.args, names)
        case _:
            for child in ast.iter_child_nodes(node):
                rename(child, names)


def passing_on(function: str, arguments: ast.arguments) -> ast.Call:
    """A call that hands each of these parameters on."""

    def name(parameter: ast.arg) -> ast.Name:
        return ast.Name(parameter.arg, ast.Load())

    positional: list[ast.expr] = [*map(name, arguments.posonlyargs + arguments.args)]
    if arguments.vararg:
        positional.append(ast.Starred(name(arguments.vararg), ast.Load()))
    keywords = [ast.keyword(each.arg, name(each)) for each in arguments.kwonlyargs]
    if arguments.kwarg:
        keywords.append(ast.keyword(None, name(arguments.kwarg)))
    return ast.Call(ast.Name(function, ast.Load()), positional, keywords)


def resolve_super(method: ast.FunctionDef, owner: str, classes: Container[str]) -> None:
    """`super().f` becomes an attribute of `self`, since the object's class decides what it is."""
    me = [each.arg for each in (*method.args.posonlyargs, *method.args.args)][:1]
    for node in ast.walk(method):
        match node:
            case ast.Attribute(ast.Call(ast.Name("super"), given, []) as call):
                if not isinstance(node.ctx, ast.Load):
                    advice = f"For an attribute, write self.{node.attr}."
                    raise Refused(node, "super() cannot be assigned to", advice)
                match list(map(ast.unparse, given)) or [owner, *me]:
                    case [passed, name] if [name] == me and (passed == owner or passed in classes):
                        node.value = placed(load(name), call)
                        node.attr = name_after(passed, node.attr)


def list_the_items(method: ast.FunctionDef) -> None:
    """Have `__iter__` return what its iterator would go over: `items` for `iter(items)`."""
    for part in bindings.in_scope(method.body):
        match part:
            case ast.Return(ast.Call(ast.Name(name), [source], [])) if (
                name.removeprefix(BUILT_IN) == "iter"
            ):
                part.value = source
