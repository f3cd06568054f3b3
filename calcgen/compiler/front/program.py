"""The front end's one entrance: from a syntax tree to IR, or to every refusal."""

import ast
from dataclasses import dataclass

from calcgen.compiler import ir
from calcgen.compiler.errors import Problem
from calcgen.compiler.front import error_objects, limits, rewriting, syntax, undefined
from calcgen.compiler.front.findings import never_set
from calcgen.compiler.front.linker import RuntimeLinker
from calcgen.compiler.front.literals import (
    literal_problems,
    stored_characters,
    with_room_for_wide_characters,
)
from calcgen.compiler.front.mixed import versions
from calcgen.compiler.front.objects import flattening
from calcgen.compiler.front.rewriting import long_texts, patterns
from calcgen.compiler.front.session import Precision, TooCoarse
from calcgen.compiler.front.solver import Solver
from calcgen.compiler.linking import Linker
from calcgen.targets import Target


@dataclass(frozen=True)
class Translation:
    """A program's IR, which is of no use if there are problems."""

    program: ir.Program
    linker: Linker
    problems: list[Problem]


def translate_program(
    tree: ast.Module, target: Target, filename: str, big_integers: bool = False
) -> Translation:
    """Check a program, infer its types and build its IR. The tree is used up."""
    patterns.expand(tree)
    long_texts.expand(tree, target)
    problems = error_objects.split(tree)
    problems += flattening.flatten(tree)
    rewriting.simplify(tree)
    problems += syntax.problems(tree)
    precision = Precision()
    solver = Solver(tree, target, filename, precision, diagnosing=False)

    def solve(diagnosing: bool, stored: frozenset[str] = frozenset()) -> ir.Program:
        nonlocal solver, precision
        while True:
            solver = Solver(tree, target, filename, precision, diagnosing)
            solver.stored_characters, solver.big_integers = stored, big_integers
            try:
                return solver.solve()
            except TooCoarse:
                precision = _finer(tree, precision)

    try:
        if not problems:
            program = solve(diagnosing=False)
        is_doomed = not problems and undefined.sure_to_be_met(program, solver.findings.undefined)
        if problems or is_doomed or solver.findings.has_faults or solver.findings.pending:
            first_findings = solver.findings
            program = solve(diagnosing=True)
            problems += solver.findings.causes()
            problems = problems or first_findings.problems or [never_set(first_findings.pending[0])]
        problems += literal_problems(program, target)
        if not problems and (stored := stored_characters(program, solver)):
            target = with_room_for_wide_characters(program, target)
            program = solve(diagnosing=False, stored=stored)
        program.notes += undefined.notes(program, solver.findings.undefined)
    except limits.GaveUp as refusal:
        program = ir.Program(ir.Function("main"))
        problems.append(refusal.problem)
    program.notes += dict.fromkeys(solver.findings.notes)
    return Translation(program, RuntimeLinker(solver), problems)


def _finer(tree: ast.Module, precision: Precision) -> Precision:
    if precision.sources is None:
        return Precision(versions.split(tree))
    return Precision(precision.sources, tells_numbers_apart=True)
