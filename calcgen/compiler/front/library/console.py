"""print, input, exit and the calc module."""

import ast
from functools import partial
from itertools import chain, repeat

from calcgen import stand_ins
from calcgen.compiler import ir, walk
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import containers, formatting, iteration, names, raising, types
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.library.signature import (
    Constant,
    Function,
    arguments,
    keywords,
    unsupported,
    values,
)
from calcgen.compiler.front.types import FLOAT, INT, NUMBER, STR, ListType, Type
from calcgen.compiler.front.values import NOTHING, Ready, Value, variable
from calcgen.compiler.ir import Text
from calcgen.compiler.ops import EMPTY, droppable, is_op, join, make

COLOURS = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN")
_PRINT_OPTIONS = ("sep", "end", "flush")
_STREAMS = ("sys.stdout", "sys.stderr")
_USUAL: dict[str, ir.Expr] = {"sep": Text(" "), "end": Text("\n")}
_KEYS = ("ENTER", "UP", "DOWN", "LEFT", "RIGHT")


def _write(ctx: Context, text: ir.Expr) -> None:
    """Print text, ending the line at each line break in its literals."""
    for part in text.args if is_op(text, "join") else (text,):
        if not isinstance(part, Text):
            _add(ctx, part, newline=False)
            continue
        *lines, rest = part.value.replace("\t", " ").split("\n")
        for line in lines:
            _add(ctx, Text(line), newline=True)
        if rest:
            _add(ctx, Text(rest), newline=False)


def _open_print(ctx: Context) -> ir.Print | None:
    last = ctx.out[-1] if ctx.out else None
    return last if isinstance(last, ir.Print) and not last.newline else None


def _add(ctx: Context, text: ir.Expr, newline: bool) -> None:
    last = _open_print(ctx)
    # Joining a later line's text to an open Print would give its stop the wrong line number.
    if last and (last.origin == ctx.origin or not text.traps):
        last.text, last.newline = join(last.text, text), newline
    else:
        ctx.emit(ir.Print(join(text), newline))


def _joined_items(ctx: Context, node: ast.expr) -> tuple[Text, ast.expr] | None:
    """The parts of `"literal".join(items)`."""
    match node:
        case ast.Call(ast.Attribute(ast.Constant(str()) as gap, "join"), [items], []):
            text = ctx.value(gap).expr
            assert isinstance(text, Text)
            return text, items
    return None


def _print(ctx: Context, node: ast.Call) -> Value:
    node = _with_late_unpacking(ctx, _without_stream(ctx, node))
    options = keywords(node, *_PRINT_OPTIONS)
    sink = partial(_write, ctx)
    ending = _late_ending(ctx, options)
    if ending:
        del options["end"]
    fraction = _closing_fraction(ctx, node)
    joins = [_joined_items(ctx, arg) for arg in node.args]

    def evaluate(index: int) -> Value:
        arg, joined = node.args[index], joins[index]
        may_change = names.may_act(ctx, [*node.args[index + 1 :], *options.values()])
        as_it_is_now = iteration.collect if may_change else iteration.as_list
        if joined and not joined[0].value.isprintable():
            return as_it_is_now(ctx, joined[1])
        joins[index] = None
        if isinstance(arg, ast.Starred):
            return as_it_is_now(ctx, arg.value)
        if fraction and arg is fraction:
            return _fraction(ctx, fraction, "lowest_terms")
        return formatting.shown(ctx, arg)

    steps = [partial(evaluate, index) for index in range(len(node.args))]
    given = ctx.in_turn([*steps, *(partial(ctx.value, option) for option in options.values())])
    texts = zip(options.items(), given[len(steps) :], strict=True)
    chosen = _USUAL | {
        name: _option(ctx, option, value if name == "end" else ctx.once(value), name)
        for (name, option), value in texts
        if name != "flush"
    }
    gap = chosen["sep"]
    pieces = [_in_advance(ctx, arg, value) for arg, value in zip(node.args, given, strict=False)]
    if any(map(_may_show_rows, [*pieces, Value(STR, gap)])):
        # Python evaluates everything before it prints anything.
        pieces = [piece if droppable(piece.expr) else ctx.keep(piece) for piece in pieces]
    if _open_print(ctx) and any(piece.expr.traps for piece in pieces):
        # None of this text may join that Print, and so be shown ahead of its stop.
        ctx.emit(ir.Print(EMPTY, newline=False))
    for index, (arg, value) in enumerate(zip(node.args, pieces, strict=True)):
        show = partial(formatting.write, ctx, arg, sink=sink)
        if joined := joins[index]:
            sink(gap if index else EMPTY)
            formatting.separated(ctx, Ready(value, arg), joined[0], sink, show)
        elif isinstance(arg, ast.Starred):
            _print_each(ctx, Ready(value, arg), gap, index, node)
        else:
            sink(gap if index else EMPTY)
            show(value.parts[0] if arg is fraction else value)
            if arg is fraction:
                bottom = value.parts[1].expr
                with ctx.when(make("ne", bottom, 1)):
                    sink(join(Text("/"), make("number_text", bottom)))
    _end_line(ctx, ending or chosen["end"])
    return NOTHING


