"""Names, literals and the expressions that decide what gets evaluated."""

import ast
import math
import operator
from collections.abc import Callable, Sequence
from functools import partial

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import (
    big_numbers,
    calls,
    closures,
    containers,
    formatting,
    generators,
    iteration,
    iterators,
    library,
    names,
    operators,
    syntax,
    templates,
    types,
    unpacking,
    vectors,
)
from calcgen.compiler.front.advice import for_literal
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.error_classes import library_class
from calcgen.compiler.front.keyed import entries
from calcgen.compiler.front.library import keyed
from calcgen.compiler.front.mixed import classes, identity, narrowing, slips, tags
from calcgen.compiler.front.objects import attributes, protocols
from calcgen.compiler.front.objects.declarations import New
from calcgen.compiler.front.scopes import Definition, Use
from calcgen.compiler.front.types import BOOL, FLOAT, INT, STR, FunctionType, ListType
from calcgen.compiler.front.values import (
    NOTHING,
    Pending,
    Ready,
    Reported,
    Slot,
    Value,
    tuple_of,
    variable,
)
from calcgen.compiler.ops import ZERO, boolean, droppable, make

Step = Callable[[], ir.Expr]


def value(ctx: Context, node: ast.expr) -> Value:
    """Translate an expression."""
    match node:
        case Ready():
            return node.value
        case ast.Constant():
            return _constant(ctx, node)
        case _ if isinstance(node, closures.NODES):
            return closures.value(ctx, node)
        case ast.List() | ast.Tuple() if unpacking.has_star(node.elts):
            return unpacking.display(ctx, node)
        case ast.Name():
            return _named(ctx, node)
        case ast.Attribute() if name := names.library_name(ctx, node):
            return calls.library_value(ctx, node, name)
        case ast.Attribute():
            owner = ctx.value(node.value)
            is_class = attributes.as_class(ctx, owner) is not None
            if isinstance(owner.type, FunctionType) and node.attr == "__name__" and not is_class:
                return closures.name_of(ctx, node, owner)
            return attributes.get(ctx, node, owner, node.attr)
        case New():
            return attributes.new(ctx, node)
        case ast.BinOp():
            return _binary(ctx, node)
        case ast.UnaryOp():
            return _unary(ctx, node)
        case ast.Compare():
            return _comparison(ctx, node)
        case ast.BoolOp():
            return _either(ctx, node, node.values)
        case ast.IfExp():
            steps = [partial(ctx.value, branch) for branch in (node.body, node.orelse)]
            return _choice(ctx, node, ctx.test(node.test), steps)
        case ast.Call():
            found = calls.call(ctx, node, Use.VALUE)
            if isinstance(node.func, ast.Name) and node.func.id in ("len", "bool"):
                _look_up_parts(ctx, *node.args)
            return found
        case ast.Subscript():
            found = entries.subscript(ctx, node, ctx.value(node.value))
            _look_up_parts(ctx, node.value)
            return found
        case ast.Tuple():
            # A part that may raise is evaluated now, since not every part may get used.
            parts = ctx.operands(node.elts)
            return tuple_of([part if droppable(part.expr) else ctx.keep(part) for part in parts])
        case ast.List():
            return containers.new_list(ctx, node, ctx.operands(node.elts))
        case ast.ListComp():
            return iteration.collect(ctx, node)
        case ast.Dict() | ast.DictComp() | ast.Set() | ast.SetComp():
            return keyed.display(ctx, node)
        case ast.JoinedStr():
            return formatting.f_string(ctx, node)
        case ast.GeneratorExp():
            raise Refused(node, "a generator cannot be kept", "Use square brackets for a list.")
        case ast.Lambda():
            raise Refused(
                node, "a lambda cannot be used here", "Write it with def, and use its name."
            )
        case ast.Starred():
            raise Refused(node, "* cannot open a list here", "Pass its items one by one.")
    if syntax.is_unsupported(node):
        raise Reported
    raise Refused(node, "this kind of expression is not supported", "Write it more plainly.")


def test(ctx: Context, node: ast.expr) -> ir.Expr:
    """Translate an expression of which only the truth matters."""
    if isinstance(node, ast.BoolOp):
        name = "and" if isinstance(node.op, ast.And) else "or"
        return _short_circuit(ctx, name, [partial(test, ctx, each) for each in node.values])
    if isinstance(node, ast.Call):
        return operators.truth(ctx, node, calls.call(ctx, node, Use.TRUTH))
    found = operators.truth(ctx, node, ctx.value(node))
    _look_up_parts(ctx, node)
    return found


