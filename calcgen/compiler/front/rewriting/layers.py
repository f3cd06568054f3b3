"""Finds the modules that are written in the subset, such as turtle, and cuts them to what is used.

They are joined to a program as its own files are. Their nodes have no line, so a refusal or a stop
names the line of the program's call. `runtime/drawing/__init__.py` says how one is written.
"""

import ast
import difflib
from collections.abc import Iterable
from importlib import resources
from importlib.resources.abc import Traversable

from calcgen.compiler.errors import Refused
from calcgen.compiler.front.advice import STANDARD_LAYERS
from calcgen.compiler.front.bindings import assigned_names
from calcgen.compiler.front.rewriting import idle_flags, turtle_cutting, turtle_imports
from calcgen.compiler.front.rewriting.nodes import load, placed, substitute

PREFIX = "module "  # begins a layer's name, so that no file of the user's can have it
_PACKAGE = "calcgen.compiler.runtime.drawing"
_NOWHERE = ast.Pass(lineno=0, col_offset=0, end_lineno=0)
_AT_END = "_at_end"
_STANDARD_PACKAGE = "calcgen.compiler.runtime.standard"
_FILES = {
    **{name: name for name in STANDARD_LAYERS},
    **{name: name for name in ("turtle", "kandinsky", "ion", "casioplot")},
    **{name: name for name in ("ti_draw", "ti_plotlib", "ti_system", "colorsys")},
    "matplotlib": "matplotlib_package",
    "matplotlib.pyplot": "pyplot",
}


class Layer:
    """One such module."""

    def __init__(self, file: str) -> None:
        self.name = PREFIX + file
        self.title = next((module for module, own in _FILES.items() if own == file), file)
        self.tree = ast.parse(_path(file).read_text("utf-8"))
        grouped = self._take("_ADVICE") or {}
        self.advice = {name: words for names, words in grouped.items() for name in names.split()}
        defined = {name for stmt in self.tree.body for name in _defined_by(stmt)}
        self.public = set(self._take("__all__") or (n for n in defined if not n.startswith("_")))
        self.last_call = f"{self.name}.{_AT_END}" if _AT_END in defined else None
        self.tree.body = [made for stmt in self.tree.body for made in self._plain(stmt)]
        for node in ast.walk(self.tree):
            vars(node).pop("lineno", None)
            if isinstance(node, ast.FunctionDef):
                _take_marks(node)
        placed(self.tree, _NOWHERE)

    def _take(self, name: str) -> dict[str, str] | None:
        for stmt in self.tree.body:
            if isinstance(stmt, ast.Assign) and _defined_by(stmt) == {name}:
                self.tree.body.remove(stmt)
                found = ast.literal_eval(stmt.value)
                return found if isinstance(found, dict) else dict.fromkeys(found, "")
        return None

    def _plain(self, stmt: ast.stmt) -> list[ast.stmt]:
        """Spell each import of a layer by its name. A function's second name is such an import."""
        match stmt:
            case ast.ImportFrom(module, aliases) if module == _PACKAGE:
                return [_import_from_package(alias) for alias in aliases]
            case ast.ImportFrom(str(module)) if module.startswith(f"{_PACKAGE}."):
                file = module.removeprefix(f"{_PACKAGE}.")
                stmt.module = PREFIX + file if _path(file).is_file() else module
            case ast.Assign(targets, ast.Name(first)) if self._is_callable(first):
                aliases = [ast.alias(first, ast.unparse(target)) for target in targets]
                return [ast.ImportFrom(self.name, aliases, 0)]
        return [stmt]

    def _is_callable(self, name: str) -> bool:
        kinds = ast.FunctionDef | ast.ClassDef
        return any(isinstance(stmt, kinds) and stmt.name == name for stmt in self.tree.body)

    def lacks(self, name: str, where: ast.AST) -> Refused:
        """The refusal of a name that the module does not offer."""
        close = difflib.get_close_matches(name, self.public, n=1, cutoff=0.75)
        page = "language" if self.title in STANDARD_LAYERS else "drawing"
        usual = f"Did you mean {close[0]}?" if close else f"docs/{page}.md lists what can be used."
        return Refused(where, f"{self.title}.{name} is not supported", self.advice.get(name, usual))


def _path(file: str) -> Traversable:
    package = _STANDARD_PACKAGE if file in STANDARD_LAYERS else _PACKAGE
    return resources.files(package) / f"{file}.py"


def _import_from_package(alias: ast.alias) -> ast.stmt:
    """A module that has only a .pyi, as the canvas has, is part of the library."""
    if not _path(alias.name).is_file():
        return ast.ImportFrom(_PACKAGE, [alias], 0)
    return ast.Import([ast.alias(PREFIX + alias.name, alias.asname or alias.name)])


