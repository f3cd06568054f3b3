"""Finds the nested lists whose rows never have a second name that could be told from a copy.

Such a list may be kept as one flat list, row after row, if `shapes` finds it rectangular. A row
goes in by being copied. One that is taken out is only a place in the flat list, so it must be
used up before anything moves.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis.liveness import Liveness
from calcgen.compiler.ir import Expr, Function, Op, Stmt, Var
from calcgen.compiler.ops import is_op

_SWAP_LENGTH = 6  # two rows are taken, and each is boxed and stored


@dataclass(eq=False)
class Family:
    """List variables that are given one another's values."""

    members: set[Var]
    is_plain: bool = True  # nothing that is done with it needs a handle


@dataclass(frozen=True)
class Taken:
    """`row = grid[index]`, and the statements that follow until the row is out of use."""

    grid: Var
    stmt: ir.Assign
    scope: list[Stmt]


def item_taken(stmt: Stmt) -> Op | None:
    """The `item` of a statement that takes a row straight out of a list."""
    if isinstance(stmt, ir.Assign) and is_op(stmt.value, "unbox"):
        item = stmt.value.value
        return item if is_op(item, "item") else None
    return None


def row_boxed(stmt: Stmt) -> Var | None:
    """The row for which a statement makes a handle."""
    if isinstance(stmt, ir.Assign) and is_op(stmt.value, "box"):
        return walk.as_var(stmt.value.items)
    return None


def blocks_of(function: Function) -> list[list[Stmt]]:
    """The function's body, and every block inside it."""
    return [function.body, *(b for stmt in walk.statements(function.body) for b in stmt.blocks)]


def scope_of(body: list[Stmt], at: int, liveness: Liveness) -> list[Stmt] | None:
    """The statements after an assignment that hold all its readers, and no other value for it."""
    (var,), effects, end = body[at].targets, liveness.effects, at
    while var in liveness.after[body[end]]:
        end += 1
        if end == len(body):
            return None
    scope = body[at + 1 : end + 1]
    called = [call.function for call in walk.calls(scope)]
    if (
        any(var in stmt.targets for stmt in walk.statements(scope))
        or any(var in effects.reads[each] or var in effects.writes[each] for each in called)
        or any(var in liveness.beyond[stmt] for stmt in walk.ways_out(scope))
    ):
        return None
    return scope


