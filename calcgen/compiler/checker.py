"""Checks that the IR is well formed, and that the promises in force are kept.

It runs after every stage when CALCGEN_CHECK_IR is set, as it is in the tests.
"""

from collections.abc import Collection, Iterator

from calcgen.compiler import ir, walk
from calcgen.compiler.ir import Expr, Function, Op, Stmt, Var
from calcgen.compiler.job import Job
from calcgen.compiler.operations import COMPARISONS, OPERATIONS
from calcgen.compiler.promises import FIXED_ARGUMENTS, Promise

_NONE: frozenset[str] = frozenset()
_OPERAND_KINDS: dict[type[Stmt], tuple[str, ...]] = {
    **dict.fromkeys([ir.If, ir.While, ir.Repeat], ("number",)),
    **dict.fromkeys([ir.Print, ir.Ask], ("text",)),
    **dict.fromkeys([ir.DropLast, ir.Sort], ("list",)),
    **dict.fromkeys([ir.Block, ir.Exit, ir.Stop, ir.Menu], ()),
    ir.For: ("number", "number", "number"),
    ir.Store: ("list", "number", "number"),
}


class BadIR(AssertionError):
    """A stage has broken a rule. That is a fault of the compiler, never of the program."""


class Checker:
    """Checks one job again and again. What has not changed is not looked at again."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._promises: frozenset[Promise] = frozenset()
        self._passed: dict[Stmt, object] = {}  # with the parts that each had then
        self._operations: dict[int, tuple[Expr, frozenset[str]]] = {}

    def check(self, stage: str, promises: Collection[Promise]) -> None:
        """Raise BadIR at the first fault."""
        if not self._promises.issuperset(promises):
            self._passed.clear()
        self._promises = frozenset(promises)
        seen: set[Stmt] = set()
        owners: dict[Var, Function] | None = None if FIXED_ARGUMENTS in promises else {}
        program = self._job.program
        for stmt in walk.statements(program.stop_report):
            self._statement(stmt, promises)
        for function in walk.functions(program):
            if any(var.module_level for var in (*function.parameters, *function.results)):
                fault = f"{function.name} has a module-level parameter or result"
                raise BadIR(f"after the stage {stage}, {fault}")
            for stmt, labels in _with_labels(function.body, frozenset()):
                try:
                    _require(stmt not in seen, "one statement stands in two places")
                    seen.add(stmt)
                    if isinstance(stmt, ir.Exit):
                        _require(stmt.label in labels, "it is outside the Block that it leaves")
                    parts = [*map(id, stmt.args), stmt.targets]
                    if isinstance(stmt, ir.Call) or self._passed.get(stmt) != parts:
                        self._statement(stmt, promises)
                        self._passed[stmt] = parts
                    if owners is not None:
                        _check_private(stmt, function, owners)
                except BadIR as fault:
                    where = f"{type(stmt).__name__} of line {stmt.line} in {function.name}"
                    raise BadIR(f"after the stage {stage}, {where}: {fault}") from None

    def _statement(self, stmt: Stmt, promises: Collection[Promise]) -> None:
        names = _NONE.union(*map(self._names, stmt.args))
        kinds = _OPERAND_KINDS.get(type(stmt))
        _require(kinds in (None, tuple(arg.kind for arg in stmt.args)), "wrong operands")
        for var, value in walk.transfers(stmt):
            wanted = "number" if isinstance(stmt, ir.Mutation) else var.kind
            _require(value.kind == wanted, f"a {value.kind} is given for a {wanted}")
        if isinstance(stmt, ir.Mutation):
            _require(isinstance(stmt.subject, Var), "a list that has no variable is changed")
        _require(bool(stmt.origin.file) == bool(stmt.origin), "it has a line or a file, not both")
        for promise in promises:
            _require(
                names.isdisjoint(promise.no_operations)
                and not isinstance(stmt, promise.no_statements)
                and (promise.holds_of is None or promise.holds_of(stmt, self._job)),
                promise.text,
                "it is no longer true that ",
            )

    def _names(self, expr: Expr) -> frozenset[str]:
        """The operations in an expression, each of them checked."""
        if not isinstance(expr, Op):
            return _NONE
        if id(expr) not in self._operations:
            _check_operation(expr)
            self._operations[id(expr)] = (
                expr,
                _NONE.union([expr.name], *map(self._names, expr.args)),
            )
        return self._operations[id(expr)][1]


def _require(condition: bool, fault: str, opening: str = "") -> None:
    if not condition:
        raise BadIR(opening + fault)


def _check_operation(op: Op) -> None:
    operation = OPERATIONS[op.name]
    kinds = operation.kinds * (len(op.args) if operation.is_variadic else 1)
    _require(len(kinds) == len(op.args), f"{op.name} has {len(op.args)} operands")
    for kind, arg in zip(kinds, op.args, strict=True):
        fits = arg.kind != "number" if kind == "any" else arg.kind == kind
        _require(fits, f"{op.name} is given a {arg.kind} for a {kind}")
    _require(not op.sure or bool(operation.stops), f"{op.name} is `sure`, but never stops")
    _require(not op.ten_digits or op.name in COMPARISONS, f"{op.name} is no comparison")


def _check_private(stmt: Stmt, function: Function, owners: dict[Var, Function]) -> None:
    for var in (*walk.reads(stmt), *stmt.targets):
        is_own = var.module_level or owners.setdefault(var, function) is function
        _require(is_own, "it uses a variable that is private to another function")


def _with_labels(
    body: list[Stmt], labels: frozenset[ir.Label]
) -> Iterator[tuple[Stmt, frozenset[ir.Label]]]:
    """Every statement, with the labels of the Blocks around it."""
    for stmt in body:
        yield stmt, labels
        for block in stmt.blocks:
            yield from _with_labels(
                block, labels | {stmt.label} if isinstance(stmt, ir.Block) else labels
            )
