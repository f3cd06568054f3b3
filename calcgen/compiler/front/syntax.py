"""Parses a program, applies -D constants and refuses the constructs that are never compiled."""

import ast
import warnings
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeGuard

from calcgen.compiler.errors import CompileError, Problem, Refused
from calcgen.compiler.front.advice import for_module
from calcgen.compiler.front.error_classes import ErrorClasses, is_bare
from calcgen.options import ImportedFile

MODULES = (
    "collections",
    "copy",
    "functools",
    "itertools",
    "operator",
    "os",
    "math",
    "random",
    "statistics",
    "string",
    "sys",
    "time",
    "ti_system",
    "calcgen.calc",
)
IMPORTABLE = (*MODULES, "abc", "cmath", "dataclasses", "enum", "fractions", "typing", "__future__")
_MAX_DEPTH = 150

_UNSUPPORTED: dict[type[ast.AST], tuple[str, str]] = {
    ast.ClassDef: (
        "inner classes like this",
        "Move it to the top level, and pass it what it needs.",
    ),
    ast.TryStar: ("exception groups", "Use a plain `except`."),
    ast.With: ("`with` blocks", "A calculator program has no files; use input() and print()."),
    ast.Yield: ("generator lambdas", "Write the function with def."),
    ast.YieldFrom: ("generator lambdas", "Write the function with def."),
    ast.AsyncFunctionDef: ("async functions", "Remove `async`."),
    ast.Await: ("async functions", "Remove `await`."),
}


def parse(text: str, filename: str, defines: Mapping[str, str] | None = None) -> ast.Module:
    """Return the syntax tree, with each module-level constant in `defines` replaced."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(text, filename)
            _check_depth(tree)
            compile(tree, filename, "exec", dont_inherit=True)  # finds a stray break or return
    except SyntaxError as error:
        column = len((error.text or "")[: (error.offset or 1) - 1].encode(errors="replace")) + 1
        column = column if error.text else error.offset or 1
        problem = Problem(error.lineno or 0, column, f"not valid Python: {error.msg}")
    except (RecursionError, MemoryError):
        problem = Problem(0, 1, "the program is nested too deeply", "Split its longest expression.")
    except ValueError as error:
        problem = Problem(0, 1, f"not valid Python: {error}")
    except Refused as refusal:
        problem = refusal.problem
    else:
        if faults := list(_define_all(tree, defines or {})):
            raise CompileError(filename, text, faults)
        return tree
    raise CompileError(filename, text, [problem])


def parse_imported(file: ImportedFile) -> ast.Module:
    """The syntax tree of an imported file, with its lines numbered as the program's."""
    try:
        return ast.increment_lineno(parse(file.text, file.filename), file.offset)
    except CompileError as error:
        moved = [replace(each, line=max(each.line, 1) + file.offset) for each in error.problems]
        raise CompileError(file.filename, "", moved, [file]) from None


def _check_depth(tree: ast.AST) -> None:
    level = [tree]
    for _ in range(_MAX_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        message = f"this is nested more than {_MAX_DEPTH} deep"
        raise Refused(level[0], message, "Split it into several statements or functions.")


def _define_all(tree: ast.Module, defines: Mapping[str, str]) -> Iterator[Problem]:
    for name, text in defines.items():
        try:
            _define(tree, name, text)
        except Refused as refusal:
            yield refusal.problem


def _define(tree: ast.Module, name: str, text: str) -> None:
    for stmt in tree.body:
        match stmt:
            case (
                ast.Assign(targets=[ast.Name(id=found)], value=old)
                | ast.AnnAssign(target=ast.Name(id=found), value=ast.expr() as old)
            ) if found == name:
                stmt.value = _literal(name, text, old)
                return
    advice = f"Give it a value at the top of the file, as in `{name} = 1`."
    raise Refused(0, f"-D {name}: the program sets no such constant", advice)


def _literal(name: str, text: str, old: ast.expr) -> ast.expr:
    wants_text = isinstance(old, ast.Constant) and isinstance(old.value, str)
    new: ast.expr
    try:
        new = ast.parse(text.strip(), mode="eval").body
        if wants_text and not isinstance(ast.literal_eval(new), str):
            new = ast.Constant(text)
        ast.literal_eval(new)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        if not wants_text:
            advice = "Give a number, a list or a string in quotes."
            raise Refused(old, f"-D {name}: {text!r} is not a Python constant", advice) from None
        new = ast.Constant(text)
    # The new nodes start where the old value did, so that a refusal points there. Each gets an
    # end of its own, because a list's type is looked up by its position.
    for index, node in enumerate(ast.walk(new)):
        if isinstance(node, ast.expr):
            ast.copy_location(node, old).end_col_offset = (old.end_col_offset or 0) + index
    return new


def top_level(tree: ast.Module) -> list[ast.stmt]:
    """The module's statements, with `if __name__ == "__main__":` opened up."""
    body: list[ast.stmt] = []
    for stmt in tree.body:
        if is_main_guard(stmt):
            body += stmt.body
        else:
            body.append(stmt)
    return body


def is_main_guard(stmt: ast.stmt) -> TypeGuard[ast.If]:
    """Whether it is `if __name__ == "__main__":`."""
    return isinstance(stmt, ast.If) and ast.unparse(stmt.test) == "__name__ == '__main__'"


def inner_statements(node: ast.AST) -> list[ast.stmt]:
    """The statements in a statement's blocks, where those run as part of it."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return []
    found: list[ast.stmt] = []
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            found.append(child)
        elif isinstance(child, ast.ExceptHandler | ast.match_case):
            found += child.body
    return found


def is_unsupported(node: ast.AST) -> bool:
    """Whether `problems` reports this node."""
    return type(node) in _UNSUPPORTED


def problems(tree: ast.Module) -> Iterator[Problem]:
    """Every unsupported construct, also in code that never runs."""
    plain_errors = list(filter(is_bare, ErrorClasses(tree).definitions.values()))
    outermost = top_level(tree)
    stack: list[ast.AST] = list(reversed(tree.body))
    while stack:
        node = stack.pop()
        if node in plain_errors or (isinstance(node, ast.ClassDef) and node in outermost):
            continue  # a class is left at the top level only if `flattening` has refused it
        yield from (refusal.problem for refusal in _refusals(node))
        if not isinstance(node, ast.ClassDef):
            stack += reversed(list(ast.iter_child_nodes(node)))


def _refusals(node: ast.AST) -> Iterator[Refused]:
    if is_unsupported(node):
        what, advice = _UNSUPPORTED[type(node)]
        yield Refused(node, f"{what} are not supported", advice)
    if isinstance(node, ast.Import | ast.ImportFrom):
        for module in _missing_modules(node):
            advice = for_module(module, MODULES)
            yield Refused(node, f"the module {module} is not available on a calculator", advice)


def names_from_refused_code(tree: ast.Module) -> set[str]:
    """The module-level names that only refused code may bind; "*" stands for any name."""
    outermost = set(top_level(tree))
    found: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            found.update("*" if _missing_modules(node) else ())
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and node not in outermost:
            declared = (each.names for each in ast.walk(node) if isinstance(each, ast.Global))
            found.update(*declared)
    return found


def _missing_modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    return [module for module in _imported_modules(node) if module not in IMPORTABLE]


def _imported_modules(node: ast.Import | ast.ImportFrom) -> list[str]:
    if isinstance(node, ast.Import):
        return [alias.name for alias in node.names]
    if node.module == "calcgen":
        return [f"calcgen.{alias.name}" for alias in node.names]
    return ["." * node.level + (node.module or "")]