def _look_up_parts(ctx: Context, *nodes: ast.expr) -> None:
    """Read the names in a tuple that is written out but not used whole: one may be unassigned."""
    for node in nodes:
        for part in node.elts if isinstance(node, ast.Tuple) else ():
            if isinstance(part, ast.Name):
                ctx.look_up(ctx.value(part))


def _named(ctx: Context, node: ast.Name) -> Value:
    meaning = names.meaning(ctx, node)
    if isinstance(meaning, str) and library_class(meaning):
        advice = "Name it after `except` or `raise`, or in `isinstance(e, ...)`."
        raise Refused(node, f"the class {meaning} cannot be kept or passed on", advice)
    if isinstance(meaning, str):
        return calls.library_value(ctx, node, meaning)
    if isinstance(meaning, Definition):
        return Value(FunctionType(meaning.node.name, is_own=True))
    if text := ctx.text_constant(node.id):
        return _constant(ctx, text)
    for dotted in names.earlier_imports(ctx, node):
        if dotted in library.CONSTANTS and not _is_stray_infinity(ctx, dotted):
            _start_as_imported(ctx, node, meaning, calls.library_value(ctx, node, dotted))
    return narrowing.narrowed(ctx, node, ctx.read(meaning, node))


def _is_stray_infinity(ctx: Context, dotted: str) -> bool:
    """Whether only `import *` gave it. A variable named inf is then spared infinity's limits."""
    imports = (node for node in ctx.session.written_nodes if isinstance(node, ast.alias))
    return dotted == "math.inf" and all(each.name != "inf" for each in imports)


def _start_as_imported(ctx: Context, node: ast.Name, slot: Slot, constant: Value) -> None:
    """Have the import assign a variable that may be read while it is still, say, math.e."""
    if slot.type is None or types.is_ordered(slot.type):
        ctx.widen(slot, constant.type, node)
        ctx.session.merger.changed |= not slot.takes_imports
        slot.takes_imports = True


def _constant(ctx: Context, node: ast.Constant) -> Value:
    literal = node.value
    if isinstance(literal, str):
        return formatting.literal(ctx, node, literal)
    if literal is None:
        return NOTHING
    if not isinstance(literal, int | float):
        message = f"{type(literal).__name__} values are not supported"
        raise Refused(node, message, for_literal(literal))
    if isinstance(literal, int) and literal >= 10**100:
        return big_numbers.long_literal(ctx, node, literal)
    if literal and not (1e-99 <= literal < 1e100 and math.isfinite(literal)):
        advice = "A calculator's numbers run from 1e-99 to just under 1e100."
        raise Refused(node, "this number is out of range", advice)
    kind = BOOL if isinstance(literal, bool) else INT if isinstance(literal, int) else FLOAT
    return Value(kind, ir.Const(literal), literal=literal)


