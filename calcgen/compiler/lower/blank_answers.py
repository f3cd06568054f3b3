"""Lets one space stand for an empty answer, which a calculator's prompt may not accept."""

from collections import Counter
from collections.abc import Iterator

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis.text_flow import TextFlow
from calcgen.compiler.ir import Expr, Stmt, Text, Var
from calcgen.compiler.job import Job
from calcgen.compiler.ops import EMPTY, ONE, ZERO, is_op, make

_ASKING_FOR_ZERO = {"ne": ZERO, "gt": ZERO, "le": ZERO, "lt": ONE}  # a length, compared with this
_SEARCHES = ("contains", "place_of")  # the helpers behind `in` and a dict's keys


def accept_blanks(job: Job) -> None:
    """Only at the prompts whose answer the program tests for being empty."""
    everything = walk.everything(job.program)
    if not any(isinstance(stmt, ir.Ask) for stmt in everything):
        return
    named = _Named(everything)
    tested = [text for stmt in everything if stmt.origin for text in _tested_for_empty(stmt, named)]
    if not tested:
        return
    sources = TextFlow(job.program).sources_of(tested)

    def change(ask: Stmt) -> list[Stmt] | None:
        if not (isinstance(ask, ir.Ask) and ask.target in sources):
            return None
        return [ask, ir.If(make("same", ask.target, Text(" ")), [ir.Assign(ask.target, EMPTY)])]

    walk.expand_program(job.program, change)


class _Named:
    """Sees through the variables that are given a value in only one place."""

    def __init__(self, everything: list[Stmt]) -> None:
        arrivals = [pair for stmt in everything for pair in walk.arrivals(stmt)]
        counts = Counter(var for var, _ in arrivals)
        self._values = {var: value for var, value in arrivals if value and counts[var] == 1}

    def value(self, expr: Expr) -> Expr:
        seen = set()
        while isinstance(expr, Var) and expr in self._values and expr not in seen:
            seen.add(expr)
            expr = self._values[expr]
        return expr


def _tested_for_empty(stmt: Stmt, named: _Named) -> Iterator[Expr]:
    if isinstance(stmt, ir.Call) and stmt.function.name in _SEARCHES:
        items = named.value(stmt.args[0])
        if is_op(items, "list") and make("pack", EMPTY) in items.args:
            yield from stmt.args[1:]
    truths = [stmt.test] if isinstance(stmt, ir.If | ir.While) else []
    for node in walk.nodes(stmt.args):
        if is_op(node, "not", "and", "or") or (
            is_op(node, *_ASKING_FOR_ZERO) and node.right == _ASKING_FOR_ZERO[node.name]
        ):
            truths += node.args
        elif is_op(node, "same") and EMPTY in map(named.value, node.args):
            yield from node.args
    for each in map(named.value, truths):
        if is_op(each, "len") and each.value.kind == "text":
            yield each.value
