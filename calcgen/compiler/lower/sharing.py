"""Finds the lists that cannot be the calculator's own.

A calculator copies a list on assignment, where Python shares it. The two agree unless a list is
changed while another name for it is still to be read, or is taken out of another list.
"""

from collections import defaultdict
from collections.abc import Mapping

from calcgen.compiler import ir, walk
from calcgen.compiler.analysis.effects import Effects
from calcgen.compiler.analysis.liveness import Liveness
from calcgen.compiler.ir import Function, Stmt, Var
from calcgen.compiler.job import Job
from calcgen.compiler.ops import is_op

Links = dict[Var, set[Var]]


def bind_list_parameters(job: Job) -> None:
    """Where a function is always given the same list, let it use that list directly."""
    program = job.program
    effects = Effects(program)
    sites: dict[Function, list[tuple[Function, ir.Call]]] = defaultdict(list)
    for caller in effects.functions:
        for call in walk.calls(caller.body):
            sites[call.function].append((caller, call))
    for function in reversed(effects.functions):
        for parameter in [var for var in function.parameters if var.kind == "list"]:
            if _bind(function, parameter, sites[function], effects):
                effects = Effects(program)


def _bind(
    function: Function, parameter: Var, sites: list[tuple[Function, ir.Call]], effects: Effects
) -> bool:
    index = function.parameters.index(parameter)
    given = {walk.as_var(call.args[index]) for _, call in sites} - {parameter}
    if len(given) != 1 or any(parameter in stmt.targets for stmt in walk.statements(function.body)):
        return False
    (items,) = given
    owners = [caller for caller, call in sites if call.args[index] is items]
    if not items.module_level and any(map(effects.is_recursive, owners)):
        return False
    if items in effects.rebound_by(function):
        return False
    items.module_level = True
    for owner in owners:
        receive_privately(owner)
    walk.rename(function.body, {parameter: items})
    function.parameters = function.parameters[:index] + function.parameters[index + 1 :]
    for _, call in sites:
        call.args = call.args[:index] + call.args[index + 1 :]
    return True


def receive_privately(function: Function) -> None:
    """A parameter cannot be module-level, so one that has become so arrives in a twin."""
    twins = {var: var.twin() for var in function.parameters if var.module_level}
    function.parameters = tuple(twins.get(var, var) for var in function.parameters)
    function.body[:0] = [ir.Assign(var, twin) for var, twin in twins.items()]


def find_shared_lists(job: Job) -> None:
    """Note the list variables that need the general form."""
    job.shared_lists = shared_lists(Liveness(job.program), {})


def shared_lists(liveness: Liveness, also_changes: Mapping[Stmt, Var]) -> set[Var]:
    """The list variables that need it, if some statements count as changing another list."""
    main = liveness.effects.main
    inside = [(f, s) for f in liveness.effects.functions for s in walk.statements(f.body)]
    copied_to: Links = defaultdict(set)
    aliases: Links = defaultdict(set)
    for function, stmt in inside:
        for new, old in _copies(stmt):
            copied_to[old].add(new)
            outlives = old.module_level and function is not main
            if outlives or old in liveness.beyond[stmt] or stmt.args.count(old) > 1:
                aliases[new].add(old)
                aliases[old].add(new)
    _spread(aliases, copied_to)
    held = liveness.in_callers()
    seeds: set[Var] = set()
    for function, stmt in inside:
        live = liveness.after[stmt]
        if isinstance(stmt, ir.Mutation):
            items = also_changes.get(stmt, stmt.subject)
            others = aliases[items] - {items}
            in_outer_call = items in aliases[items] and not items.module_level
            if others & (live | held[function]) or (in_outer_call and items in held[function]):
                seeds.add(items)
        elif isinstance(stmt, ir.Assign) and is_op(stmt.value, "unbox"):
            seeds.add(stmt.target)
        elif isinstance(stmt, ir.Assign) and is_op(stmt.value, "box"):
            items = walk.as_var(stmt.value.items)
            outlives = items.module_level and function is not main
            if outlives or items in live or aliases[items] & (live | held[function]):
                seeds.add(items)
    return _connected(seeds, copied_to)


def _copies(stmt: Stmt) -> list[tuple[Var, Var]]:
    pairs = walk.transfers(stmt)
    return [(new, old) for new, old in pairs if isinstance(old, Var) and old.kind == "list"]


def _spread(aliases: Links, copied_to: Links) -> None:
    """A copy of a list shares it with all that the original does."""
    waiting = [(first, second) for first in aliases for second in aliases[first]]
    while waiting:
        first, second = waiting.pop()
        for copy in copied_to.get(first, ()):
            if second not in aliases[copy]:
                aliases[copy].add(second)
                aliases[second].add(copy)
                waiting += [(copy, second), (second, copy)]


def _connected(seeds: set[Var], copied_to: Links) -> set[Var]:
    neighbours: Links = defaultdict(set)
    for old, copies in copied_to.items():
        for new in copies:
            neighbours[old].add(new)
            neighbours[new].add(old)
    return walk.reachable(seeds, neighbours)
