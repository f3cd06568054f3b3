"""Adds collections to a program that goes on making and dropping lists or texts.

One may happen at the top of each loop that makes them, on the way into and out of such a recursion,
and between two large steps. It starts from the handles in module-level variables, and from those
that this function and its callers have put on the stack in `runtime.roots`.
"""

from collections.abc import Iterable, Iterator

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis.handles import Handles
from calcgen.compiler.analysis.liveness import Liveness
from calcgen.compiler.analysis.repeats import Repeats
from calcgen.compiler.ir import Expr, Function, Stmt, Var
from calcgen.compiler.job import Job
from calcgen.compiler.lower import pool, sharing, unbound
from calcgen.compiler.lower.big_numbers import garbage as big
from calcgen.compiler.operations import LONGEST_LIST, Kind
from calcgen.compiler.ops import ZERO, is_op, make

# One step that makes no more than this is not worth a collector, even if it is all let go.
_FEW_CELLS, _FEW_TEXTS, _FEW_BIG_NUMBERS = 100, 3, 8
_FEW_NUMBERS = 2  # more take fewer bytes as a list than one by one


def add_collections(job: Job) -> None:
    """Decide how large the heap may grow, and what has to be collected."""
    program = job.program
    operands = (arg for stmt in walk.everything(program) for arg in stmt.args)
    used = {node.name for node in walk.nodes(operands) if is_op(node, "box", "pack")}
    if not (used or job.shared_lists or job.big_modules):
        return
    plan = _Plan(job)
    job.heap_may_be_long = sum(plan.cells.values()) > LONGEST_LIST
    collects_texts = plan.leaves_garbage("text") and pool.can_reuse(job)
    collects_numbers = plan.repeats_big_numbers()
    # Texts and big numbers may be held by nothing but a list in the heap.
    has_heap = "box" in used or bool(job.shared_lists)
    collects_lists = has_heap and (
        collects_texts or collects_numbers or job.heap_may_be_long and plan.leaves_garbage("list")
    )
    wanted: dict[Kind, bool] = {"list": collects_lists, "text": collects_texts}
    wanted["number"] = collects_numbers
    kinds = {kind for kind, is_wanted in wanted.items() if is_wanted}
    if kinds:
        _Collections(job, plan, kinds).insert()
    if collects_texts:
        pool.link_reused_pool(job)


class _Plan:
    """What each part of the program makes and drops."""

    def __init__(self, job: Job) -> None:
        self.liveness = Liveness(job.program)
        self.effects, self.in_callers = self.liveness.effects, self.liveness.in_callers()
        self.handles = Handles(job.program, job.shared_lists)
        self.repeats = Repeats(job.program, 10**job.target.exact_digits, job.shared_lists)
        self.cells = {s: self.repeats.heap_cells(s) for s in self.repeats.runs}
        self._makes = {stmt: self.handles.makes(stmt) for stmt in self.repeats.runs}
        self._big_makers = big.makers(job)
        for stmt in self._big_makers:
            self._makes[stmt].add("number")
        self.may_hold = self.handles.may_hold | big.holders(job)
        self._inside = {f: walk.statements(f.body) for f in self.effects.functions}

    def run_by(self, body: list[Stmt]) -> list[Stmt]:
        """The block's statements, and those of every function that it may call."""
        callees = dict.fromkeys(call.function for call in walk.calls(body))
        callees |= {inner: None for each in callees for inner in self.effects.callees[each]}
        return walk.statements(body) + [stmt for each in callees for stmt in self._inside[each]]

    def makers(self, body: list[Stmt], kinds: set[Kind]) -> list[Stmt]:
        return [stmt for stmt in self.run_by(body) if self._makes[stmt] & kinds]

    def live_before(self, stmt: Stmt, function: Function) -> set[Var]:
        """The variables in use there: the function's own, and module-level ones."""
        return {*self.liveness.beyond[stmt], *walk.reads(stmt), *self._outer(function)}

    def live_after(self, stmt: Stmt, function: Function) -> set[Var]:
        return {*self.liveness.after[stmt], *self._outer(function)}

    def _outer(self, function: Function) -> Iterator[Var]:
        return (var for var in self.in_callers[function] if var.module_level)

    def repeats_big_numbers(self) -> bool:
        return any(self.repeats.runs[stmt] > _FEW_BIG_NUMBERS for stmt in self._big_makers)

    def leaves_garbage(self, kind: Kind) -> bool:
        """Whether more may be made once something has been let go."""
        for function, inside in self._inside.items():
            repeated = [stmt.body for stmt in inside if isinstance(stmt, ir.Loop)]
            if self.effects.is_recursive(function):
                repeated.append(function.body)
            for body in repeated:
                if self.makers(body, {kind}) and any(map(self.handles.drops, self.run_by(body))):
                    return True
            if self.fresh_starts(function, kind):
                return True
        return False

    def fresh_starts(self, function: Function, kind: Kind) -> list[Stmt]:
        """The steps that make much, once all that an earlier such step made is out of use."""
        found = []
        for body in [function.body, *(b for stmt in self._inside[function] for b in stmt.blocks)]:
            earlier: list[set[Var]] = []
            for stmt in body:
                makers = [s for s in self.makers([stmt], {kind}) if self._makes_much(s, kind)]
                if not makers:
                    continue
                live = self.live_before(stmt, function) | self.in_callers[function]
                if kind == "list":  # a number that came out of a row does not keep the row
                    live = {var for var in live if var.kind == "list"}
                if any(map(live.isdisjoint, earlier)):
                    found.append(stmt)
                receivers = {var for each in makers for var, _ in walk.transfers(each)}
                earlier.append(self.handles.reached_from(receivers))
        return found

    def _makes_much(self, stmt: Stmt, kind: Kind) -> bool:
        if kind == "list":
            return self.cells[stmt] > _FEW_CELLS
        return self.repeats.runs[stmt] > _FEW_TEXTS


