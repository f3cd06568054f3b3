"""Keeps a rectangular list of lists as one flat list, row after row, in place of the heap.

A matrix would be no shorter to index, would overwrite one of the owner's, and holds less on a TI.
"""

from collections import Counter, defaultdict

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis.liveness import Liveness
from calcgen.compiler.analysis.rows import (
    Family,
    Rows,
    blocks_of,
    item_taken,
    row_boxed,
    scope_of,
)
from calcgen.compiler.analysis.shapes import Shapes, TooTangled
from calcgen.compiler.ir import Stmt, Var
from calcgen.compiler.job import Job
from calcgen.compiler.lower.flat_grids import Flattener
from calcgen.compiler.lower.sharing import shared_lists
from calcgen.compiler.operations import LONGEST_LIST
from calcgen.compiler.ops import is_op

_SHARE_OF_MEMORY = 0.6  # the heap is more frugal with large grids, since it never copies one


def run(job: Job) -> None:
    """Flatten each nested list for which that is proved to change nothing."""
    program = job.program
    if not any(map(row_boxed, walk.everything(program))):
        return
    walk.expand_program(program, _without_last_exit)
    _use_first_names(Liveness(program))
    liveness = Liveness(program)
    rows = Rows(liveness)
    shared = shared_lists(liveness, {}) | shared_lists(liveness, rows.grids_changed())
    families = rows.candidates(shared)
    while families:
        grids = walk.in_order(grid for family in families for grid in family.members)
        widths = {g: Var("number", integer=True, module_level=g.module_level) for g in grids}
        try:
            shapes = Shapes(liveness, rows, widths, shared)
        except TooTangled:
            return
        fitting = _fitting(families, rows, shapes, job)
        if len(fitting) == len(families):
            job.grid_cells = int(sum(fitting.values()))
            Flattener(liveness.effects, rows, shapes, widths).run()
            return
        families = list(fitting)  # what was found of these may rest on the others


def _fitting(families: list[Family], rows: Rows, shapes: Shapes, job: Job) -> dict[Family, float]:
    """Those that are rectangular and have room, each with the numbers that it may take."""
    most = shapes.most_cells()
    new = (s for s in rows.everything if isinstance(s, ir.Assign) and is_op(s.value, "list"))
    makers = Counter(rows.family_of[stmt.target] for stmt in new)
    room = _SHARE_OF_MEMORY * job.target.memory / job.dialect.number_bytes
    found = {}
    for family in families:
        cells = max(most[grid] for grid in family.members)
        needed = cells * (makers[family] + 1)  # storing a list leaves a copy in Ans
        if cells <= LONGEST_LIST and needed <= room:
            found[family] = needed
            room -= needed
    return found


def _without_last_exit(stmt: Stmt) -> list[Stmt] | None:
    """An inlined function that returns only at its end needs no Block."""
    if not (isinstance(stmt, ir.Block) and stmt.body):
        return None
    *steps, last = stmt.body
    if not (isinstance(last, ir.Exit) and last.label is stmt.label):
        return None
    return None if walk.ways_out(steps) else steps


def _use_first_names(liveness: Liveness) -> None:
    """Call each row by one name, so that a `row` which serves two loops becomes two variables."""
    effects = liveness.effects
    bodies = [body for function in effects.functions for body in blocks_of(function)]
    everything = [stmt for body in bodies for stmt in body]
    links: dict[Var, set[Var]] = defaultdict(set)
    for stmt in everything:
        if source := _list_copied(stmt):
            links[source].add(stmt.targets[0])
            links[stmt.targets[0]].add(source)
    taken = {stmt.targets[0] for stmt in everything if item_taken(stmt)}
    rows = walk.reachable(taken.union(filter(None, map(row_boxed, everything))), links)
    needless: set[Stmt] = set()
    for body in bodies:
        for at, stmt in enumerate(body):
            source = _list_copied(stmt)
            if source not in rows or source is None or source.module_level:
                continue
            scope = scope_of(body, at, liveness)
            if scope is not None and not any(source in s.targets for s in walk.statements(scope)):
                walk.rename(scope, {stmt.targets[0]: source})
                needless.add(stmt)
    for body in bodies:
        body[:] = [stmt for stmt in body if stmt not in needless]


def _list_copied(stmt: Stmt) -> Var | None:
    source = stmt.value if isinstance(stmt, ir.Assign) else None
    return source if isinstance(source, Var) and source.kind == "list" else None
