"""What a program takes from the calculator itself: time, typed formulas and stored lists."""

import ast
from functools import partial
from string import ascii_uppercase

from calcgen import formulas, stored_lists
from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import iteration, types
from calcgen.compiler.front.bindings import assigned_names
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.library import console
from calcgen.compiler.front.library.signature import Function, arguments, called_name, values
from calcgen.compiler.front.rewriting import formula_x
from calcgen.compiler.front.types import FLOAT, INT, NUMBER, STR, FunctionType, ListType, Type
from calcgen.compiler.front.values import NOTHING, Pending, Value, variable
from calcgen.compiler.ir import Device, Text, Use
from calcgen.compiler.ops import ZERO, make

TYPED_FUNCTION = FunctionType("typed in", given=("formula",), items=(STR,))
_SECONDS_TO_1997 = 852_076_800  # Python counts from 1970, and a TI from 1997


def _sleep(ctx: Context, node: ast.Call) -> Value:
    seconds = ctx.number(node, values(ctx, node, 1)[0])
    return ctx.helper(node, "device.sleep", Value(FLOAT, seconds))


def _clock(ctx: Context, node: ast.Call, start: int = 0) -> Value:
    arguments(node, 0)
    target = ctx.session.target
    if "startTmr" not in target.commands:
        advice = "Count turns instead of seconds, or build only for a TI-84: -t ti84p -t ti84pce."
        raise Refused(node, f"the {target.title} has no clock", advice)
    reading = variable(FLOAT)
    ctx.emit(Device(Use.CLOCK, targets=(reading.var,)))
    return Value(FLOAT, make("add", reading.expr, start))


def _function(ctx: Context, node: ast.Call) -> Value:
    text = console.ask(ctx, node, STR)
    ask = ctx.out[-1]
    assert isinstance(ask, ir.Ask)
    ask.is_formula = True
    _require_known_letters(ctx, node, text, has_x=True)
    return Value(TYPED_FUNCTION, parts=(text,))


def call_typed_function(ctx: Context, node: ast.Call, function: Value) -> Value:
    """Call what calc.function() gave."""
    text = ctx.keep(function.parts[0]).expr
    x, result = ctx.number(node, values(ctx, node, 1)[0]), variable(FLOAT)
    ctx.emit(Device(Use.FORMULA, (text, x), (result.var,)))
    return result


def _require_known_letters(ctx: Context, node: ast.AST, text: Value, has_x: bool) -> None:
    """A calculator would take any other letter for one of the program's own variables."""
    unknown = ascii_uppercase.replace("X", "" if has_x else "Xx") + "θ"
    found = ctx.helper(node, "device.has_any", text, Value(STR, Text(unknown)))
    ctx.require(make("not", found.expr), "NameError", formulas.WRONG_LETTER)


def evaluated(ctx: Context, node: ast.Call, several: bool = False) -> Value:
    """eval() of an answer. With `several`, it is a list of numbers with commas between them."""
    source, *scopes = arguments(node, 1, 3, formula_x.KEYWORD)
    prompt = console.input_call(ctx, source)
    text = console.ask(ctx, prompt, STR) if prompt else ctx.value(source)
    text = ctx.keep(ctx.once(Value(STR, ctx.text(source, text))))
    x = _given_x(ctx, scopes) if scopes else _own_x(ctx, node, text)
    _require_known_letters(ctx, node, text, has_x=bool(x))
    result = variable(ListType(NUMBER) if several else NUMBER)
    ctx.emit(Device(Use.EVAL, (text.expr, *x), (result.var,)))
    return _own_copy(ctx, node, result) if several else result


def _own_x(ctx: Context, node: ast.Call, text: Value) -> list[ir.Expr]:
    """The program's x, if that may be a number. It need have a value only for a formula with X."""
    for keyword in node.keywords:
        x = variable(NUMBER)
        try:
            with ctx.capture() as read:
                ctx.copy(x, Value(NUMBER, ctx.number(node, ctx.value(keyword.value))))
        except (Pending, Refused):
            break
        ctx.copy(x, Value(INT, ZERO))
        ctx.branch(ctx.helper(node, "device.has_any", text, Value(STR, Text("Xx"))).expr, read, [])
        return [x.expr]
    return []


def _given_x(ctx: Context, scopes: list[ast.expr]) -> list[ir.Expr]:
    """The value of "x" in eval's dicts. Names such as "sin" need no entry."""
    found = []
    for scope in scopes:
        if not isinstance(scope, ast.Dict):
            advice = 'Write eval(answer) where x has a value, or eval(answer, {"x": value}).'
            raise Refused(scope, "eval() takes its names only from a dict written here", advice)
        for key, value in zip(scope.keys, scope.values, strict=True):
            name = key.value if isinstance(key, ast.Constant) else None
            if name == "x":
                found = [ctx.number(value, ctx.value(value))]
            elif name not in ("__builtins__", "sin", "cos", "tan", "sqrt", "abs", "pi", "e"):
                raise Refused(key or value, "a typed formula has only x", "Call the variable x.")
    return found


