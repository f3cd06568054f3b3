"""Turns a generator function into one that returns a closure, which runs to the next `yield`.

The closure gives `(item,)`, or None at the end. To go on after yield number k, it runs its body
from the top with `skip` set to k: every statement is passed over, and only the blocks that hold
that yield are entered.
"""

import ast
import copy

from calcgen.compiler.errors import Refused
from calcgen.compiler.front.bindings import assigned_names, in_scope
from calcgen.compiler.front.rewriting import lifetimes, nodes
from calcgen.compiler.front.rewriting.namespaces import Namespaces, Variable, is_read, rename
from calcgen.compiler.front.rewriting.nodes import GENERATOR, Advance, assign, load, placed, store
from calcgen.compiler.front.rewriting.order import Order

_YIELDS = (ast.Yield, ast.YieldFrom)
_PLACE, _SKIP, _ITEM = "the last yield", "the yield to skip to", "the yielded item"
_ITEM_READY = "the item to give"
_ENDED = -1


def expand(tree: ast.Module) -> None:
    """Rewrite each generator function."""
    spaces = Namespaces(tree)
    found = [n for n in spaces.opened_by if isinstance(n, ast.FunctionDef) and _yields(n.body)]
    alone = [function for function in found if _can_share_variables(spaces, function)]
    passing = {function: _short_lived(spaces, function) for function in found}
    leaking = [function for function in found if _may_leak_end(spaces, function)]
    for function in found:
        generator = _Generator(spaces)
        generator.rewrite(function, passing[function], function in alone, function in leaking)


def _uses(spaces: Namespaces, variable: Variable) -> list[ast.AST]:
    mentions = spaces.mentions[variable]
    return [n for n in mentions if is_read(n) or isinstance(spaces.parent[n], ast.AugAssign)]


def _has_functions(function: ast.FunctionDef) -> bool:
    inner = (node for stmt in function.body for node in ast.walk(stmt))
    return any(isinstance(node, ast.FunctionDef | ast.Lambda) for node in inner)


def _short_lived(spaces: Namespaces, function: ast.FunctionDef) -> set[str]:
    """The variables whose values are never needed after a yield."""
    scope, order, yields = spaces.opened_by[function], Order(spaces), _yields(function.body)
    own = [] if _has_functions(function) else [Variable(name, scope) for name in scope.bound]
    return {
        variable.name
        for variable in own
        if all(order.is_assigned_since(yields, use, variable) for use in _uses(spaces, variable))
    }


def _can_share_variables(spaces: Namespaces, function: ast.FunctionDef) -> bool:
    """Whether its generators can take turns at one set of variables."""
    scope, order = spaces.opened_by[function], Order(spaces)
    own = [Variable(name, scope) for name in scope.bound - scope.declared.keys()]
    return (
        not _has_functions(function)
        and lifetimes.is_used_up_at_once(spaces, function)
        and all(order.is_assigned_at(use, each) for each in own for use in _uses(spaces, each))
    )


def _as_globals(function: ast.FunctionDef, advance: ast.FunctionDef, names: list[str]) -> None:
    """Keep these variables of a generator at the module's level."""
    spaces = Namespaces(ast.Module([function], []))
    renamed = {name: f"{name} of {function.name} at line {function.lineno}" for name in names}
    opening: list[ast.stmt] = []
    for name in names:
        for node in spaces.mentions[Variable(name, spaces.opened_by[function])]:
            if isinstance(node, ast.arg):
                opening.append(assign(renamed[name], load(name), node))
            else:
                rename(node, renamed[name])
    advance.body[0] = placed(ast.Global(list(renamed.values())), function)
    function.body[:0] = [placed(ast.Global(list(renamed.values())), function), *opening]


def _yields(body: list[ast.stmt]) -> list[ast.AST]:
    return [node for node in in_scope(body) if isinstance(node, _YIELDS)]


def _compare(left: ast.expr, op: ast.cmpop, right: ast.expr | int) -> ast.expr:
    return ast.Compare(left, [op], [ast.Constant(right) if isinstance(right, int) else right])


def _add(name: str, amount: ast.expr) -> ast.stmt:
    return ast.AugAssign(store(name), ast.Add(), amount)


def _raises_end(spaces: Namespaces, node: ast.AST) -> bool:
    raised = node.exc if isinstance(node, ast.Raise) else None
    named = raised.func if isinstance(raised, ast.Call) else raised
    return named is not None and spaces.library_name(named) == "StopIteration"


