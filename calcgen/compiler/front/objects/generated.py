"""The methods that Python writes for a dataclass or a named tuple, as syntax."""

import ast
import copy
import keyword
from collections.abc import Iterable
from dataclasses import replace

from calcgen.compiler.errors import Refused
from calcgen.compiler.front.objects.declarations import Declared
from calcgen.compiler.front.objects.rewriting import Imports
from calcgen.compiler.front.rewriting.nodes import BUILT_IN, load, placed

OWN_ITERATOR = "__own_iterator__"
_BUILT_INS = ("NotImplemented", "type")
_ORDERINGS = {"lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_DATACLASS = {"init": True, "repr": True, "eq": True, "order": False, "frozen": False}
_HARMLESS = ("slots", "unsafe_hash")


def parsed(source: str, where: ast.AST, **parts: ast.expr) -> list[ast.stmt]:
    """Statements that stand at `where`, with these expressions in place of their names."""

    class Filling(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            if isinstance(node, ast.Name) and node.id in parts:
                return copy.deepcopy(parts[node.id])
            if isinstance(node, ast.Name) and node.id in _BUILT_INS:
                return load(BUILT_IN + node.id)
            vars(node).pop("lineno", None)
            return self.generic_visit(node)

    module = ast.parse(source)
    Filling().visit(module)
    return placed(module, where).body


def _flags(call: ast.expr, known: dict[str, bool], others: tuple[str, ...]) -> dict[str, bool]:
    flags = dict(known)
    for each in call.keywords if isinstance(call, ast.Call) else ():
        if each.arg in known and isinstance(each.value, ast.Constant):
            flags[each.arg] = bool(each.value.value)
        elif each.arg not in others:
            advice = f"It takes True or False for {', '.join(known)}."
            raise Refused(each, "this option is not supported", advice)
    return flags


def dataclass_options(decorator: ast.expr) -> dict[str, bool]:
    """What `@dataclass(...)` asks for."""
    return _flags(decorator, _DATACLASS, _HARMLESS)


def take_field(stmt: ast.AnnAssign, imports: Imports) -> Declared | None:
    """The field that an annotation declares. Only a plain default is left as its value."""
    annotation = ast.unparse(stmt.annotation)
    if not isinstance(stmt.target, ast.Name) or "ClassVar" in annotation:
        return None
    if "InitVar" in annotation or "KW_ONLY" in annotation:
        raise Refused(stmt.annotation, "this kind of field is not supported", "Write an __init__.")
    name, call = stmt.target.id, stmt.value
    if not (isinstance(call, ast.Call) and imports.meaning(call.func) == "dataclasses.field"):
        return Declared(name, stmt.value)
    known = dict.fromkeys(["init", "repr", "compare"], True)
    flags = _flags(call, known, ("default", "default_factory", "hash", "metadata"))
    given = {each.arg: each.value for each in call.keywords}
    stmt.value = given.get("default")
    return Declared(name, stmt.value, given.get("default_factory"), *flags.values())


def with_held_default(field: Declared, holder: str) -> Declared:
    """The field, with its default read from the variable that holds it."""
    is_plain = field.default is None or isinstance(field.default, ast.Constant)
    return field if is_plain else replace(field, default=load(holder))


def _initialiser(fields: list[Declared], where: ast.AST, ending: str = "pass") -> list[ast.stmt]:
    parameters, body, parts = ["self"], [], {}
    for field in fields:
        name, start = field.name, f"start_of_{field.name}"
        if given := field.factory or field.default:
            parts[start] = given
        if field.factory:
            # NotImplemented takes no room, and stands for an argument that is left out.
            parameter = f"{name}=NotImplemented"
            value = f"{start}() if {name} is NotImplemented else {name}"
        else:
            parameter, value = f"{name}={start}" if given else name, name
        if field.in_init:
            if not given and "=" in parameters[-1]:
                message = f"{name} has no default, but follows a field that has one"
                raise Refused(where, message, "Put the fields with defaults last.")
            parameters.append(parameter)
            body.append(f"self.{name} = {value}")
        elif given:
            body.append(f"self.{name} = {start}{'()' * bool(field.factory)}")
    source = f"def __init__({', '.join(parameters)}): {'; '.join([*body, ending])}"
    return parsed(source, where, **parts)


def _representation(title: str, names: Iterable[str]) -> str:
    shown = ", ".join(f"{name}={{self.{name}!r}}" for name in names)
    return f'def __repr__(self): return f"{{self.__class__.{title}}}({shown})"'


def _row(owner: str, names: Iterable[str]) -> str:
    return f"({''.join(f'{owner}.{name}, ' for name in names)})"


def dataclass_methods(
    fields: list[Declared], options: dict[str, bool], has_post_init: bool, where: ast.AST
) -> list[ast.stmt]:
    """What `@dataclass` adds."""
    compared = [each.name for each in fields if each.in_compare]
    tests = {}
    if options["eq"]:
        # A field's own __eq__ may give any value, and a field may be named `bool`.
        fields_agree = (f"(not not self.{name} == other.{name})" for name in compared)
        tests["eq"] = " and ".join(fields_agree) or "True"
    for name, symbol in _ORDERINGS.items() if options["order"] else ():
        tests[name] = f"{_row('self', compared)} {symbol} {_row('other', compared)}"
    sources = [
        f"def __{name}__(self, other):\n"
        f" if type(other) is not type(self): return NotImplemented\n return {test}"
        for name, test in tests.items()
    ]
    if options["repr"]:
        sources.append(
            _representation("__qualname__", (each.name for each in fields if each.in_repr))
        )
    ending = "self.__post_init__()" if has_post_init else "pass"
    start = _initialiser(fields, where, ending) if options["init"] else []
    return start + parsed("\n".join(sources), where)


def tuple_methods(fields: list[Declared], where: ast.AST) -> list[ast.stmt]:
    """What a named tuple has. Each hands the work on to the plain tuple of its fields."""
    names = [each.name for each in fields]
    row = _row("self", names)
    operators = {"eq": "==", "add": "+", "mul": "*", **_ORDERINGS}
    kept = ", ".join(f"self.{name} if {name} is NotImplemented else {name}" for name in names)
    sources = [
        _representation("__name__", names),
        f"_fields = {tuple(names)!r}",
        f"def __iter__(self): return {row}",
        f"def __len__(self): return {len(names)}",
        f"def __radd__(self, other): return other + {row}",
        *(f"def __{k}__(self, other): return {row} {v} other" for k, v in operators.items()),
        *(f"def {k}(self, x): return {row}.{k}(x)" for k in ("index", "count") if k not in names),
        f"def _asdict(self): return {{{', '.join(f'{name!r}: self.{name}' for name in names)}}}",
        f"def _replace(self, {', '.join(f'{name}=NotImplemented' for name in names)}):"
        f" return self.__class__({kept})",
    ]
    return _initialiser(fields, where) + parsed("\n".join(sources), where)


def tuple_fields(call: ast.Call) -> list[Declared]:
    """The fields in `namedtuple("Point", "x y")`."""
    try:
        _, given = map(ast.literal_eval, call.args)
        names = given.replace(",", " ").split() if isinstance(given, str) else list(given)
        options = {each.arg: ast.literal_eval(each.value) for each in call.keywords}
        defaults = [ast.parse(repr(each), mode="eval").body for each in options.pop("defaults", ())]
        is_sound = names and not options and len(defaults) <= len(set(names)) == len(names)
        is_sound = is_sound and all(map(_is_field_name, names))
    except (ValueError, TypeError, AttributeError, SyntaxError):
        is_sound = False
    if not is_sound:
        advice = 'Write the names out, as in `namedtuple("Point", "x y")`.'
        raise Refused(call, "namedtuple() is not supported with these arguments", advice)
    for node in (inner for each in defaults for inner in ast.walk(each)):
        vars(node).pop("lineno", None)
    missing = [None] * (len(names) - len(defaults))
    return [Declared(*pair) for pair in zip(names, missing + defaults, strict=True)]


def _is_field_name(name: str) -> bool:
    return name.isidentifier() and not (keyword.iskeyword(name) or name[0] == "_" or name == "self")


def stepping(where: ast.AST) -> list[ast.stmt]:
    """An `__iter__` that yields what `__next__` gives. The class's own becomes OWN_ITERATOR."""
    source = f"""
def __iter__(self):
    iterator = self.{OWN_ITERATOR}()
    while True:
        try:
            item = iterator.__next__()
        except StopIteration:
            return
        yield item
"""
    return parsed(source, where)


def other_orderings(given: str, where: ast.AST) -> list[ast.stmt]:
    """What `@total_ordering` derives from one comparison."""
    strict = {"lt": "lt", "gt": "gt", "le": "lt", "ge": "gt"}[given]
    loose, opposite = f"{strict[0]}e", {"l": "g", "g": "l"}[strict[0]]
    test = f"(self {_ORDERINGS[given]} other)"
    tests = {
        strict: test if given == strict else f"({test} and self != other)",
        loose: test if given == loose else f"({test} or self == other)",
    }
    tests |= {f"{opposite}t": f"not {tests[loose]}", f"{opposite}e": f"not {tests[strict]}"}
    sources = [f"def __{name}__(self, other): return {test}" for name, test in tests.items()]
    return parsed("\n".join(sources), where)
