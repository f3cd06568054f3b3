"""Rewrites each class as plain functions and variables.

The class itself becomes its constructor, and a member gets a dotted name such as
`Account.deposit`, which no Python name can clash with.
"""

import ast
import copy
import re
from dataclasses import replace

from calcgen.compiler.errors import Problem, Refused
from calcgen.compiler.front import syntax
from calcgen.compiler.front.bindings import assigned_names
from calcgen.compiler.front.error_classes import ErrorClasses, is_bare
from calcgen.compiler.front.objects import (
    bundled,
    enums,
    gathering,
    generated,
    inheriting,
    initialising,
    rewriting,
)
from calcgen.compiler.front.objects.declarations import (
    PLAIN_INIT,
    Declaration,
    Member,
    New,
    Role,
    flag_for,
)
from calcgen.compiler.front.objects.rewriting import Imports
from calcgen.compiler.front.rewriting.nodes import placed, substitute

_ROLES = {
    "staticmethod": Role.STATIC_METHOD,
    "classmethod": Role.CLASS_METHOD,
    "property": Role.PROPERTY,
}
_UNSUPPORTED = (
    *("__new__", "__del__", "__getattr__", "__getattribute__", "__setattr__", "__delattr__"),
    *("__init_subclass__", "__class_getitem__", "__get__", "__set__", "__set_name__"),
    *("__format__", "__reversed__", "__index__"),
)


def flatten(tree: ast.Module) -> list[Problem]:
    """Replace the top-level classes. One that is refused stays as it is, as do plain errors."""
    body = syntax.top_level(tree)
    imports = Imports(body)
    problems: list[Problem] = []
    added = bundled.classes_for(body, imports, problems)
    if not (added or any(isinstance(node, ast.ClassDef | ast.alias) for node in ast.walk(tree))):
        return []
    errors = list(filter(is_bare, ErrorClasses(tree).definitions.values()))
    gathering.rename_replaced([stmt for stmt in body if stmt not in errors])
    program = _Program(body, imports)
    flat: list[ast.stmt] = []
    for stmt in [*added, *body]:
        for inner in gathering.nested_in(stmt, body):
            flat += [] if inner in errors else program.lift(inner, stmt)
        flat += [stmt] if stmt in errors else program.flatten(stmt)
    if program.classes or program.problems:
        tree.body = [program.plain_init, *flat]
    return problems + program.problems


class _Program:
    def __init__(self, body: list[ast.stmt], imports: Imports) -> None:
        self.body, self.imports = body, imports
        self.classes: dict[str, Declaration] = {}
        (plain_init,) = generated.parsed("def start(self): pass", bundled.NOWHERE)
        assert isinstance(plain_init, ast.FunctionDef)
        self.plain_init, plain_init.name = plain_init, PLAIN_INIT.name
        self.functions = {PLAIN_INIT.name: plain_init}
        attributes = [n for stmt in body for n in ast.walk(stmt) if isinstance(n, ast.Attribute)]
        self.reads_docstrings = any(each.attr == "__doc__" for each in attributes)
        self.stored_names = {each.attr for each in attributes if isinstance(each.ctx, ast.Store)}
        self.problems: list[Problem] = []
        self._refused: set[str] = set()

    def flatten(self, stmt: ast.stmt, holder: ast.stmt | None = None) -> list[ast.stmt]:
        match stmt:
            case ast.Assign([ast.Name(name)], ast.Call() as call) if self.is_named_tuple(call):
                stmt = ast.copy_location(ast.ClassDef(name, [call], [], [], []), stmt)
        if not isinstance(stmt, ast.ClassDef):
            return [stmt]
        try:
            if self._refused.isdisjoint(map(ast.unparse, stmt.bases)):
                if not isinstance(holder, ast.FunctionDef):
                    return self.statements_for(stmt, _module_of(stmt.name))
                within = f"{holder.name.rpartition('.')[2]}.<locals>."
                return self.statements_for(stmt, _module_of(holder.name), within)
        except Refused as refusal:
            self.problems.append(refusal.problem)
        self._refused.add(stmt.name)
        # Only what it declares global still matters, and its body may be half rewritten.
        declared = [each for each in ast.walk(stmt) if isinstance(each, ast.Global)]
        stub = generated.parsed("def refused(): pass", stmt)[0]
        assert isinstance(stub, ast.FunctionDef)
        stub.body += declared
        stmt.body = [stub]
        return [stmt]

    def lift(self, node: ast.ClassDef, holder: ast.stmt) -> list[ast.stmt]:
        """Flatten a nested class, and return what goes before the statement that holds it."""
        lifted, kept = self.flatten(node, holder), []
        if not isinstance(holder, ast.FunctionDef) and node not in lifted:
            kept = [stmt for stmt in lifted if not isinstance(stmt, ast.FunctionDef)]
        substitute(holder, {node: kept or [ast.copy_location(ast.Pass(), node)]})
        return [stmt for stmt in lifted if stmt not in kept]

    def is_named_tuple(self, call: ast.Call) -> bool:
        return self.imports.meaning(call.func) == "collections.namedtuple"

    def statements_for(self, node: ast.ClassDef, module: str, within: str = "") -> list[ast.stmt]:
        declaration, after = Declaration(node.name, module=module, within=within), []
        declaration.read_only = bundled.read_only(node)
        if list(map(self.imports.meaning, node.bases)) == ["enum.Enum"]:
            declaration.is_enum, after = True, enums.rewrite(self.body, node, self.imports)
        return _Class(self, node, declaration).statements() + after