def _may_run_out(spaces: Namespaces, node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return len(node.args) == 1 and spaces.library_name(node.func) == "next"
    return _raises_end(spaces, node)


def _may_leak_end(spaces: Namespaces, function: ast.FunctionDef) -> bool:
    """Whether a handler could tell a StopIteration that leaves a generator from a RuntimeError."""
    inside = in_scope(function.body)
    if any(_raises_end(spaces, node) for node in inside):
        return True
    names = {variable.name for variable in spaces.mentions}
    if names.isdisjoint(("StopIteration", "RuntimeError")):
        return False
    if any(isinstance(node, ast.Call) for node in inside):  # which may reach any other function
        others = (n for n in spaces.opened_by if isinstance(n, ast.FunctionDef | ast.Lambda))
        inside += [node for other in others for node in ast.walk(other)]
    return any(_may_run_out(spaces, node) for node in inside)


def _with_end_as_error(body: list[ast.stmt]) -> ast.stmt:
    error = ast.Call(load("RuntimeError"), [ast.Constant("generator raised StopIteration")], [])
    handler = ast.ExceptHandler(load("StopIteration"), None, [ast.Raise(error, None)])
    return ast.Try(body, [handler], [], [])


class _Generator:
    def __init__(self, spaces: Namespaces) -> None:
        self.spaces = spaces
        self.count = 0  # of the yields so far
        self.loops = 0
        self.steady: set[str] = set()  # the parameters that are never assigned

    def rewrite(
        self, function: ast.FunctionDef, passing: set[str], is_alone: bool, may_leak_end: bool
    ) -> None:
        scope = self.spaces.opened_by[function]
        parameters = {each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)}
        shared = (n.names for n in ast.walk(function) if isinstance(n, ast.Nonlocal))
        self.steady = parameters - assigned_names(function.body).union(*shared)
        for node in in_scope(function.body):
            if isinstance(node, ast.Return) and node.value:
                advice = "Yield it, or use a plain `return`."
                raise Refused(node, "a generator cannot return a value", advice)
        body = self._block(function.body)
        if may_leak_end:
            body = [_with_end_as_error(body)]
        passing = passing | {_SKIP, _PLACE, _ITEM, _ITEM_READY}
        kept = sorted(assigned_names(body) - passing - scope.declared.keys())
        opening: list[ast.stmt] = [
            ast.Nonlocal([_PLACE, *kept]),
            assign(_SKIP, load(_PLACE), function),
            ast.If(_compare(load(_SKIP), ast.Lt(), 0), [ast.Return(None)], []),
            assign(_PLACE, nodes.number(_ENDED), function),  # as it stays, should the body raise
        ]
        nothing = ast.arguments([], [], None, [], [], None, [])
        advance = ast.FunctionDef(GENERATOR, nothing, [*opening, *body, ast.Return(None)], [])
        owned = [ast.AnnAssign(store(name), ast.Constant(0), None, 1) for name in kept]
        start = assign(_PLACE, ast.Constant(0), function)
        function.body = [start, *owned, advance, ast.Return(load(GENERATOR))]
        placed(function, function)
        if is_alone:
            _as_globals(function, advance, [_PLACE, *kept])

    def _block(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """A block that is entered either as usual, or to skip to one of its own yields."""
        made: list[ast.stmt] = []
        plain: list[ast.stmt] = []
        for stmt in (each for whole in body for each in self._without_for(whole)):
            if not _yields([stmt]):
                plain.append(stmt)
                continue
            if plain:
                made.append(placed(ast.If(self._is_running(), plain, []), plain[0]))
            made, plain = [*made, placed(self._statement(stmt), stmt)], []
        return made + plain

    def _statement(self, stmt: ast.stmt) -> ast.stmt:
        match stmt:
            case ast.Expr(ast.Yield(value)) if not (value and _yields([ast.Expr(value)])):
                self.count += 1
                item = ast.Tuple([value or ast.Constant(None)], ast.Load())
                leave: list[ast.stmt] = [
                    assign(_ITEM_READY, item, stmt),
                    assign(_PLACE, ast.Constant(self.count), stmt),
                    ast.Return(load(_ITEM_READY)),
                ]
                arrive = [assign(_SKIP, ast.Constant(0), stmt)]
                is_here = _compare(load(_SKIP), ast.Eq(), self.count)
                return ast.If(self._is_running(), leave, [ast.If(is_here, arrive, [])])
            case ast.If(test, body, otherwise) | ast.While(test, body, otherwise) if not _yields(
                [ast.Expr(test)]
            ):
                body, enters = self._entered(body, test)
                if otherwise:
                    otherwise, goes_on = self._entered(otherwise, ast.Constant(True))
                    otherwise = [ast.If(goes_on, otherwise, [])]
                return type(stmt)(enters, body, otherwise)
        advice = "Write `yield item` on a line of its own, and outside any `try`."
        raise Refused(_yields([stmt])[0], "yield is not supported here", advice)

    def _entered(self, body: list[ast.stmt], test: ast.expr) -> tuple[list[ast.stmt], ast.expr]:
        """A block, and the test for entering it."""
        before = self.count
        body = self._block(body)
        holds = ast.BoolOp(ast.And(), [self._is_running(), test])
        if self.count == before:
            return body, holds
        inside = [ast.Constant(before), load(_SKIP), ast.Constant(self.count)]
        is_inside = ast.Compare(inside[0], [ast.Lt(), ast.LtE()], inside[1:])
        return body, ast.BoolOp(ast.Or(), [is_inside, holds])

    def _is_running(self) -> ast.expr:
        return ast.UnaryOp(ast.Not(), load(_SKIP))

    def _without_for(self, stmt: ast.stmt) -> list[ast.stmt]:
        """Make `while` of a `for` that yields, so that its place is kept in variables."""
        if isinstance(stmt, ast.Expr) and isinstance(stmt.value, ast.YieldFrom):
            trip: list[ast.stmt] = [ast.Expr(ast.Yield(load(_ITEM)))]
            stmt = placed(ast.For(store(_ITEM), stmt.value.value, trip, []), stmt)
        if not (isinstance(stmt, ast.For) and _yields(stmt.body + stmt.orelse)):
            return [stmt]
        self.loops += 1
        source, where = stmt.iter, f"of loop {self.loops}"
        place, held = f"the place {where}", f"the source {where}"
        if isinstance(source, ast.Call) and self.spaces.library_name(source.func) == "range":
            return self._counting(stmt, source, place, where)
        match source:
            case ast.Call(function, [inner, *first], []) if (
                self.spaces.library_name(function) == "enumerate" and not first[1:]
            ):
                return self._numbered(stmt, inner, first, where)
        start = [assign(place, ast.Constant(0), stmt)]
        if isinstance(source, ast.Name) and source.id in self.steady:
            held = source.id
        else:
            start.append(assign(held, source, stmt))
        body = [_add(place, ast.Constant(1)), *stmt.body]
        test = Advance(load(held), load(place), stmt.target)
        return [*start, placed(ast.While(test, body, stmt.orelse), stmt)]

    def _numbered(
        self, loop: ast.For, source: ast.expr, first: list[ast.expr], where: str
    ) -> list[ast.stmt]:
        number, item = f"the number {where}", f"the item {where}"
        pair = ast.Assign([loop.target], ast.Tuple([load(number), load(item)], ast.Load()))
        body = [pair, _add(number, ast.Constant(1)), *loop.body]
        *start, trips = self._without_for(
            placed(ast.For(store(item), source, body, loop.orelse), loop)
        )
        return [*start, assign(number, first[0] if first else ast.Constant(0), loop), trips]

    def _counting(self, loop: ast.For, call: ast.Call, place: str, where: str) -> list[ast.stmt]:
        if call.keywords or not 1 <= len(call.args) <= 3:
            raise Refused(call, "range() is not supported with these arguments", "It takes 1 to 3.")
        given = [ast.Constant(0)] * (len(call.args) == 1) + call.args + [ast.Constant(1)]
        start: list[ast.stmt] = []
        bounds: list[ast.expr] = []
        for name, value in zip(
            (place, f"the end {where}", f"the step {where}"), given, strict=False
        ):
            is_steady = isinstance(value, ast.Name) and value.id in self.steady
            if name == place or not (is_steady or isinstance(value, ast.Constant)):
                start.append(assign(name, value, loop))
                value = load(name)
            bounds.append(value)
        # Taking a range's length checks that its bounds are ints, and that its step is not 0.
        remaining = nodes.built_in("len", nodes.built_in("range", *map(copy.copy, bounds)))
        if len(call.args) < 3:
            start.append(placed(ast.Expr(remaining), loop))
            remaining = _compare(load(place), ast.Lt(), bounds[1])
        body = [ast.Assign([loop.target], load(place)), _add(place, bounds[2]), *loop.body]
        return [*start, placed(ast.While(remaining, body, loop.orelse), loop)]
