"""Finds the attributes that `__init__` always sets before anything can look for them.

Those are read with no check. Every other attribute has a second cell, which says whether it is set.
"""

import ast
from collections.abc import Iterable, Mapping

from calcgen.compiler.errors import Refused
from calcgen.compiler.front.bindings import in_scope
from calcgen.compiler.front.objects.declarations import PLAIN_INIT, Declaration, Role

_Names = frozenset[str]


def always_set(
    declaration: Declaration,
    classes: Mapping[str, Declaration],
    functions: Mapping[str, ast.FunctionDef],
) -> _Names:
    """`functions` holds the flattened methods of all the `classes`."""
    start = declaration.members.get("__init__")
    if start is None or start.role is not Role.METHOD:
        return frozenset()
    walk = _Walk(declaration, classes, functions)
    return walk.call(start.name, frozenset()).intersection(*walk.when_exposed) - walk.read_early


def check_gives_nothing(method: ast.FunctionDef) -> None:
    """Python raises TypeError if `__init__` returns a value. A call there may give None."""
    for stmt in in_scope(method.body):
        value = stmt.value if isinstance(stmt, ast.Return) else None
        if value and not isinstance(value, ast.Call) and ast.unparse(value) != "None":
            raise Refused(stmt, "__init__ cannot return a value", "Keep it in an attribute.")


class _Walk:
    """Follows a new object through `__init__` and the methods that it calls."""

    def __init__(
        self,
        declaration: Declaration,
        classes: Mapping[str, Declaration],
        functions: Mapping[str, ast.FunctionDef],
    ) -> None:
        self.find, self.classes, self.functions = declaration.find, classes, functions
        self.read_early: set[str] = set()
        self.when_exposed: list[_Names] = []  # what was set each time that other code could see it
        self._after: dict[tuple[str, _Names], _Names] = {}
        self._me = ""
        self._at_returns: list[_Names] = []

    def call(self, function: str, known: _Names) -> _Names:
        """What is set after a method has run, given what was set before."""
        if (function, known) in self._after:
            return self._after[function, known]
        self._after[function, known] = known
        node = self.functions[function]
        parameters = [*node.args.posonlyargs, *node.args.args]
        if not parameters:
            self.when_exposed.append(known)
            return known
        outer = self._me, self._at_returns
        self._me, self._at_returns = parameters[0].arg, []
        ends = [self._block(node.body, known), *self._at_returns]
        self._me, self._at_returns = outer
        self._after[function, known] = after = _common(ends) or known
        return after

    def _block(self, body: Iterable[ast.AST], known: _Names) -> _Names | None:
        """What is set after these statements; None if they never end."""
        for stmt in body:
            after = self._statement(stmt, known)
            if after is None:
                return None
            known = after
        return known

    def _statement(self, stmt: ast.AST, known: _Names) -> _Names | None:
        match stmt:
            case ast.If(test, then, otherwise):
                self._look(test, known)
                return _common([self._block(then, known), self._block(otherwise, known)])
            case ast.Assign(targets, value):
                return self._store(targets, self._look(value, known))
            case ast.AnnAssign(target, value=ast.expr() as value):
                return self._store([target], self._look(value, known))
            case ast.Expr(value):
                return self._look(value, known)
        for child in ast.iter_child_nodes(stmt):
            if isinstance(child, ast.stmt | ast.ExceptHandler | ast.match_case):
                self._statement(child, known)
            else:
                self._look(child, known)
        if isinstance(stmt, ast.Return):
            self._at_returns.append(known)
        return None if isinstance(stmt, ast.Return | ast.Raise) else known

    def _store(self, targets: Iterable[ast.expr], known: _Names) -> _Names:
        for target in targets:
            if isinstance(target, ast.Tuple | ast.List):
                known = self._store(target.elts, known)
            elif isinstance(target, ast.Attribute) and self._is_me(target.value):
                member = self.find(target.attr)
                is_property = member and member.setter
                known = self.call(member.setter, known) if member and is_property else known
                known |= {target.attr}
            else:
                self._look(target, known)
        return known

    def _look(self, node: ast.AST, known: _Names) -> _Names:
        """Note what an expression reads. Only a call that is the whole of it surely sets more."""
        if isinstance(node, ast.Call) and (called := self._method_called(node, known)):
            function, arguments = called
            for argument in (*arguments, *node.keywords):
                self._look(argument, known)
            return self.call(function, known)
        if isinstance(node, ast.Attribute) and self._is_me(node.value):
            member = self.find(node.attr)
            if member and member.role is Role.PROPERTY:
                self.call(member.name, known)
                self._store([node] if isinstance(node.ctx, ast.Store) else [], known)
            elif node.attr not in known:
                self.read_early.add(node.attr)
                if member and member.role is Role.METHOD:
                    self.when_exposed.append(known)
        elif self._is_me(node):
            self.when_exposed.append(known)
        else:
            for child in ast.iter_child_nodes(node):
                self._look(child, known)
        return known

    def _method_called(self, node: ast.Call, known: _Names) -> tuple[str, list[ast.expr]] | None:
        """The method that a call runs on the new object, with its other arguments."""
        match node.func, node.args:
            case ast.Attribute(owner, name), arguments if self._is_me(owner) and name not in known:
                member = self.find(name)
            case ast.Attribute(ast.Name(owner), name), [first, *arguments] if self._is_me(first):
                if owner not in self.classes:
                    return None
                plain = PLAIN_INIT if name == "__init__" else None
                member = self.classes[owner].find(name) or plain
            case _:
                return None
        return (member.name, arguments) if member and member.role is Role.METHOD else None

    def _is_me(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id == self._me


def _common(ends: list[_Names | None]) -> _Names | None:
    reached = [each for each in ends if each is not None]
    return frozenset.intersection(*reached) if reached else None