class Rows:
    """What a program does with nested lists."""

    def __init__(self, liveness: Liveness) -> None:
        self._liveness, self._effects = liveness, liveness.effects
        self._inside = {f: walk.statements(f.body) for f in self._effects.functions}
        self.everything = [stmt for inside in self._inside.values() for stmt in inside]
        self._copied_to: dict[Var, set[Var]] = defaultdict(set)
        self.family_of: dict[Var, Family] = {}
        self.taken: dict[Var, Taken] = {}
        self.boxed: dict[Expr, Var] = {}  # the handles that go straight into one list
        self.swaps: dict[Stmt, list[Stmt]] = {}  # by the first of their statements
        self._find_families()
        operands = walk.nodes(arg for stmt in self.everything for arg in stmt.args)
        self._uses = Counter(node for node in operands if isinstance(node, Var))
        self._uses.update(var for function in self._inside for var in function.results)
        self._values = Counter(var for stmt in self.everything for var in stmt.targets)
        self._values.update(var for function in self._inside for var in function.parameters)
        for function in self._inside:
            for body in blocks_of(function):
                self._find_rows(body)
        self._swapping = {stmt for swap in self.swaps.values() for stmt in swap}
        for function, inside in self._inside.items():
            for stmt in inside:
                self._check_lists(stmt, self._effects.is_recursive(function))
        for row, taken in self.taken.items():
            if not self._stays_in_place(row, taken):
                self._rule_out(taken.grid)

    def candidates(self, shared: set[Var]) -> list[Family]:
        """The families of nested lists that could be flat, given the lists that have two names."""
        nested = [taken.grid for taken in self.taken.values()]
        for stmt in self.everything:
            for grid, row in self.rows_put(stmt):
                nested.append(grid)
                if row in shared and stmt not in self._swapping:
                    self._rule_out(grid)
        families = dict.fromkeys(self.family_of[grid] for grid in nested)
        return [each for each in families if each.is_plain and each.members.isdisjoint(shared)]

    def rows_put(self, stmt: Stmt) -> list[tuple[Var, Var]]:
        """Each list into which the statement puts a row, with that row."""
        cells = _cells_put(stmt)
        return [(walk.writes(stmt)[0], self.boxed[cell]) for cell in cells if cell in self.boxed]

    def grids_changed(self) -> dict[Stmt, Var]:
        """The stores into a row, each with the list that the row is in."""
        stores = (stmt for stmt in self.everything if isinstance(stmt, ir.Store))
        return {s: self.taken[s.subject].grid for s in stores if s.subject in self.taken}

    def _find_families(self) -> None:
        links: dict[Var, set[Var]] = defaultdict(set)
        for stmt in self.everything:
            for new, old in walk.transfers(stmt):
                if isinstance(old, Var) and old.kind == "list":
                    self._copied_to[old].add(new)
                    links[old].add(new)
                    links[new].add(old)
        used = (var for stmt in self.everything for var in (*walk.reads(stmt), *stmt.targets))
        for var in used:
            if var.kind == "list" and var not in self.family_of:
                family = Family(walk.reachable({var}, links))
                self.family_of |= dict.fromkeys(family.members, family)

    def _rule_out(self, items: Expr) -> None:
        self.family_of[walk.as_var(items)].is_plain = False

    def _find_rows(self, body: list[Stmt]) -> None:
        for at, stmt in enumerate(body):
            if item := item_taken(stmt):
                assert isinstance(stmt, ir.Assign)
                scope = scope_of(body, at, self._liveness)
                if scope is None or self._values[stmt.target] > 1:
                    self._rule_out(item.items)
                    continue
                self.taken[stmt.target] = Taken(walk.as_var(item.items), stmt, scope)
                if self._is_swap(swap := body[at : at + _SWAP_LENGTH]):
                    self.swaps[stmt] = swap
            elif (row := row_boxed(stmt)) and self._goes_straight_in(body, at, row):
                self.boxed[stmt.targets[0]] = row

    def _goes_straight_in(self, body: list[Stmt], at: int, row: Var) -> bool:
        (handle,) = body[at].targets
        if self._uses[handle] != 1 or self._values[handle] != 1:
            return False
        for later in range(at + 1, len(body)):
            if handle in _cells_put(body[later]):
                return True
            if not isinstance(body[later], ir.Assign) or row in body[later].targets:
                break
        return False

    def _is_swap(self, steps: list[Stmt]) -> bool:
        if len(steps) < _SWAP_LENGTH or not all(items := [item_taken(s) for s in steps[:2]]):
            return False
        first, second = (item for item in items if item)
        rows = steps[0].targets[0], steps[1].targets[0]
        wanted = {(rows[0], second.index), (rows[1], first.index)}
        for box, store in (steps[2:4], steps[4:6]):
            if not (isinstance(store, ir.Store) and store.subject is first.items is second.items):
                return False
            if box.targets == (store.value,):
                wanted -= {(row_boxed(box), store.index)}
        indexes = (n for n in walk.nodes([first.index, second.index]) if isinstance(n, Op))
        is_steady = not any(node.draws or node.name == "item" for node in indexes)
        return not wanted and is_steady and self._liveness.after[steps[-1]].isdisjoint(rows)

    def _check_lists(self, stmt: Stmt, is_recursive: bool) -> None:
        """Rule out each list with which the statement does what a flat form cannot."""
        item = item_taken(stmt)
        for node in walk.nodes(stmt.args):
            if isinstance(node, Op) and node is not item and node.name != "len":
                for operand in node.args:
                    if isinstance(operand, Var) and operand.kind == "list":
                        self._rule_out(operand)
        for var in (*walk.reads(stmt), *stmt.targets):
            if var.kind == "list" and is_recursive and not var.module_level:
                self._rule_out(var)  # every cell would go on the stack of frames
        if isinstance(stmt, ir.Call) or isinstance(stmt, ir.Assign) and isinstance(stmt.value, Var):
            return
        is_new = isinstance(stmt, ir.Assign) and is_op(stmt.value, "list")
        takes_rows = is_new or isinstance(stmt, ir.Store | ir.Append)
        if not (takes_rows and all(cell in self.boxed for cell in _cells_put(stmt))):
            for part in (*stmt.targets, *stmt.args):
                if isinstance(part, Var) and part.kind == "list":
                    self._rule_out(part)

    def _run_by(self, body: list[Stmt]) -> list[Stmt]:
        called = {call.function for call in walk.calls(body)}
        called = called.union(*(self._effects.callees[each] for each in called))
        return walk.statements(body) + [stmt for each in called for stmt in self._inside[each]]

    def _stays_in_place(self, row: Var, taken: Taken) -> bool:
        """Whether the row is only read and stored into, and is not moved meanwhile."""
        if self._swapping.issuperset([taken.stmt, *taken.scope]):
            return True
        family = self.family_of[taken.grid].members
        for stmt in self._run_by(taken.scope):
            if taken.grid in stmt.targets or isinstance(stmt, ir.Store) and stmt.subject in family:
                return False
            if any(is_op(node, "box") and node.items is row for node in walk.nodes(stmt.args)):
                return False
            if row in stmt.args and not (isinstance(stmt, ir.Store) or self._only_reads(stmt, row)):
                return False
        return True

    def _only_reads(self, call: Stmt, row: Var) -> bool:
        """Whether it is a call that could as well be given a copy of the row."""
        if not isinstance(call, ir.Call):
            return False
        names = walk.reachable({row}, self._copied_to) - {row}
        if any(var.module_level or var in call.targets for var in names):
            return False
        for stmt in self._run_by([call]):
            changed = stmt.subject if isinstance(stmt, ir.Mutation) else None
            if changed in names or changed in self.taken:
                return False
            if any(is_op(node, "box") and node.items in names for node in walk.nodes(stmt.args)):
                return False
        return True


def _cells_put(stmt: Stmt) -> tuple[Expr, ...]:
    """What the statement puts into a list."""
    if isinstance(stmt, ir.Store | ir.Append):
        return (stmt.value,)
    return stmt.value.args if isinstance(stmt, ir.Assign) and is_op(stmt.value, "list") else ()