def _module_of(name: str) -> str:
    """The module in a top-level name, without the marks that keep such names apart."""
    return re.sub(r"^(line \d+\.|number \d+\.|module )", "", name).rpartition(".")[0] or "__main__"


class _Class:
    """Flattens one class."""

    def __init__(self, program: _Program, node: ast.ClassDef, declaration: Declaration) -> None:
        self.program, self.node, self.name = program, node, node.name
        self.declaration = declaration
        self.out: list[ast.stmt] = []
        self.options: dict[str, bool] | None = None  # of a dataclass
        self.declares_tuple = self.has_total_ordering = False

    def statements(self) -> list[ast.stmt]:
        program, declaration = self.program, self.declaration
        if self.name in program.classes:
            raise Refused(
                self.node, f"{self.name} is defined twice", "Give each class its own name."
            )
        self._header()
        rewriting.mangle_private_names(self.node)
        for stmt in [*self._docstring(), *self.node.body]:
            self._statement(stmt)
        self._add_generated()
        self._allow_own_variables()
        program.classes[self.name] = declaration
        declaration.always_set = initialising.always_set(
            declaration, program.classes, program.functions
        )
        return [*self.out, self._constructor()]

    def _header(self) -> None:
        declaration, meaning = self.declaration, self.program.imports.meaning
        bases = []
        for base in self.node.bases:
            if ast.unparse(base) in self.program.classes:
                bases.append(self.program.classes[ast.unparse(base)])
            elif isinstance(base, ast.Call) and self.program.is_named_tuple(base):
                declaration.fields = {each.name: each for each in generated.tuple_fields(base)}
                declaration.is_tuple = True
                if not self.node.body:
                    declaration.title = str(ast.literal_eval(base.args[0]))
            elif meaning(base) == "typing.NamedTuple":
                declaration.is_tuple = self.declares_tuple = True
            elif meaning(base) == "abc.ABC":
                declaration.checks_abstract = True
            elif meaning(base) != "object":
                advice = "Derive it from a class of your own above, or keep one in an attribute."
                raise Refused(base, f"{ast.unparse(base)} cannot be a base class", advice)
        inheriting.inherit(self.node, declaration, bases)
        for keyword in self.node.keywords:
            if (keyword.arg, meaning(keyword.value)) != ("metaclass", "abc.ABCMeta"):
                raise Refused(keyword, "a class cannot take this argument", "Remove it.")
            declaration.checks_abstract = True
        for decorator in self.node.decorator_list:
            function = decorator.func if isinstance(decorator, ast.Call) else decorator
            if meaning(function) == "dataclasses.dataclass":
                self.options = generated.dataclass_options(decorator)
                declaration.is_frozen = self.options["frozen"]
            elif meaning(decorator) == "functools.total_ordering":
                self.has_total_ordering = True
            else:
                raise Refused(decorator, "this decorator is not supported", "Remove it.")

    def _docstring(self) -> list[ast.stmt]:
        """`__doc__`, in a program that reads one. A dataclass or a named tuple makes its own up."""
        text = rewriting.docstring(self.node)
        is_made_up = self.options or self.declaration.is_tuple
        if not self.program.reads_docstrings or (is_made_up and text is None):
            return []
        return generated.parsed(f"__doc__ = {text!r}", self.node)

    def _allow_own_variables(self) -> None:
        """`Puppy.count = 1` gives Puppy a count of its own. Until then it has that of its base."""
        declaration = self.declaration
        variables = {k for k, each in declaration.members.items() if each.role is Role.VARIABLE}
        names = variables.intersection(self.program.stored_names).difference(declaration.own)
        declaration.inherited_variables = frozenset(names)
        for name in sorted(names):
            flag = ast.Name(flag_for(f"{self.name}.{name}"), ast.Store())
            self.out.append(placed(ast.Assign([flag], ast.Constant(False)), self.node))

    def _add_generated(self) -> None:
        """Add the methods that Python writes, but for those that the class has itself."""
        declaration, own = self.declaration, self.declaration.own
        fields, added = list(declaration.fields.values()), []
        if self.options:
            has_post_init = "__post_init__" in declaration.members
            added = generated.dataclass_methods(fields, self.options, has_post_init, self.node)
        elif declaration.makes_tuple:
            if "__init__" in own:
                raise Refused(self.node, "a named tuple cannot have __init__", "Use a dataclass.")
            added = generated.tuple_methods(fields, self.node)
        given = [name for name in ("lt", "le", "gt", "ge") if f"__{name}__" in declaration.members]
        if self.has_total_ordering and given:
            derived = generated.other_orderings(given[0], self.node)
            added += (each for each in derived if getattr(each, "name", "")[2:4] not in given)
        if "__next__" in declaration.members and "__iter__" in own:
            own[generated.OWN_ITERATOR] = own.pop("__iter__")
            added += generated.stepping(self.node)
        for stmt in added:
            if getattr(stmt, "name", "") not in own:
                self._statement(stmt)

    def _field(self, stmt: ast.AnnAssign) -> None:
        if field := generated.take_field(stmt, self.program.imports):
            holder = f"{self.name}.{field.name}"
            self.declaration.fields[field.name] = generated.with_held_default(field, holder)

    def _statement(self, stmt: ast.stmt) -> None:
        own = self.declaration.own
        if isinstance(stmt, ast.AnnAssign) and (self.options or self.declares_tuple):
            self._field(stmt)
        match stmt:
            case ast.Pass() | ast.Expr(ast.Constant()) | ast.AnnAssign(value=None):
                pass
            case ast.Assign([ast.Name("__slots__")]):
                pass
            case ast.FunctionDef():
                self._method(stmt)
            case ast.ClassDef():
                self._inner_class(stmt)
            case ast.Assign([ast.Name(name)], ast.Lambda(arguments, result)):
                body: list[ast.stmt] = [ast.copy_location(ast.Return(result), result)]
                self._method(ast.copy_location(ast.FunctionDef(name, arguments, body, []), stmt))
            case ast.Assign([ast.Name(name)], ast.Name(other)) if self._is_function(other):
                own[name] = own[other]
            case ast.Assign([ast.Name(name)], ast.Call(ast.Name("property"), [*parts], [])) if len(
                parts
            ) in (1, 2) and all(self._is_function(ast.unparse(p)) for p in parts):
                getter, *setter = (own[ast.unparse(part)].name for part in parts)
                own[name] = Member(Role.PROPERTY, getter, "".join(setter))
            case _:
                self._code(stmt)

    def _inner_class(self, node: ast.ClassDef) -> None:
        for base in node.bases:
            self._qualify(base)
        name, node.name = node.name, f"{self.name}.{node.name}"
        within = f"{self.declaration.qualified_name}."
        self.out += self.program.statements_for(node, self.declaration.module, within)
        self.declaration.own[name] = Member(Role.VARIABLE, node.name)

    def _is_function(self, name: str) -> bool:
        member = self.declaration.own.get(name)
        return member is not None and member.role is not Role.VARIABLE

    def _code(self, stmt: ast.stmt) -> None:
        """A statement that runs as the class is made. What it assigns are the class's variables."""
        for inner in ast.walk(stmt):
            if isinstance(inner, _NOT_IN_A_BODY):
                message = "this is not supported directly inside a class"
                raise Refused(inner, message, "Move it to the top level.")
        assigned = assigned_names([stmt])
        new = {name: Member(Role.VARIABLE, f"{self.name}.{name}") for name in sorted(assigned)}
        for name in new:
            self._check_name(stmt, name)
            if self._is_function(name):
                message = f"{name} is both a method and a variable"
                raise Refused(stmt, message, "Give each a name of its own.")
        if isinstance(stmt, ast.Assign | ast.AnnAssign) and stmt.value:
            self._qualify(stmt.value)  # in `size = size`, the second is still the module's
        self.declaration.own |= new
        for target in [stmt] if not isinstance(stmt, ast.Assign) else stmt.targets:
            self._qualify(target)
        self.out.append(stmt)

    def _qualify(self, node: ast.AST) -> None:
        rewriting.rename(node, {name: each.name for name, each in self.declaration.own.items()})

    def _check_name(self, node: ast.AST, name: str) -> None:
        if name in _UNSUPPORTED:
            raise Refused(node, f"{name} is not supported", "Do its work in an ordinary method.")

    def _method(self, node: ast.FunctionDef) -> None:
        own, name = self.declaration.own, node.name
        self._check_name(node, name)
        node.name = f"{self.name}.{name}"
        while node.name in self.program.functions:
            node.name += "'"  # a setter, or a second method of one name
        member = Member(Role.METHOD, node.name)
        for decorator in reversed(node.decorator_list):
            meaning = self.program.imports.meaning(decorator)
            if meaning in _ROLES:
                member = replace(member, role=_ROLES[meaning])
            elif meaning == "abc.abstractmethod":
                member = replace(member, is_abstract=True)
            elif meaning == f"{name}.setter" and name in own and own[name].role is Role.PROPERTY:
                member = replace(own[name], setter=node.name)
            elif meaning != f"{name}.deleter":
                raise Refused(decorator, "this decorator is not supported", "Remove it.")
            else:
                return  # `del` of a property is refused, so nothing can call it
        node.decorator_list = []
        self._hoist_defaults(node)
        if member.role is not Role.STATIC_METHOD:
            rewriting.resolve_super(node, self.name, self.program.classes)
        if name == "__init__":
            initialising.check_gives_nothing(node)
        if name == "__iter__":
            rewriting.list_the_items(node)
        own[name] = member
        self.program.functions[node.name] = node
        self.out.append(node)

    def _hoist_defaults(self, node: ast.FunctionDef) -> None:
        """A default is evaluated once, even if the constructors of several classes take it over."""
        for defaults in (node.args.defaults, node.args.kw_defaults):
            for index, default in enumerate(defaults):
                if default is None or isinstance(default, ast.Constant):
                    continue
                self._qualify(default)
                name = f"default {len(self.out)} in {node.name}"
                self.out.append(placed(ast.Assign([ast.Name(name, ast.Store())], default), default))
                defaults[index] = placed(ast.Name(name, ast.Load()), default)

    def _constructor(self) -> ast.FunctionDef:
        """`def Account(owner): self = New; Account.__init__(self, owner); return self`"""
        start = self.declaration.find("__init__")
        if start and start.role is not Role.METHOD:
            raise Refused(self.node, "__init__ must be an ordinary method", "Write it with def.")
        arguments = ast.arguments([], [], None, [], [], None, [])
        me, calls = "self", []
        if start:
            arguments = copy.deepcopy(self.program.functions[start.name].args)
            positional = arguments.posonlyargs or arguments.args
            if not positional:
                where = self.program.functions[start.name]
                raise Refused(
                    where, "__init__ has no parameter for the object", "Put `self` first."
                )
            call = rewriting.passing_on(start.name, arguments)
            me, calls = positional.pop(0).arg, [ast.Expr(call)]
            del arguments.defaults[: -len(arguments.posonlyargs + arguments.args) or None]
        new = New()
        new.declaration = self.declaration
        members = (each for owner in self.declaration.ancestry() for each in owner.own.values())
        named = (name for each in members for name in (each.name, each.setter) if name)
        new.mentions = [ast.Name(name, ast.Load()) for name in named]
        body = [
            ast.Assign([ast.Name(me, ast.Store())], new),
            *calls,
            ast.Return(ast.Name(me, ast.Load())),
        ]
        return placed(ast.FunctionDef(self.name, arguments, body, []), self.node)


_NOT_IN_A_BODY = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Global)
