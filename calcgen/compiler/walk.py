"""Ways to visit and rewrite the IR."""

import copy
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from operator import is_

from calcgen.compiler import ir
from calcgen.compiler.ir import Expr, Function, Op, Stmt, Var
from calcgen.compiler.ops import ONE, condition, make


def statements(body: list[Stmt]) -> list[Stmt]:
    """Every statement in a block, nested ones included, in order."""
    found: list[Stmt] = []
    _collect(body, found)
    return found


def _collect(body: list[Stmt], found: list[Stmt]) -> None:
    for stmt in body:
        found.append(stmt)
        if stmt.blocks:
            for block in stmt.blocks:
                if block:
                    _collect(block, found)


def nodes(exprs: Iterable[Expr]) -> Iterator[Expr]:
    """Every node of these expressions."""
    stack = list(exprs)
    while stack:
        expr = stack.pop()
        yield expr
        if isinstance(expr, Op):
            stack += expr.args


def menu_options(program: ir.Program) -> int:
    """How many there are in all. Each takes one of the calculator's labels."""
    return sum(len(stmt.options) for stmt in everything(program) if isinstance(stmt, ir.Menu))


def calls(body: list[Stmt]) -> list[ir.Call]:
    """Every call in a block."""
    return [stmt for stmt in statements(body) if isinstance(stmt, ir.Call)]


def contents(program: ir.Program) -> dict[Function, list[Stmt]]:
    """The `functions`, each with its `statements`."""
    found: dict[Function, list[Stmt]] = {}
    seen = {program.main}

    def visit(function: Function) -> None:
        inside = statements(function.body)
        for call in [stmt for stmt in inside if type(stmt) is ir.Call]:
            if call.function not in seen:
                seen.add(call.function)
                visit(call.function)
        found[function] = inside

    visit(program.main)
    return found


def functions(program: ir.Program) -> list[Function]:
    """Every reachable function, each after the ones it calls (cycles aside); main comes last."""
    return list(contents(program))


def everything(program: ir.Program) -> list[Stmt]:
    """Every statement of a program."""
    return list(chain.from_iterable(contents(program).values()))


def reads(stmt: Stmt) -> frozenset[Var]:
    """The variables in a statement's own operands."""
    if len(stmt.args) == 1:
        return stmt.args[0].reads
    return frozenset().union(*[arg.reads for arg in stmt.args])


def writes(stmt: Stmt) -> tuple[Var, ...]:
    """The variables that a statement itself assigns or changes in place."""
    return (stmt.subject,) if isinstance(stmt, ir.Mutation) else stmt.targets


def transfers(stmt: Stmt) -> list[tuple[Var, Expr]]:
    """Each variable or list that the statement gives a value of the program's, with that value."""
    if isinstance(stmt, ir.Assign):
        return [(stmt.target, stmt.value)]
    if isinstance(stmt, ir.Store | ir.Append):
        return [(stmt.subject, stmt.value)]
    if isinstance(stmt, ir.Call):
        receivers = (*stmt.function.parameters, *stmt.targets)
        return list(zip(receivers, (*stmt.args, *stmt.function.results), strict=True))
    return []


def arrivals(stmt: Stmt) -> list[tuple[Var, Expr | None]]:
    """As `transfers`, and with None what it gives a value from elsewhere, such as an answer."""
    return [*transfers(stmt)] or [(var, None) for var in stmt.targets]


def in_order(variables: Iterable[Var]) -> list[Var]:
    """Sort variables by age, so that output does not depend on hashing."""
    return sorted(variables, key=lambda var: var.serial)


def reachable(start: set[Var], links: Mapping[Var, set[Var]]) -> set[Var]:
    """These variables, and all that links lead to from them."""
    found, waiting = set(start), list(start)
    while waiting:
        fresh = links.get(waiting.pop(), set()) - found
        found |= fresh
        waiting += fresh
    return found


def size(body: list[Stmt]) -> int:
    """Estimate a block's length in bytes."""
    total = 0
    for stmt in statements(body):
        total += 2 + 2 * len(stmt.targets) + sum(arg.size for arg in stmt.args)
        if stmt.blocks:
            total += 2 * sum(map(bool, stmt.blocks))
        elif isinstance(stmt, ir.Call | ir.Print):
            total += 16
    return total


def rebuild(op: Op, args: Iterable[Expr]) -> Expr:
    """Return the operation with other operands."""
    new = tuple(args)
    return op if all(map(is_, new, op.args)) else remade(op, new)


def remade(op: Op, args: Iterable[Expr]) -> Expr:
    """Build the operation afresh from these operands, keeping what was proved of it."""
    return make(op.name, *args, sure=op.sure, ten_digits=op.ten_digits)


def substitute(expr: Expr, values: Mapping[Var, Expr]) -> Expr:
    """Replace variables by expressions."""
    if isinstance(expr, Var):
        return values.get(expr, expr)
    if isinstance(expr, Op) and not values.keys().isdisjoint(expr.reads):
        return rebuild(expr, [substitute(arg, values) for arg in expr.args])
    return expr


