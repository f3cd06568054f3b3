"""Brings in the standard library's classes that are written in the subset, such as Fraction."""

import ast
from importlib import resources

from calcgen.compiler.errors import Problem
from calcgen.compiler.front.bindings import BUILT_INS
from calcgen.compiler.front.objects.rewriting import Imports, first_name, name_bound
from calcgen.compiler.front.rewriting.nodes import BUILT_IN, load, placed, substitute

NOWHERE = ast.Pass(lineno=0, col_offset=0, end_lineno=0)  # so a stop names the caller's line

_FRACTION, _COMPLEX = "fractions.Fraction", "builtins.complex"
_REAL_CONSTANTS = ("cmath.pi", "cmath.e", "cmath.tau")
_READ_ONLY = {  # with Python's words
    _COMPLEX: dict.fromkeys(["real", "imag"], "readonly attribute"),
    _FRACTION: {
        name: f"property '{name}' of 'Fraction' object has no setter"
        for name in ("numerator", "denominator")
    },
    "collections.deque": {
        "maxlen": "attribute 'maxlen' of 'collections.deque' objects is not writable"
    },
}


def classes_for(body: list[ast.stmt], imports: Imports, problems: list[Problem]) -> list[ast.stmt]:
    """Point the program's uses at the classes and functions that are returned."""
    root = ast.Module(body, [])
    nodes = list(ast.walk(root))
    own_names = set(map(name_bound, nodes))

    def meaning(node: ast.AST) -> str:
        first = first_name(node)
        return imports.meaning(node) if first and first.id not in own_names else ""

    changes: dict[ast.AST, ast.AST] = {}
    added: list[ast.stmt] = []
    meanings = {node: dotted for node in nodes if (dotted := meaning(node))}
    calls = [node for node in nodes if isinstance(node, ast.Call) and node.func in meanings]
    called = [call.func for call in calls]
    mapped = [call.args[0] for call in calls if meanings[call.func] == "map" and call.args]
    names = {each: BUILT_IN + each.removeprefix("c") for each in _REAL_CONSTANTS}
    for count, maker in enumerate(n for n in called if meanings[n] == "collections.deque"):
        name = f"number {count}.collections.deque"  # a class each, and so a type of item each
        added += _source("deque", name)
        changes[maker] = ast.copy_location(load(name), maker)
    if _FRACTION in meanings.values():
        added += _source("Fraction", _FRACTION)
        names[_FRACTION] = _FRACTION
    constants = (each for each in nodes if isinstance(each, ast.Constant))
    literals = {each: each.value.imag for each in constants if isinstance(each.value, complex)}
    if literals or imports.has_any("cmath") or "complex" in map(meanings.get, called + mapped):
        added += (made := _source("complex", _COMPLEX, "cmath."))
        names |= {each.name: each.name for each in made} | {"complex": _COMPLEX}
    for node, imaginary in literals.items():
        parts: list[ast.expr] = [ast.Constant(0), ast.Constant(imaginary)]
        changes[node] = placed(ast.Call(load(_COMPLEX), parts, []), node)
    for use, dotted in meanings.items():
        if dotted in names:
            problems += imports.doubts(use)
            changes[use] = ast.copy_location(load(names[dotted]), use)
        elif dotted.rpartition(".")[0] == "cmath":  # refused later, and never taken for math's
            changes[use] = ast.copy_location(load(BUILT_IN + dotted), use)
    if changes:
        substitute(root, changes)
    return added


def read_only(node: ast.ClassDef) -> dict[str, str]:
    """The attributes that only the class's own methods may set, if it is one of these."""
    found = (words for name, words in _READ_ONLY.items() if node.name.endswith(name))
    return next(found, {}) if node.lineno == NOWHERE.lineno else {}


def _source(own_name: str, name: str, prefix: str = "") -> list[ast.ClassDef | ast.FunctionDef]:
    """The class and the functions beside it, with names that none of the program's can hide."""
    path = resources.files("calcgen.compiler.runtime") / f"{own_name.lower()}_class.py"
    module = ast.parse(path.read_text("utf-8"))
    imports = Imports(module.body)
    found = [stmt for stmt in module.body if isinstance(stmt, ast.ClassDef | ast.FunctionDef)]
    names = {stmt.name: prefix + stmt.name for stmt in found} | {own_name: name}
    for stmt in found:
        stmt.name = names[stmt.name]
    for node in ast.walk(module):
        vars(node).pop("lineno", None)
        if isinstance(node, ast.Name) and node.id in names:
            node.id = names[node.id]
        elif isinstance(node, ast.Name) and (node.id in BUILT_INS or imports.binds(node.id)):
            node.id = BUILT_IN + imports.meaning(node)
    return [placed(stmt, NOWHERE) for stmt in found]
