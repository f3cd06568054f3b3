"""What a name means where it is used: a variable, a function of the module, or the library's."""

import ast
from collections.abc import Iterable

from calcgen.compiler.errors import Refused, Undefined
from calcgen.compiler.front import syntax, types
from calcgen.compiler.front.advice import FOR_PYTHON_2, STANDARD_LAYERS
from calcgen.compiler.front.bindings import FUNCTION, ONLY_VARIABLE, VARIABLE, Binding, Origin
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.rewriting.nodes import BUILT_IN
from calcgen.compiler.front.scopes import Definition
from calcgen.compiler.front.values import Reported, Slot

Meaning = Slot | Definition | str  # a string is a dotted name, such as "abs" or "math.pi"


def meaning(ctx: Context, use: ast.Name) -> Meaning:
    """Look a name up, or refuse it."""
    if use.id in ctx.inner_names:
        return ctx.inner_names[use.id]
    if use.id.startswith(BUILT_IN):
        return use.id.removeprefix(BUILT_IN)
    possible = ctx.module.outline.bindings.of(use, ctx.instance.binds(use.id))
    if possible == ONLY_VARIABLE and (slot := ctx.slot(use.id)):
        return slot
    if not possible:
        raise _undefined(ctx, use)
    if ctx.module.is_user and not all(map(_is_available, possible)):
        possible = possible & {VARIABLE, FUNCTION}
        if not possible:
            raise Reported
    if VARIABLE in possible:
        return _variable(ctx, use, possible - {VARIABLE})
    if len(possible) > 1:
        raise _ambiguous(use, possible)
    (only,) = possible
    if only != FUNCTION:
        return only.dotted
    definition = ctx.module.outline.functions.get(use.id)
    if definition is None or ctx.instance.binds(use.id):
        raise Reported  # a class
    return definition


def library_name(ctx: Context, node: ast.expr) -> str | None:
    """The dotted name of something built in or imported; None for anything else."""
    if isinstance(node, ast.Attribute):
        owner = library_name(ctx, node.value)
        return owner and f"{owner}.{node.attr}"
    found = meaning(ctx, node) if isinstance(node, ast.Name) else None
    return found if isinstance(found, str) else None


def may_act(ctx: Context, nodes: Iterable[ast.expr]) -> bool:
    """Whether evaluating these may change a variable or a list. Only a call can."""
    if ctx.session.layouts.has_hidden_calls:
        return True
    evaluated = (node for node in nodes if not isinstance(node, ast.Lambda))
    calls = (each for node in evaluated for each in ast.walk(node) if isinstance(each, ast.Call))
    return not all(_only_measures(ctx, call.func) for call in calls)


def _only_measures(ctx: Context, function: ast.expr) -> bool:
    is_named_so = isinstance(function, ast.Name) and function.id in ("len", "range")
    return is_named_so and library_name(ctx, function) in ("len", "range")


def earlier_imports(ctx: Context, use: ast.Name) -> list[str]:
    """What imports may have left in a variable that is not surely assigned by this use."""
    possible = () if use.id in ctx.inner_names else ctx.module.outline.bindings.at_use.get(use, ())
    return sorted(each.dotted for each in possible if each.origin is Origin.IMPORT)


def _variable(ctx: Context, use: ast.Name, others: frozenset[Binding]) -> Slot:
    """The variable of a name that may still have one of the `others` as its meaning.

    Reading it then stops the program, as for any variable with no value. That check cannot see
    a variable that holds a function, or one that was assigned before the other meaning came.
    """
    slot = ctx.slot(use.id)
    if slot is None:
        raise Reported  # only a construct that is refused assigns it
    is_stale = use.id in ctx.module.outline.bindings.replaced_variables
    if others and (is_stale or isinstance(slot.type, types.FunctionType)):
        raise _ambiguous(use, others | {VARIABLE})
    return slot


def _is_available(binding: Binding) -> bool:
    if binding.origin is not Origin.IMPORT:
        return True
    path = f"{binding.dotted}."
    return any(path.startswith(f"{m}.") or m.startswith(path) for m in syntax.IMPORTABLE)


def _ambiguous(use: ast.Name, possible: frozenset[Binding]) -> Refused:
    words = {
        Origin.BUILT_IN: "the built-in {}",
        Origin.IMPORT: "{}",
        Origin.DEF: "your function",
        Origin.ASSIGNMENT: "your variable",
    }
    meanings = " or ".join(sorted(words[each.origin].format(each.dotted) for each in possible))
    return Refused(use, f"{use.id} may mean {meanings} here", "Give each a name of its own.")


def _undefined(ctx: Context, use: ast.Name) -> Exception:
    if use.id in (*syntax.MODULES, *STANDARD_LAYERS):
        return Undefined(use, use.id, "imported", f"Add `import {use.id}` at the top.")
    if use.id == "calc":
        return Refused(use, "calc is not imported", "Add `from calcgen import calc` at the top.")
    if {"*", use.id} & ctx.module.outline.from_refused_code:
        return Reported()
    if use.id in FOR_PYTHON_2:
        return Undefined(use, use.id, advice=FOR_PYTHON_2[use.id])
    return Undefined(use, use.id)