def _list_name(ctx: Context, call: ast.Call, node: ast.expr) -> str:
    literal = _literal(ctx, node)
    if literal is None:
        advice = f'Write it in the call, as in {called_name(call)}("BEST", ...), once for each.'
        raise Refused(node, "which list this is must be known before the program runs", advice)
    name, target = stored_lists.standard_name(literal.value), ctx.session.target
    if name is None:
        raise Refused(node, f"no list can be called {literal.value!r}", stored_lists.NAME_RULE)
    most = len(ctx.session.dialect.numbered_lists)
    if stored_lists.number_of(name) > most:
        message = f"the {target.title} has no list {name}"
        raise Refused(node, message, f'Use 1 to {most}, or a name such as "DATA".')
    return name


def _literal(ctx: Context, node: ast.expr) -> ast.Constant | None:
    """The literal itself, or the only one that a module-level name is ever given."""
    if not isinstance(node, ast.Name):
        return node if isinstance(node, ast.Constant) else None
    slot, outline = ctx.slot(node.id), ctx.module.outline
    if slot and slot.module_level and node.id not in outline.volatile:
        match [stmt for stmt in outline.body if node.id in assigned_names([stmt])]:
            case [ast.Assign([ast.Name()], ast.Constant() as literal)]:
                return literal
    return None


def _own_copy(ctx: Context, node: ast.Call, items: Value) -> Value:
    """What a Device gives is only ever copied, so it never has to go into the heap."""
    return ctx.hold(ctx.list_type(node, NUMBER), make("copy", items.expr))


def _recalled(ctx: Context, name: str) -> Value:
    items = variable(ListType(NUMBER))
    ctx.emit(Device(Use.RECALL, targets=(items.var,), list_name=name))
    return items


def _recall_list(ctx: Context, node: ast.Call) -> Value:
    return _own_copy(ctx, node, _recalled(ctx, _list_name(ctx, node, arguments(node, 1)[0])))


def _recall(ctx: Context, node: ast.Call) -> Value:
    which, *given = arguments(node, 1, 2, "default")
    name = _list_name(ctx, node, which)
    given += [keyword.value for keyword in node.keywords]
    default = ctx.value(given[0]) if given else Value(INT, ZERO)
    result = variable(ctx.merged(node, [NUMBER, default.type], "a recalled value"))
    ctx.copy(result, default)
    items = _recalled(ctx, name).expr
    with ctx.when(make("len", items)):
        ctx.copy(result, Value(NUMBER, make("item", items, 0, sure=True)))
    return result


def _stored(ctx: Context, name: str, kind: Type, items: ir.Expr) -> Value:
    copy = ctx.hold(ListType(kind), items).expr
    if items.kind == "list" and not stored_lists.number_of(name):
        full = f"{name} holds at most {stored_lists.LONGEST} numbers"
        ctx.require(make("le", make("len", copy), stored_lists.LONGEST), "ValueError", full)
    ctx.emit(Device(Use.STORE, (copy,), list_name=name))
    return NOTHING


def _store_list(ctx: Context, node: ast.Call) -> Value:
    which, source = arguments(node, 2)
    name, items = _list_name(ctx, node, which), iteration.as_list(ctx, source)
    assert isinstance(items.type, ListType)
    kind = items.type.item
    if isinstance(source, ast.List) and not source.elts:
        kind = INT
    if kind is None:
        raise Pending(source, "this list's items")
    if types.is_ordered(kind) and not types.is_number(kind):
        items, kind = iteration.as_numbers(ctx, source, items), NUMBER
    if not types.is_number(kind):
        message = f"a stored list holds only numbers, not {types.describe(kind)}"
        raise Refused(source, message, "Store numbers; ord() gives one for each letter.")
    return _stored(ctx, name, kind, make("copy", items.expr))


def _store(ctx: Context, node: ast.Call) -> Value:
    which, source = arguments(node, 2)
    name, value = _list_name(ctx, node, which), ctx.once(ctx.value(source))
    kind = value.type if types.is_number(value.type) else NUMBER
    return _stored(ctx, name, kind, make("list", ctx.number(source, value)))


ADVICE = dict.fromkeys(
    [f"time.{name}" for name in ("asctime", "ctime", "gmtime", "localtime", "strftime")],
    "Ask for the date or the time with input().",
)
CLOCKS: dict[str, Function] = {
    "time.time": partial(_clock, start=_SECONDS_TO_1997),
    **dict.fromkeys(["time.monotonic", "time.perf_counter"], _clock),
}
FUNCTIONS: dict[str, Function] = {
    **CLOCKS,
    "eval": evaluated,
    **dict.fromkeys(["time.sleep", "ti_system.sleep"], _sleep),
    **dict.fromkeys(["calcgen.calc.recall_list", "ti_system.recall_list"], _recall_list),
    **dict.fromkeys(["calcgen.calc.store_list", "ti_system.store_list"], _store_list),
    "calcgen.calc.function": _function,
    "calcgen.calc.recall": _recall,
    "calcgen.calc.store": _store,
}