def _option(ctx: Context, node: ast.expr, value: Value, name: str) -> ir.Expr:
    return ctx.text(node, ctx.unless_none(node, value, Value(STR, _USUAL[name])))


def _closing_fraction(ctx: Context, node: ast.Call) -> ast.Call | None:
    """A last argument that is calc.fraction(), whose numbers can be printed with no string."""
    match node.args:
        case [*_, ast.Call(function) as last]:
            return last if names.library_name(ctx, function) == "calcgen.calc.fraction" else None
    return None


def _without_stream(ctx: Context, node: ast.Call) -> ast.Call:
    """Both of Python's streams go to the one screen."""
    for option in node.keywords:
        if option.arg == "file" and names.library_name(ctx, option.value) in _STREAMS:
            others = [each for each in node.keywords if each is not option]
            return ast.copy_location(ast.Call(node.func, node.args, others), node)
    return node


def _with_late_unpacking(ctx: Context, node: ast.Call) -> ast.Call:
    """Python takes the items of a lone starred argument only after evaluating the keywords."""
    options = keywords(node, *_PRINT_OPTIONS)
    match node.args:
        case [ast.Starred(source) as starred] if names.may_act(ctx, options.values()):
            collect = iteration.collector(ctx, source, source)
            ending = _late_ending(ctx, options)
            early = {name: option for name, option in options.items() if option is not ending}
            for name, value in zip(early, ctx.operands(list(early.values())), strict=True):
                options[name] = Ready(ctx.keep(value), early[name])
            given = [ast.keyword(name, option) for name, option in options.items()]
            items = ast.copy_location(ast.Starred(Ready(collect(), source)), starred)
            return ast.copy_location(ast.Call(node.func, [items], given), node)
    return node


def _late_ending(ctx: Context, options: dict[str, ast.expr]) -> ast.IfExp | None:
    """An ending like `"\\n" if last else " "`, where it can as well be chosen after printing."""
    match options.get("end"):
        case ast.IfExp(test, ast.Constant(), ast.Constant()) as choice:
            later = list(options.values())[list(options).index("end") + 1 :]
            return None if names.may_act(ctx, [test, *later]) else choice
    return None


def _end_line(ctx: Context, ending: ast.IfExp | ir.Expr) -> None:
    if isinstance(ending, ir.Expr):
        _write(ctx, ending)
        return
    test, blocks = ctx.test(ending.test), []
    for arm in (ending.body, ending.orelse):
        with ctx.capture() as block:
            _write(ctx, _option(ctx, arm, ctx.value(arm), "end"))
        blocks.append(block)
    ctx.branch(test, *blocks)


def _may_show_rows(value: Value) -> bool:
    """Whether printing it takes statements of its own, as a list or a line break does."""
    literals = (node.value for node in walk.nodes([value.expr]) if isinstance(node, Text))
    return value.type is not STR or any("\n" in text for text in literals)


def _in_advance(ctx: Context, node: ast.expr, value: Value) -> Value:
    """Turn a plain value into text before anything is printed, so that one line stays one Print."""
    return formatting.to_text(ctx, node, value) if isinstance(value.type, types.Scalar) else value


def _print_each(ctx: Context, items: Ready, gap: ir.Expr, index: int, node: ast.Call) -> None:
    sink = partial(_write, ctx)

    def show(item: Value) -> None:
        sink(gap if index else EMPTY)
        formatting.write(ctx, items, item, sink)

    if index:
        iteration.each(ctx, items, show)
    elif len(node.args) == 1:
        formatting.separated(ctx, items, gap, sink, show)
    else:
        raise unsupported(node, "Put the starred list last, or print it by itself.")


def input_call(ctx: Context, node: ast.expr) -> ast.Call | None:
    """The call of input() that this node is, with or without .strip()."""
    match node:
        case ast.Call(ast.Attribute(inner, "strip"), [], []):
            return input_call(ctx, inner)
        case ast.Call(function) if names.library_name(ctx, function) == "input":
            return node
    return None


def ask(ctx: Context, node: ast.Call, kind: Type) -> Value:
    """Prompt for a number, a string or a list."""
    given = values(ctx, node, 0, 1)
    prompt = formatting.to_text(ctx, node, given[0]).expr if given else EMPTY
    if any(
        isinstance(each, Text) and set(each.value) & set("\n\t") for each in walk.nodes([prompt])
    ):
        _write(ctx, prompt)
        last = ctx.out[-1]
        prompt = EMPTY
        if isinstance(last, ir.Print) and not last.newline:  # the open last line is the prompt
            prompt = last.text
            ctx.out.pop()
    answer = variable(kind)
    asking = ir.Ask(answer.var, prompt)
    asking.converts = kind in (INT, FLOAT)
    ctx.emit(asking)
    return answer


