"""Moves a check of a number's size ahead of others that it can make needless, and out of loops.

It moves only to where it is sure to be reached, with nothing shown or asked on the way. So the
same inputs stop, after the same output.
"""

from functools import cache

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis.checks import fail_of
from calcgen.compiler.analysis.effects import Effects
from calcgen.compiler.analysis.facts import INFINITY, Fact
from calcgen.compiler.analysis.knowledge import Knowledge
from calcgen.compiler.ir import Const, Expr, Function, Op, Stmt, Var
from calcgen.compiler.job import Job
from calcgen.compiler.ops import ONE, is_op, make
from calcgen.stops import Cause

_QUIET = (ir.Assign, ir.If, ir.Loop, ir.Block, ir.Exit, ir.Call, ir.Mutation)
_FARTHEST = 12  # statements, which keeps the pass linear


def run(job: Job) -> None:
    """Move the checks of each block, inner blocks first."""
    if any(map(_is_too_big, walk.everything(job.program))):
        mover = _Mover(Effects(job.program))
        for function in mover.effects.functions:
            function.body = mover.block(function.body)


def _is_too_big(stmt: Stmt) -> bool:
    return isinstance(stmt, ir.Fail) and stmt.cause is Cause.NUMBER_TOO_BIG


def _checked(stmt: Stmt) -> tuple[Var, float] | None:
    """The whole number whose size the statement checks, and the limit."""
    fail = fail_of(stmt)
    match stmt.args:
        case (Op(name="ge", args=(size, Const(value=limit))),) if fail and _is_too_big(fail):
            value = size.value if is_op(size, "abs") else None
            return (value, limit) if isinstance(value, Var) and value.integer else None
    return None


class _Mover:
    def __init__(self, effects: Effects) -> None:
        self.effects = effects
        self._run_by = cache(self._statements_run_by)

    def block(self, body: list[Stmt]) -> list[Stmt]:
        out: list[Stmt] = []
        for stmt in body:
            stmt.blocks = tuple(map(self.block, stmt.blocks))
            for each in [*self._taken_out(stmt), stmt]:
                out.insert(self._best_place(out, each), each)
        return out

    def _best_place(self, earlier: list[Stmt], stmt: Stmt) -> int:
        """Before the first statement that it can pass and that holds a check deeper down."""
        best = len(earlier)
        if checked := _checked(stmt):
            for at in reversed(range(len(earlier))[-_FARTHEST:]):
                if not self._can_pass(earlier[at], checked[0]):
                    break
                holds_check = any(map(_is_too_big, self._inside(earlier[at])))
                # Copies that lead up to such a statement then carry what the check proves.
                if not _checked(earlier[at]) and (holds_check or best < len(earlier)):
                    best = at
        return best

    def _taken_out(self, loop: Stmt) -> list[Stmt]:
        """Remove the checks that only a loop's first trip can fail, and return them."""
        if not isinstance(loop, ir.While | ir.For) or not all(a.movable for a in loop.args):
            return []
        taken = []
        for at, stmt in enumerate(loop.body[:_FARTHEST]):
            if not (checked := _checked(stmt)):
                continue
            var, limit = checked
            is_reached = all(self._can_pass(each, var) for each in loop.body[:at])
            if not (is_reached and self._never_grows(var, loop)):
                continue
            rising, falling = (
                _is_entered(loop, var, fact)
                for fact in (Fact(limit, INFINITY), Fact(-INFINITY, -limit))
            )
            if rising and falling is not None:
                stmt.args = stmt.args if falling else (make("ge", var, limit),)
                taken.append(stmt)
        loop.body = [stmt for stmt in loop.body if stmt not in taken]
        return taken

    def _never_grows(self, var: Var, loop: Stmt) -> bool:
        def shrinks(value: Expr) -> bool:
            return is_op(value, "floordiv") and value.left is var and value.right.integer

        writers = (stmt for stmt in self._inside(loop) if var in stmt.targets)
        return all(isinstance(stmt, ir.Assign) and shrinks(stmt.value) for stmt in writers)

    def _can_pass(self, stmt: Stmt, var: Var) -> bool:
        return not walk.ways_out([stmt]) and all(
            (isinstance(each, _QUIET) or _is_too_big(each)) and var not in each.targets
            for each in self._inside(stmt)
        )

    def _inside(self, stmt: Stmt) -> list[Stmt]:
        """Every statement that running this one may run."""
        own = walk.statements([stmt])
        return own + [each for call in walk.calls([stmt]) for each in self._run_by(call.function)]

    def _statements_run_by(self, function: Function) -> list[Stmt]:
        functions = {function, *self.effects.callees[function]}
        return [stmt for each in functions for stmt in walk.statements(each.body)]


def _is_entered(loop: ir.While | ir.For, var: Var, fact: Fact) -> bool | None:
    """Whether the loop has a first trip when that is known of the variable; None if in doubt."""
    if isinstance(loop, ir.While):
        test = loop.test
    elif loop.trips[0] or loop.step != ONE:
        return True if loop.trips[0] else None
    else:
        test = make("le", loop.first, loop.last)
    known = Knowledge()
    known.assign(var, fact)
    outcome = known.simplify(test)[1]
    return True if outcome.is_nonzero() else False if outcome.size == 0 else None