def _written_items(node: ast.expr) -> list[ast.expr] | None:
    """The items of a list that is written out, or of a sum of such lists."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        right = node.right.elts if isinstance(node.right, ast.List) else None
        left = _written_items(node.left) if right is not None else None
        return None if left is None or right is None else left + right
    return node.elts if isinstance(node, ast.List) else None


def _binary(ctx: Context, node: ast.BinOp) -> Value:
    if (items := _written_items(node)) is not None:
        return ctx.value(ast.copy_location(ast.List(items, ast.Load()), node))
    match node:
        case ast.BinOp(ast.List([ast.Starred()])) | ast.BinOp(right=ast.List([ast.Starred()])):
            pass
        case ast.BinOp(left=ast.List(elts=[only]), op=ast.Mult(), right=count) | ast.BinOp(
            ast.Constant() | ast.Name() as count, ast.Mult(), ast.List([only])
        ):
            first, second = ctx.operands([count, only] if count is node.left else [only, count])
            item, times = (second, first) if count is node.left else (first, second)
            kind = ctx.list_type(node, item.type)
            cell = containers.to_cell(ctx, item, kind.item)
            return ctx.hold(kind, make("fill", ctx.whole(count, times), cell))
        case ast.BinOp(op=ast.Add(), right=ast.List(elts=[only])):
            left, item = ctx.operands([node.left, only])
            if not isinstance(left.type, ListType):
                return operators.binary(
                    ctx, node, node.op, left, containers.new_list(ctx, only, [item])
                )
            ctx.list_type(node, item.type)
            longer = containers.copy_of(ctx, node, left)
            ctx.emit(ir.Append(longer.var, containers.cell_for(ctx, node, longer, item).expr))
            return longer
    outer = ctx.in_remainder
    ctx.in_remainder |= isinstance(node.op, ast.Mod)
    try:
        left, right = ctx.operands([node.left, node.right])
    finally:
        ctx.in_remainder = outer
    if left.type is STR and isinstance(node.op, ast.Mod):
        return templates.percent(ctx, node, left, right)
    result = operators.binary(ctx, node, node.op, left, right)
    if types.is_number(result.type) and isinstance(result.expr, ir.Const):
        ctx.look_up(left, right)
    return result


def _unary(ctx: Context, node: ast.UnaryOp) -> Value:
    if isinstance(node.op, ast.Not):
        return Value(BOOL, make("not", ctx.test(node.operand)))
    operand = ctx.value(node.operand)
    if protocols.any_object(operand):
        return protocols.unary(ctx, node, operand)
    if isinstance(node.op, ast.USub) and vectors.is_vector(node, operand):
        return vectors.negated(ctx, node, operand)
    if isinstance(node.op, ast.Invert):
        return Value(INT, make("sub", -1, ctx.whole(node.operand, operand)))
    if operand.type is types.INFINITY:
        is_negated = isinstance(node.op, ast.USub)
        return Value(operand.type, make("neg", operand.expr)) if is_negated else operand
    expr, kind = ctx.number(node.operand, operand), operators.arithmetic_type(operand.type)
    if isinstance(node.op, ast.UAdd):
        return Value(kind, expr)
    return operators.folded(Value(kind, make("neg", expr)), operator.neg, operand)


def _short_circuit(ctx: Context, name: str, steps: list[Step]) -> ir.Expr:
    result = steps[0]()
    for step in steps[1:]:
        if ctx.rules_out(result, name == "and"):
            break
        with ctx.capture() as needed:
            following = step()
        if not needed and following.movable:
            joined = make(name, result, following)
            if isinstance(joined, ir.Const):
                ctx.look_up(Value(FLOAT, result))
            result = joined
            continue
        if ctx.has_decided and isinstance(result, ir.Const):
            ctx.out += needed
            result = following
            continue
        if ctx.rules_out(following, name == "and"):
            with ctx.when(result if name == "and" else make("not", result)):
                ctx.out += needed
            return following
        # The calculators evaluate both sides of `and` and `or`, so a side that may stop the
        # program or has work of its own goes inside an If.
        held = ir.Var("number")
        ctx.emit(ir.Assign(held, result))
        with ctx.when(held if name == "and" else make("not", held)):
            ctx.out += needed
            ctx.emit(ir.Assign(held, following))
        result = held
    return result


def _comparison(ctx: Context, node: ast.Compare) -> Value:
    if any(isinstance(op, ast.In | ast.NotIn) for op in node.ops[:-1]):
        raise Refused(node, "`in` cannot be chained", "Join the two tests with `and`.")
    if (of_class := classes.compared(ctx, node)) is not None:
        return Value(BOOL, boolean(of_class))
    left = ctx.value(node.left)
    if len(node.ops) == 1 and type(node.ops[0]) in operators.COMPARISONS:
        left, right = ctx.operands([Ready(left, node), *node.comparators])
        return _compared(ctx, node, node.ops[0], node.comparators[0], left, right)

    def link(op: ast.cmpop, following: ast.expr) -> ir.Expr:
        nonlocal left
        if isinstance(op, ast.In | ast.NotIn):
            found = _membership(ctx, node, left, following)
            return found if isinstance(op, ast.In) else make("not", found)
        first, right = ctx.operands([Ready(left, node), following])
        left = right = right if following is node.comparators[-1] else ctx.once(right)
        if isinstance(op, ast.Is | ast.IsNot):
            same = identity.same(ctx, node, first, right)
            return same if isinstance(op, ast.Is) else make("not", same)
        answer = _compared(ctx, node, op, following, first, right)
        return answer.expr if answer.type is BOOL else operators.truth(ctx, node, answer)

    links = zip(node.ops, node.comparators, strict=True)
    holds = _short_circuit(ctx, "and", [partial(link, *pair) for pair in links])
    return Value(BOOL, boolean(holds))


def _compared(
    ctx: Context, node: ast.Compare, op: ast.cmpop, where: ast.expr, left: Value, right: Value
) -> Value:
    """A bool, unless an object's method answers with something else. Helpers need the bool."""
    name = operators.COMPARISONS[type(op)]
    is_mixed = any(isinstance(side.type, types.MixedType) for side in (left, right))
    if protocols.any_object(left, right) and ctx.module.is_user and not is_mixed:
        answer = protocols.answer_to(ctx, where, name, left, right)
        if answer.type is not BOOL:
            return answer
        holds = answer.expr
    else:
        holds = operators.compare(ctx, where, name, left, right)
    if isinstance(holds, ir.Const):
        slips.note_unlike(ctx, node, left, right)
        ctx.look_up(left, right)
    return Value(BOOL, boolean(holds))