def _take_marks(function: ast.FunctionDef) -> None:
    marks = [each for each in function.decorator_list if ast.unparse(each) == "inline"]
    function.decorator_list = [each for each in function.decorator_list if each not in marks]
    parameters = [node for node in ast.walk(function.args) if isinstance(node, ast.arg)]
    fixed = [p.arg for p in parameters if marks or ast.unparse(p).startswith(f"{p.arg}: Fixed[")]
    vars(function).update(is_inline=bool(marks), fixed=fixed)
    function.returns = None
    for parameter in parameters:
        parameter.annotation = None  # or the names in it would count as used


def _defined_by(stmt: ast.stmt) -> set[str]:
    if isinstance(stmt, ast.FunctionDef | ast.ClassDef):
        return {stmt.name}
    return assigned_names([stmt]) if isinstance(stmt, ast.Assign | ast.AnnAssign) else set()


def imported_by(trees: Iterable[ast.Module], own_files: Iterable[str]) -> list[Layer]:
    """Point these trees' imports at the layers, and return those, each after all that it needs."""
    own = set(own_files)
    found: dict[str, Layer] = {}
    started: set[str] = set()

    def layer_for(module: str | None) -> str | None:
        file = _FILES.get(module or "")
        return PREFIX + file if file and module not in own and _path(file).is_file() else None

    def gather(tree: ast.Module, redirects: bool) -> None:
        for node in ast.walk(tree):
            names: list[str] = []
            if isinstance(node, ast.ImportFrom) and not node.level:
                node.module = (redirects and layer_for(node.module)) or node.module
                names = [node.module or ""]
            elif isinstance(node, ast.Import):
                for alias in node.names:
                    if redirects and layer_for(alias.name):
                        bound = alias.name if alias.asname else alias.name.partition(".")[0]
                        alias.name, alias.asname = layer_for(bound) or bound, alias.asname or bound
                names = [alias.name for alias in node.names]
            for name in names:
                if name.startswith(PREFIX) and name not in started:
                    started.add(name)
                    layer = Layer(name.removeprefix(PREFIX))
                    gather(layer.tree, redirects=False)
                    found[name] = layer

    for tree in trees:
        if layer_for("turtle"):
            turtle_imports.untangle(tree)
        gather(tree, redirects=True)
    return list(found.values())


def around(program: list[ast.stmt], library: list[ast.stmt], layers: list[Layer]) -> list[ast.stmt]:
    """The joined program, between what it needs of the layers' statements and their last calls."""
    last = (ast.Call(load(each.last_call), [], []) for each in reversed(layers) if each.last_call)
    ending: list[ast.stmt] = [placed(ast.Expr(call), _NOWHERE) for call in last]
    root = ast.Module(library, [])

    def drop_unused() -> None:
        substitute(root, dict.fromkeys(_unused(root.body, program + ending), []))

    if any(each.title == "turtle" for each in layers):
        turtle_cutting.cut(program, root, drop_unused)
    else:
        drop_unused()
    if any(each.title == "matplotlib.pyplot" for each in layers):
        idle_flags.cut(root, program)
        drop_unused()
    for stmt in root.body:
        if isinstance(stmt, ast.ClassDef) and not stmt.body:
            stmt.body = [placed(ast.Pass(), _NOWHERE)]
    return [*root.body, *program, *ending]


def _unused(library: list[ast.stmt], program: list[ast.stmt]) -> list[ast.AST]:
    """The definitions and the methods that nothing names, directly or through those that are."""
    waiting = {stmt: names for stmt in library if (names := _defined_by(stmt))}
    fresh: list[ast.AST] = [*program, *(stmt for stmt in library if stmt not in waiting)]
    named: set[str] = set()
    while fresh:
        for node in fresh:
            if isinstance(node, ast.ClassDef) and node in library:
                members = {s: n for s in node.body if (n := _defined_by(s)) and not _is_special(n)}
                waiting |= members
                fresh += [*node.bases, *(stmt for stmt in node.body if stmt not in members)]
            else:
                named.update(_mentions(node))
        fresh = [stmt for stmt, names in waiting.items() if names & named]
        waiting = {stmt: names for stmt, names in waiting.items() if not names & named}
    return list(waiting)


def _is_special(names: set[str]) -> bool:
    return any(name.startswith("__") for name in names)


def _mentions(root: ast.AST) -> Iterable[str]:
    for node in ast.walk(root):
        match node:
            case ast.Name(name) | ast.Attribute(attr=name):
                yield name
            case ast.Call(ast.Name("getattr" | "hasattr"), [_, ast.Constant(str(name)), *_]):
                yield name
