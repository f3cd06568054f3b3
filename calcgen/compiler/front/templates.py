"""Texts with fields to fill: `str.format` and the % operator."""

import ast
import re
import string
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import count

from calcgen.compiler import ir
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import formatting, iteration, types, unpacking
from calcgen.compiler.front.containers import new_list
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.formatting import Spec, formatted, known_text, to_text
from calcgen.compiler.front.keyed import tables
from calcgen.compiler.front.names import may_act
from calcgen.compiler.front.objects import dispatch, protocols
from calcgen.compiler.front.types import INT, STR, ObjectType, TupleType
from calcgen.compiler.front.values import Ready, Value, variable
from calcgen.compiler.ir import Text
from calcgen.compiler.ops import join, make
from calcgen.stops import Cause

_FILL = "Give one value for each field."
_USUAL_CODES = "Use %s, %d or %f, or %% for a % sign."
_NEEDS_CHARACTER = "%c requires int or char"
_TOO_FEW = "not enough arguments for format string"
_TOO_MANY = "not all arguments converted during string formatting"
_FIELD = re.compile(r"([^.[]*)((?:\.\w+|\[[^]]+])*)")
_RICH_FIELD = re.compile(r"{\w*[:!.[]")
_ANY_FIELD = re.compile("{")
_STEP = re.compile(r"\.(\w+)|\[([^]]+)]")
_PERCENT = re.compile(
    r"%(?:\((?P<key>[^()]*)\))?(?P<flags>[-+ #0]*)(?P<width>\*|\d*)"
    r"(?:\.(?P<places>\d+|\*|))?[hlL]?(?P<code>.?)",
    re.DOTALL,
)


def _not_literal(node: ast.AST) -> Refused:
    advice = 'Use an f-string, which can compute a width and decimals: f"{x:{width}.{places}f}".'
    return Refused(node, "the format must be a string literal", advice)


def _candidates(ctx: Context, node: ast.AST, field: re.Pattern[str]) -> list[str]:
    """The literals with such a field that a variable may hold. One that is added to is refused."""
    found: dict[str, None] = {}
    for holder in (each for stmt in ctx.module.outline.body for each in ast.walk(stmt)):
        match holder:
            case ast.Attribute() | ast.Expr() | ast.BinOp(op=ast.Mod()):
                continue
            case ast.Call(ast.Name("print" | "input")):
                continue
        for part in ast.iter_child_nodes(holder):
            if isinstance(part, ast.Constant) and field.search(text := str(part.value)):
                if isinstance(holder, ast.BinOp | ast.AugAssign | ast.JoinedStr):
                    raise _not_literal(node)
                found[text] = None
    return list(found)


def _whichever(
    ctx: Context,
    node: ast.AST,
    template: Value,
    texts: list[str],
    fill: Callable[[str], Value],
    otherwise: Callable[[], Value] | None = None,
) -> Value:
    """Fill in the one of these texts that the template turns out to be."""
    template, result = ctx.once(template), variable(STR)
    with ctx.block() as filled:
        suited = 0
        for text in texts:
            with suppress(Refused), ctx.when(make("same", template.expr, Text(text))):
                ctx.copy(result, fill(text))
                ctx.leave(filled)
                suited += 1
        if not suited:
            raise _not_literal(node)
        if otherwise:
            ctx.copy(result, otherwise())
        else:
            ctx.fail(Cause.VALUE)
    return result


def _item(ctx: Context, node: ast.AST, owner: Value, key: str | int) -> Value:
    index = ast.copy_location(ast.Constant(key), node)
    return ctx.value(ast.copy_location(ast.Subscript(Ready(owner, node), index, ast.Load()), node))


