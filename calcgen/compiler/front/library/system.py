"""The parts of sys and os that mean something on a calculator, or need not."""

import ast

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front.advice import NO_SYSTEM
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.formatting import known_text
from calcgen.compiler.front.library import console
from calcgen.compiler.front.library.signature import Function, arguments, values
from calcgen.compiler.front.rewriting.clearing import COMMANDS
from calcgen.compiler.front.types import BOOL, INT, STR
from calcgen.compiler.front.values import NOTHING, Ready, Value
from calcgen.compiler.ops import EMPTY, ZERO, make


def _write(ctx: Context, node: ast.Call) -> Value:
    text = ctx.once(Value(STR, ctx.text(node, values(ctx, node, 1)[0])))
    no_end = ast.keyword("end", Ready(Value(STR, EMPTY), node))
    call = ast.Call(node.func, [Ready(text, node)], [no_end])
    console.FUNCTIONS["print"](ctx, ast.copy_location(call, node))
    return Value(INT, make("len", text.expr))


def _flush(ctx: Context, node: ast.Call) -> Value:
    values(ctx, node, 0)
    return NOTHING


def _set_limit(ctx: Context, node: ast.Call) -> Value:
    """The calculator's own limits stay as they are."""
    ctx.discard(Value(INT, ctx.whole(node, values(ctx, node, 1)[0])))
    return NOTHING


def _clear(ctx: Context, node: ast.Call) -> Value:
    """os.system("cls"), whose status is 0."""
    _require_clearing(ctx, arguments(node, 1)[0])
    ctx.emit(ir.Console("clear", ()))
    return Value(INT, ZERO)


def _require_clearing(ctx: Context, command: ast.expr) -> None:
    match command:
        case ast.IfExp(test, ast.Constant(first), ast.Constant(second)):
            ctx.discard(Value(BOOL, ctx.test(test)))
            texts = [first, second]
        case _:
            texts = [known_text(ctx, command, ctx.value(command))]
    if any(text not in COMMANDS for text in texts):
        raise Refused(command, 'os.system() can only run "cls" or "clear"', NO_SYSTEM)


FUNCTIONS: dict[str, Function] = {
    "os.system": _clear,
    "sys.stdout.write": _write,
    "sys.stdout.flush": _flush,
    **dict.fromkeys(["sys.setrecursionlimit", "sys.set_int_max_str_digits"], _set_limit),
}