def _membership(ctx: Context, node: ast.Compare, wanted: Value, where: ast.expr) -> ir.Expr:
    if iterators.is_lazy(ctx, where):
        return _search(ctx, node, wanted, where)
    if isinstance(where, ast.List) and len(where.elts) <= 8 and not unpacking.has_star(where.elts):
        where = ast.copy_location(ast.Tuple(where.elts, ast.Load()), where)
    wanted, holder = ctx.operands([Ready(wanted, node), where])
    if generators.is_generator(holder):
        return _search(ctx, node, wanted, Ready(holder, where))
    return operators.contains(ctx, where, wanted, holder)


def _search(ctx: Context, node: ast.Compare, wanted: Value, iterator: ast.expr) -> ir.Expr:
    wanted = ctx.keep(wanted)
    found = ctx.hold(BOOL, ZERO)
    with ctx.block() as done:

        def look(item: Value) -> None:
            with ctx.when(operators.compare(ctx, node, "eq", wanted, item)):
                ctx.emit(ir.Assign(found.var, ir.Const(1)))
                ctx.leave(done)

        iteration.each(ctx, iterator, look)
    return found.expr


def _either(ctx: Context, node: ast.BoolOp, operands: list[ast.expr]) -> Value:
    """`a and b` or `a or b`, which give one of their operands."""
    first = ctx.value(operands[0])
    if len(operands) == 1:
        return first
    rest: Callable[[], Value] = partial(_either, ctx, node, operands[1:])
    name = "and" if isinstance(node.op, ast.And) else "or"
    if first.type is BOOL:
        if ctx.rules_out(first.expr, name == "and"):
            return first
        with ctx.capture() as needed:
            try:
                following = rest()
            except Pending as pending:
                # In `return n < 2 or f(n - 1)`, f's type is learnt only by going on without it.
                ctx.session.findings.pending.append(pending)
                following = Value(BOOL, ZERO)

        def rest() -> Value:
            ctx.out += needed
            return following

        if following.type is BOOL:
            result = _short_circuit(ctx, name, [lambda: first.expr, lambda: rest().expr])
            return Value(BOOL, result) if result.integer else ctx.hold(BOOL, result)
    first = ctx.once(first)
    test = operators.truth(ctx, node, first)
    if name == "and":
        return _choice(ctx, node, test, [rest, lambda: first])
    true_options = [each for each in types.options(first.type) if each is not types.NONE]
    return _choice(ctx, node, test, [partial(tags.narrowed, ctx, first, true_options), rest])


def _choice(
    ctx: Context, node: ast.expr, test: ir.Expr, steps: Sequence[Callable[[], Value]]
) -> Value:
    if ctx.rules_out(test, True) or ctx.rules_out(test, False):
        return steps[test == ZERO]()
    arms: list[tuple[list[ir.Stmt], Value]] = []
    for step in steps:
        try:
            with ctx.capture() as needed:
                arms.append((needed, step()))
        except Pending as pending:
            # The other arm may be the base case from which a recursive function gets its type.
            ctx.session.findings.pending.append(pending)
            if step is steps[-1] and not arms:
                raise
    kind = ctx.merged(
        node,
        [arm.type for _, arm in arms],
        "this choice" if isinstance(node, ast.IfExp) else "this `and` or `or`",
    )
    result = NOTHING if kind is types.NONE else variable(kind)
    blocks = []
    for needed, arm in arms:
        with ctx.capture() as block:
            ctx.out += needed
            ctx.copy(result, arm)
        blocks.append(block)
    ctx.branch(test, then=blocks[0], otherwise=blocks[-1])
    return result