class _Fields:
    """The arguments of one call of `format`."""

    def __init__(self, ctx: Context, node: ast.Call) -> None:
        self.ctx, self.node = ctx, node
        nodes = [*node.args, *(keyword.value for keyword in node.keywords)]
        names = [*map(str, range(len(node.args))), *(keyword.arg for keyword in node.keywords)]
        self.starred: Value | None = None
        if len(nodes) == 1 and isinstance(nodes[0], ast.Starred):
            self.starred, nodes, names = ctx.once(ctx.value(nodes[0].value)), [], []
        given = zip(nodes, map(ctx.once, ctx.operands(nodes)), strict=True)
        self.given = dict(zip(names, given, strict=True))
        self.table = self.given.pop(None, None)  # of **keywords
        self.automatic = map(str, count())
        self.numberings: set[bool] = set()

    def parse(self, template: str) -> list[tuple[str, str | None, str | None, str | None]]:
        try:
            return list(string.Formatter().parse(template))
        except ValueError as error:
            raise Refused(
                self.node, f"bad format: {error}", "Write {{ or }} for a brace itself."
            ) from None

    def fill(self, template: str) -> Value:
        self.automatic, self.numberings = map(str, count()), set()
        steps: list[Callable[[], Value]] = []
        for text, name, spec, conversion in self.parse(template):
            steps.append(partial(Value, STR, Text(text)))
            if name is not None:
                steps.append(partial(self.field, name, spec or "", conversion))
        return formatting.joined(self.ctx, steps)

    def fill_at_run_time(self, template: Value) -> Value:
        """For a template that has only plain fields."""
        ctx, node = self.ctx, self.node
        keys = [Value(STR, Text(name or "")) for name in self.given]
        texts = [ctx.keep(to_text(ctx, *each)) for each in self.given.values()]
        lists = map(partial(new_list, ctx, node), (keys, texts), ("names", "texts"))
        return ctx.helper(node, "texts.filled", template, *lists)

    def field(self, name: str, spec: str, conversion: str | None) -> Value:
        where, value = self._look_up(name)
        if conversion not in (None, "s", "r"):
            raise Refused(self.node, f"the conversion !{conversion} is not supported", "Use !r.")
        if conversion:
            value = to_text(self.ctx, where, value, quoted=conversion == "r")
        return formatted(self.ctx, where, value, list(self._spec(spec)))

    def _spec(self, spec: str) -> Iterator[str | Value]:
        for text, name, inner, conversion in self.parse(spec):
            yield text
            if inner or conversion:
                raise Refused(
                    self.node, f"the format {spec!r} is nested too deeply", "Use an f-string."
                )
            if name is not None:
                yield formatting.piece_of_spec(self.ctx, *self._look_up(name))

    def _look_up(self, name: str) -> tuple[ast.AST, Value]:
        parts = _FIELD.fullmatch(name)
        key = parts and (parts[1] or next(self.automatic))
        if parts and key and key.isdecimal():
            self.numberings.add(bool(parts[1]))
        where: ast.AST = self.node
        if key and self.starred and key.isdecimal() and len(self.numberings) < 2:
            value = _item(self.ctx, where, self.starred, int(key))
        elif key in self.given and len(self.numberings) < 2:
            where, value = self.given[key]
        elif key and self.table and not key.isdecimal():
            value = _item(self.ctx, *self.table, key)
        else:
            raise Refused(self.node, f"the field {{{name}}} cannot be filled", _FILL)
        for attribute, index in _STEP.findall(parts[2] if parts else ""):
            if attribute:
                part = ast.Attribute(Ready(value, where), attribute, ast.Load())
                value = self.ctx.value(ast.copy_location(part, where))
            else:
                value = _item(self.ctx, where, value, int(index) if index.isdecimal() else index)
        return where, value


def format_method(ctx: Context, node: ast.Call, template: Value) -> Value:
    """template.format(...)"""
    may_change = may_act(ctx, [*node.args, *(keyword.value for keyword in node.keywords)])
    held = ctx.keep(template) if may_change else template
    fields = _Fields(ctx, node)
    written = node.func.value if isinstance(node.func, ast.Attribute) else None
    if (known := known_text(ctx, written, template)) is not None:
        return fields.fill(known)
    needs_literal = fields.starred or fields.table or not fields.given
    match written:
        case ast.Call(ast.Attribute(attr="join" | "replace")):  # it will be none of the literals
            parts = (each.value for each in ast.walk(written) if isinstance(each, ast.Constant))
            if needs_literal or any(_RICH_FIELD.search(str(part)) for part in parts):
                raise _not_literal(node)
    if needs_literal:
        return _whichever(ctx, node, held, _candidates(ctx, node, _ANY_FIELD), fields.fill)
    plainly = partial(fields.fill_at_run_time, held)
    texts = _candidates(ctx, node, _RICH_FIELD)
    return _whichever(ctx, node, held, texts, fields.fill, plainly) if texts else plainly()


