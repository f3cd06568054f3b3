"""Rewrites an Enum as a plain class, whose members are made right after it."""

import ast

from calcgen.compiler.errors import Refused
from calcgen.compiler.front.objects.generated import parsed
from calcgen.compiler.front.objects.rewriting import Imports
from calcgen.compiler.front.rewriting.nodes import load, placed, substitute

_LOOPING = ("list", "tuple", "set", "len", "enumerate", "reversed", "sorted", "zip", "min", "max")
_METHODS = """
def __init__(self, name, value): self.name, self.value = name, value
def __str__(self): return "{shown}." + self.name
def __repr__(self): return f"<{shown}.{{self.name}}: {{self.value!r}}>"
@staticmethod
def _with_value(value):
    for each in enum._members:
        if each.value == value: return each
    raise ValueError(f"{{value!r}} is not a valid {shown}")
@staticmethod
def _named(name):
    for each in enum._members:
        if each.name == name: return each
    raise KeyError(name)
"""


def rewrite(body: list[ast.stmt], node: ast.ClassDef, imports: Imports) -> list[ast.stmt]:
    """Make the class plain, and return the statements that must follow it."""
    values = _take_members(node, imports)
    for stmt in node.body:
        if isinstance(stmt, ast.FunctionDef) and stmt.name in ("__init__", "_missing_"):
            raise Refused(stmt, f"an Enum cannot have {stmt.name}", "Use a property of self.value.")
    _redirect(body, node.name, imports)
    source = _METHODS.format(shown=node.name.rpartition(".")[2])
    node.bases, node.body = [], parsed(source, node, enum=load(node.name)) + node.body
    after: list[str] = []
    first: dict[object, str] = {}  # a later name for the same value is an alias
    for name, value in values.items():
        same = first.setdefault(value, name)
        made = f"enum({name!r}, {value!r})" if same == name else f"enum.{same}"
        after.append(f"enum.{name} = {made}")
    after.append(f"enum._members = [{', '.join(f'enum.{name}' for name in first.values())}]")
    return parsed("\n".join(after), node, enum=load(node.name))


def _take_members(node: ast.ClassDef, imports: Imports) -> dict[str, object]:
    values: dict[str, object] = {}
    for stmt in list(node.body):
        if not isinstance(stmt, ast.Assign):
            continue
        try:
            name, value = ast.unparse(stmt.targets[0]), stmt.value
            if isinstance(value, ast.Call) and imports.meaning(value.func) == "enum.auto":
                values[name] = (
                    max((v for v in values.values() if isinstance(v, int)), default=0) + 1
                )
            else:
                values[name] = ast.literal_eval(value)
            hash(values[name])
        except (ValueError, TypeError):
            name = ""
        if stmt.targets[1:] or not name.isidentifier() or name in ("name", "value"):
            advice = "Give each member a line, with a number, a string, a tuple or auto()."
            raise Refused(stmt, "this member of an Enum is not supported", advice)
        node.body.remove(stmt)
    return values


def _redirect(body: list[ast.stmt], name: str, imports: Imports) -> None:
    """Calling, indexing or looping over the class is about its members."""
    changes: dict[ast.AST, ast.AST] = {}

    def use(part: ast.expr, attribute: str) -> bool:
        if found := isinstance(part, ast.Name | ast.Attribute) and ast.unparse(part) == name:
            changes[part] = placed(ast.Attribute(part, attribute, ast.Load()), part)
        return found

    root = ast.Module(body, [])
    for node in ast.walk(root):
        match node:
            case ast.Call(function, arguments):
                use(function, "_with_value")
                for each in arguments if imports.meaning(function) in _LOOPING else ():
                    use(each, "_members")
            case ast.For() | ast.comprehension():
                use(node.iter, "_members")
            case ast.Compare(_, [ast.In() | ast.NotIn()], [among]):
                use(among, "_members")
            case ast.Subscript(owner, index, ast.Load()) if use(owner, "_named"):
                changes[node] = placed(ast.Call(owner, [index], []), node)
    substitute(root, changes)