class _Collections:
    def __init__(self, job: Job, plan: _Plan, kinds: set[Kind]) -> None:
        self.job, self.linker, self.plan, self.kinds = job, job.linker, plan, kinds
        self.roots: set[Var] = set()
        self.big_collector = big.collector(job, kinds) if "number" in kinds else None

    def insert(self) -> None:
        plan, effects = self.plan, self.plan.effects
        points = {function: self._points(function) for function in effects.functions}
        collecting = {
            function
            for function, callees in effects.callees.items()
            if any(points[each] for each in (function, *callees))
        }
        calls = {
            function: [call for call in walk.calls(function.body) if call.function in collecting]
            for function in effects.functions
        }
        for function in effects.functions:
            self._promote_lists(function, calls[function])
        for function in effects.functions:
            new: dict[Stmt, list[Stmt]] = {c: self._around(c, function) for c in calls[function]}
            for stmt in points[function]:
                collection = self._collection(plan.live_before(stmt, function))
                new[stmt] = collection + new.get(stmt, [stmt])
            function.body = walk.expand(function.body, new.get)
        for function in effects.functions:
            sharing.receive_privately(function)
        self._give_first_values()

    def _points(self, function: Function) -> list[Stmt]:
        """The statements that get a collection before them."""
        plan, inside = self.plan, walk.statements(function.body)
        bodies = [body for loop in filter(_is_users_loop, inside) for body in loop.blocks]
        if plan.effects.is_recursive(function):
            bodies.append(function.body)
        points = [body[0] for body in bodies if plan.makers(list(_outside_loops(body)), self.kinds)]
        if "number" in self.kinds:  # a helper's loop, such as that of a power, makes these too
            loops = (stmt.body for stmt in inside if isinstance(stmt, ir.Loop))
            points += (b[0] for b in loops if plan.makers(list(_outside_loops(b)), {"number"}))
        for kind in sorted(self.kinds - {"number"}):
            points += (s for s in plan.fresh_starts(function, kind) if not _is_users_loop(s))
        return list(dict.fromkeys(points))

    def _promote_lists(self, function: Function, calls: list[ir.Call]) -> None:
        """Let collections further in see the function's lists, rather than stack every item."""
        if self.plan.effects.is_recursive(function):
            return
        live = {var for call in calls for var in self._handles(self.plan.liveness.beyond[call])}
        lists = [v for v in walk.in_order(live) if self._is_flat(v) and v not in function.results]
        for var in lists:
            var.module_level = True

    def _handles(self, variables: Iterable[Var]) -> list[Var]:
        return walk.in_order(self.plan.may_hold.intersection(variables))

    def _is_flat(self, var: Var) -> bool:
        return var.kind == "list" and var not in self.job.shared_lists

    def _holding(self, variables: Iterable[Var], work: list[Stmt]) -> list[Stmt]:
        """Keep the variables' handles on the stack of roots while `work` runs."""
        held = self._handles(variables)
        self.roots.update(held)
        lists = [var for var in held if self._is_flat(var)]
        numbers = [make("box", v) if v.kind == "list" else v for v in held if v not in lists]
        out: list[Stmt] = []
        count: Expr = ir.Const(len(numbers))
        for items in lists:
            count = make("add", count, make("len", items))
        if len(numbers) > _FEW_NUMBERS:
            lists, numbers = [*lists, walk.held(make("list", *numbers), out)], []
        for number in numbers:
            self.linker.link("roots.hold", number, into=out)
        for items in lists:
            self.linker.link("roots.hold_all", items, into=out)
        out += work
        if held:
            self.linker.link("roots.release", count, into=out)
        return out

    def _around(self, call: ir.Call, function: Function) -> list[Stmt]:
        live = self.plan.liveness.beyond[call]
        out = self._holding((var for var in live if not var.module_level), [call])
        if self.plan.effects.reenters(function, call):  # much may be made on the way back
            out += self._collection(self.plan.live_after(call, function))
        return out

    def _collection(self, live: set[Var]) -> list[Stmt]:
        out: list[Stmt] = []
        is_crowded: Expr = ZERO
        for kind, module in (("list", "heap"), ("text", "reused_pool"), ("number", "big")):
            if kind in self.kinds:
                is_crowded = make(
                    "or", is_crowded, self.linker.link(f"{module}.is_crowded", into=out)
                )
        work: list[Stmt] = []
        name = "both" if len(self.kinds) > 1 else "lists" if "list" in self.kinds else "texts"
        if self.big_collector:
            work.append(ir.Call(self.big_collector, (), ()))
        else:
            self.linker.link(f"collector.{name}", into=work)
        return [*out, ir.If(is_crowded, self._holding(live, work))]

    def _give_first_values(self) -> None:
        """A collection may read a variable before the program has set it."""
        liveness = Liveness(self.job.program)
        for function in liveness.effects.functions:
            unset = (var for var in unbound.unset_at_entry(function, liveness) if var in self.roots)
            function.body[:0] = map(unbound.blank, unset)


def _is_users_loop(stmt: Stmt) -> bool:
    """A loop in a helper that is still a function only takes one text or list apart."""
    return isinstance(stmt, ir.Loop) and bool(stmt.origin)


def _outside_loops(body: list[Stmt]) -> Iterator[Stmt]:
    """The block's simple statements, but for those in the user's loops."""
    for stmt in body:
        if not stmt.blocks:
            yield stmt
        elif not _is_users_loop(stmt):
            for block in stmt.blocks:
                yield from _outside_loops(block)