def percent(ctx: Context, node: ast.AST, template: Value, right: Value) -> Value:
    """template % values"""
    written = node.left if isinstance(node, ast.BinOp) else None
    if (known := known_text(ctx, written, template)) is not None:
        return _with_percent(ctx, node, right, known)
    fill = partial(_with_percent, ctx, node, ctx.once(right))
    try:
        return _whichever(ctx, node, template, _candidates(ctx, node, _PERCENT), fill)
    except Refused:
        if not (isinstance(written, Ready) and types.is_number(right.type)):
            raise
    return _not_a_format(ctx, node, template, right)


def _not_a_format(ctx: Context, node: ast.AST, text: Value, number: Value) -> Value:
    """`n % 2`, where `n` is one of several types and this is its arm for a string."""
    ctx.discard(number)
    has_field = ctx.helper(node, "strings.position", text, Value(STR, Text("%"))).expr
    ctx.require(make("not", has_field), Cause.VALUE)
    ctx.fail("TypeError", _TOO_MANY)
    return text


def _with_percent(ctx: Context, node: ast.AST, right: Value, text: str) -> Value:
    values = _percent_values(ctx, node, right, list(_PERCENT.finditer(text)))
    pieces: list[ir.Expr] = []
    end = 0

    def take(field: re.Match[str]) -> Value:
        if not values:
            raise Refused(node, f"%{field['code']} cannot be filled here", _FILL)
        return values.pop(0)

    for field in _PERCENT.finditer(text):
        pieces.append(Text(text[end : field.start()]))
        end = field.end()
        if field[0] == "%%":
            pieces.append(Text("%"))
            continue
        if field["key"] is not None:
            values = [_item(ctx, node, right, field["key"])]
        pieces.append(_percent_field(ctx, node, field, partial(take, field)).expr)
    if values:
        raise Refused(node, "there are more values than % fields", _FILL)
    return Value(STR, join(*pieces, Text(text[end:])))


def _percent_values(
    ctx: Context, node: ast.AST, right: Value, fields: list[re.Match[str]]
) -> list[Value]:
    """Any kind of tuple gives a value for each field; anything else is one value."""
    is_object = isinstance(right.type, ObjectType)
    are_tuples = [each.is_tuple for each in dispatch.classes_of(ctx, right)] if is_object else []
    if any(are_tuples) and not all(are_tuples):
        raise Refused(node, "this may be a tuple or another object", "Use an f-string.")
    if any(are_tuples):
        right = protocols.items(ctx, node, right)
    elif tables.name_of(right) != "tuple" and not isinstance(right.type, TupleType):
        return [right]
    if isinstance(right.type, TupleType):
        return list(right.parts)
    items = iteration.as_list(ctx, Ready(right, node))
    needed = sum(1 + each[0].count("*") for each in fields if each[0] != "%%")
    unpacking.require_length(ctx, items, "ge", needed, "TypeError", _TOO_FEW)
    unpacking.require_length(ctx, items, "le", needed, "TypeError", _TOO_MANY)
    return unpacking.first(ctx, node, items, needed)


def _percent_field(
    ctx: Context, node: ast.AST, field: re.Match[str], take: Callable[[], Value]
) -> Value:
    flags, code = field["flags"], field["code"]
    if not code or code not in "srdiufFeEgGxXoc":
        raise Refused(node, f"%{code} cannot be filled here", _USUAL_CODES)
    width: Spec = [take() if field["width"] == "*" else field["width"]]
    if isinstance(width[0], Value):  # Python takes a negative one to mean the other side
        ctx.require(make("ge", ctx.whole(node, width[0]), 0), Cause.VALUE)
    places: Spec = []
    if field["places"] is not None:
        places = [".", take() if field["places"] == "*" else field["places"] or "0"]
    value = take()
    if code in "sr" or code == "c" and value.type is STR:
        if code == "c":
            ctx.require(make("eq", make("len", value.expr), 1), "TypeError", _NEEDS_CHARACTER)
        text = to_text(ctx, node, value, quoted=code == "r")
        return formatted(ctx, node, text, ["<" if "-" in flags else ">", *width, *places, "s"])
    if code in "diu":
        value, code = Value(INT, make("trunc", ctx.number(node, value))), "d"
    sign = "+" if "+" in flags else " " * (" " in flags)
    zero = "0" * ("0" in flags and "-" not in flags and code != "c")
    start = "<" * ("-" in flags) + sign * (code != "c") + "#" * ("#" in flags) + zero
    return formatted(ctx, node, value, [start, *width, *places, code])