def wait_for_enter(ctx: Context, node: ast.Call) -> None:
    """An input() whose answer is not used. A calculator's prompt may refuse an empty answer."""
    for prompt in values(ctx, node, 0, 1):
        _write(ctx, join(formatting.to_text(ctx, node, prompt).expr, Text("\n")))
    ctx.emit(ir.Console("pause", ()))


def _input_list(ctx: Context, node: ast.Call) -> Value:
    kind = ctx.list_type(node, NUMBER)
    typed = ask(ctx, node, ListType(NUMBER) if types.has_tags(kind.item) else kind)
    return containers.recoded(ctx, typed, kind)


def _exit(ctx: Context, node: ast.Call) -> Value:
    raising.leave(ctx, node)
    return NOTHING


def _menu(ctx: Context, node: ast.Call) -> Value:
    target = ctx.session.target
    if not 2 <= len(node.args) - 1 <= target.menu_options or node.keywords:
        message = f"a menu has a title and 2 to {target.menu_options} options on the {target.title}"
        ctx.report(Refused(node, message, "Lead to a second menu from the last option."))
    widths = chain([target.menu_title_width], repeat(target.menu_option_width))
    texts = list(map(partial(_menu_text, ctx), node.args, widths))
    title, *options = texts or [""]
    choice = variable(INT)
    ctx.emit(ir.Menu(choice.var, title, tuple(options)))
    return choice


def _menu_text(ctx: Context, node: ast.expr, width: int) -> str:
    text = ctx.text(node, ctx.value(node))
    if isinstance(text, Text) and "\n" not in text.value:
        shown = stand_ins.shown(text.value, ctx.session.target)
        if 0 < len(shown) <= width:
            return text.value
    message = f"this must be a literal of 1 to {width} characters on the {ctx.session.target.title}"
    ctx.report(Refused(node, message, "Write a short text in the call itself."))
    return ""


def _fraction(ctx: Context, node: ast.Call, helper: str = "fraction") -> Value:
    parts = [ctx.exact(node, value) for value in values(ctx, node, 2)]
    return ctx.helper(node, f"formats.{helper}", *parts)


def _place(ctx: Context, node: ast.Call) -> Value:
    row, column, value = values(ctx, node, 3)
    where = ctx.whole(node, row), ctx.whole(node, column)
    ctx.emit(ir.Console("place", (*where, formatting.to_text(ctx, node, value).expr)))
    return NOTHING


def _colour(ctx: Context, node: ast.Call) -> Value:
    ctx.emit(ir.Console("colour", (ctx.whole(node, values(ctx, node, 1)[0]),)))
    return NOTHING


def _action(ctx: Context, node: ast.Call, name: str) -> Value:
    arguments(node, 0)
    ctx.emit(ir.Console(name, ()))
    return NOTHING


def _key(ctx: Context, node: ast.Call) -> Value:
    number, waits = _pressed(ctx, node, "key")
    return number if waits else Value(INT, make("sub", number.expr, 1))


def _letter(ctx: Context, node: ast.Call) -> Value:
    return ctx.helper(node, "keyboard.letter_at", _pressed(ctx, node, "letter")[0])


def _pressed(ctx: Context, node: ast.Call, name: str) -> tuple[Value, bool]:
    match [*arguments(node, 0, 1, "wait"), *(keyword.value for keyword in node.keywords)]:
        case []:
            waits = True
        case [ast.Constant(bool(waits))]:
            pass
        case _:
            raise unsupported(node, "Write wait=True or wait=False in the call itself.")
    number = variable(INT)
    ctx.emit(ir.Console(name if waits else f"{name}_now", (), (number.var,)))
    return number, waits


def _number(value: int) -> Constant:
    return lambda ctx: Value(INT, ir.Const(value), literal=value)


FUNCTIONS: dict[str, Function] = {
    "print": _print,
    "input": partial(ask, kind=STR),
    **dict.fromkeys(["exit", "quit", "sys.exit"], _exit),
    "calcgen.calc.menu": _menu,
    "calcgen.calc.input_list": _input_list,
    "calcgen.calc.fraction": _fraction,
    "calcgen.calc.place": _place,
    "calcgen.calc.colour": _colour,
    **{f"calcgen.calc.{name}": partial(_action, name=name) for name in ("pause", "clear")},
    "calcgen.calc.key": _key,
    "calcgen.calc.letter": _letter,
}
CONSTANTS: dict[str, Constant] = {
    f"calcgen.calc.{name}": _number(value)
    for value, name in [*enumerate(COLOURS), *enumerate(_KEYS, 10), (-1, "NO_KEY")]
}