def rename(body: list[Stmt], values: Mapping[Var, Expr]) -> None:
    """Replace variables throughout a block. One that is assigned must map to a variable."""
    for stmt in statements(body):
        stmt.args = tuple(substitute(arg, values) for arg in stmt.args)
        if stmt.targets:
            stmt.targets = tuple(as_var(values.get(var, var)) for var in stmt.targets)


def as_var(expr: Expr) -> Var:
    """Return an expression that is known to be a variable."""
    assert isinstance(expr, Var)
    return expr


def clone(body: list[Stmt], labels: dict[ir.Label, ir.Label] | None = None) -> list[Stmt]:
    """Copy a block; its own Blocks get new labels."""
    labels = {} if labels is None else labels
    copies = [copy.copy(stmt) for stmt in body]
    for stmt in copies:
        if isinstance(stmt, ir.Block):
            labels[stmt.label] = ir.Label()
        if isinstance(stmt, ir.Block | ir.Exit):
            stmt.label = labels.get(stmt.label, stmt.label)
        stmt.blocks = tuple(clone(block, labels) for block in stmt.blocks)
    return copies


def expand(body: list[Stmt], change: Callable[[Stmt], list[Stmt] | None]) -> list[Stmt]:
    """Replace each statement, inner ones first, by what `change` returns; None keeps it.

    New statements take the origin of the one that they replace.
    """
    result: list[Stmt] = []
    for stmt in body:
        if stmt.blocks:
            stmt.blocks = tuple([expand(block, change) for block in stmt.blocks])
        new = change(stmt)
        if new is None:
            result.append(stmt)
        else:
            result += in_place_of(stmt, new)
    return result


def in_place_of(stmt: Stmt, new: list[Stmt]) -> list[Stmt]:
    """Return the new statements, having given the old one's origin to those that have none."""
    for each in new:
        _inherit_origin(each, stmt.origin)
    return new


def _inherit_origin(stmt: Stmt, origin: ir.Origin) -> None:
    if origin and not stmt.origin:
        stmt.origin = origin
        for block in stmt.blocks:
            for inner in block:
                _inherit_origin(inner, origin)


def expand_program(program: ir.Program, change: Callable[[Stmt], list[Stmt] | None]) -> None:
    """Apply `expand` to every function."""
    for function in functions(program):
        function.body = expand(function.body, change)


Lowering = Callable[[Op, list[Stmt]], Expr | None]


def lower_operands(stmt: Stmt, lowering: Lowering) -> list[Stmt] | None:
    """Rewrite a statement's operations, inner ones first, for use with `expand`.

    `lowering` returns the replacement, or None, and may add statements that must run first.
    """
    before: list[Stmt] = []

    def visit(expr: Expr) -> Expr:
        if not isinstance(expr, Op):
            return expr
        new = rebuild(expr, map(visit, expr.args))
        return (isinstance(new, Op) and lowering(new, before)) or new

    stmt.args = tuple(map(visit, stmt.args))
    return preceded(stmt, before) if before else None


def preceded(stmt: Stmt, before: list[Stmt]) -> list[Stmt]:
    """The statement, with others that run each time just before its operands are evaluated."""
    for each in before:
        _inherit_origin(each, stmt.origin)
    if isinstance(stmt, ir.Repeat):
        stmt.body += before
        return [stmt]
    if before and isinstance(stmt, ir.While):
        return [loop_with_preamble(before, stmt.test, stmt.body)]
    return [*before, stmt]


def loop_with_preamble(preamble: list[Stmt], test: Expr, body: list[Stmt]) -> Stmt:
    """Return a while loop whose test needs statements of its own."""
    done = ir.Label()
    leave = ir.If(condition(make("not", test)), [ir.Exit(done)])
    return ir.Block(done, [ir.While(ONE, [*preamble, leave, *body])])


def reusable(expr: Expr, before: list[Stmt], size_limit: int = 1) -> Expr:
    """Return the expression, or a variable that holds it if evaluating it twice would cost."""
    if not isinstance(expr, Op) or (expr.size <= size_limit and not expr.draws):
        return expr
    return held(expr, before)


def held(expr: Expr, before: list[Stmt]) -> Var:
    """Return a new variable, and add the statement that gives it the expression's value."""
    holder = Var(expr.kind, integer=expr.integer)
    before.append(ir.Assign(holder, expr))
    return holder


def ways_out(body: list[Stmt]) -> list[ir.Exit]:
    """The Exits that leave these statements."""
    inside = statements(body)
    own = {stmt.label for stmt in inside if isinstance(stmt, ir.Block)}
    return [stmt for stmt in inside if isinstance(stmt, ir.Exit) and stmt.label not in own]


def falls_through(body: list[Stmt]) -> bool:
    """Whether running the block may reach its end. True when in doubt."""
    if not body:
        return True
    last = body[-1]
    if isinstance(last, ir.If):
        return any(falls_through(block) for block in last.blocks)
    if isinstance(last, ir.Try):
        succeeds = falls_through(last.body) and falls_through(last.otherwise)
        return succeeds or any(map(falls_through, last.handlers))
    if isinstance(last, ir.While):
        return last.test != ONE
    return not isinstance(last, ir.Exit | ir.Fail | ir.Stop)
