"""Turns values into text as Python does: str(), repr(), f-strings, format() and %."""

import ast
import math
import re
from collections.abc import Callable
from functools import partial

from calcgen import stand_ins
from calcgen.compiler import ir
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import generators, indexed, iteration, ranges, types, vectors
from calcgen.compiler.front.bindings import assigned_names
from calcgen.compiler.front.context import Context
from calcgen.compiler.front.keyed import spelling
from calcgen.compiler.front.mixed import classes
from calcgen.compiler.front.objects import attributes, protocols
from calcgen.compiler.front.types import (
    BOOL,
    FLOAT,
    INFINITY,
    INT,
    STR,
    CollectionType,
    ListType,
    MixedType,
    TupleType,
)
from calcgen.compiler.front.values import Ready, Value, variable
from calcgen.compiler.ir import Text
from calcgen.compiler.ops import EMPTY, is_op, join, make

Sink = Callable[[ir.Expr], None]
Spec = list[str | Value]  # literal pieces and computed numbers

_SPEC = re.compile(
    r"(?:(?P<fill>[^\0])?(?P<align>[<>^=]))?(?P<sign>[-+ ])?(?P<prefix>#)?(?P<zero>0)?"
    r"(?P<width>\d+|\0)?(?P<group>[,_])?(?:\.(?P<places>\d+|\0))?(?P<type>[scdnfFeEgG%bxXo])?"
)
_WIDEST, _MOST_DECIMALS, _USUAL_DECIMALS = 10_000, 99, 4
_ONLY_NUMBERS = "Only the width and the decimals can be computed. For a fill, use center()."
BASES = {"b": "01", "o": "01234567", "x": "0123456789abcdef", "X": "0123456789ABCDEF"}


def literal(ctx: Context, node: ast.AST, text: str) -> Value:
    """Return a string literal, of characters for which the calculator has at least a stand-in."""
    target = ctx.session.target
    if missing := [c for c in dict.fromkeys(text) if stand_ins.stand_in(c, target) is None]:
        names = ", ".join(f"{each!r} (U+{ord(each):04X})" for each in missing[:5])
        raise Refused(node, f"the {target.title} cannot show {names}", "Write it in Latin letters.")
    return Value(STR, Text(text))


def known_text(ctx: Context, written: ast.AST | None, value: Value) -> str | None:
    """A literal, or a variable that is only ever given one."""
    if isinstance(value.expr, Text):
        return value.expr.value
    if isinstance(written, ast.Name) and written.id not in ctx.inner_names:
        definition, outline = ctx.instance.definition, ctx.module.outline
        body, changeable = outline.body, outline.volatile
        if definition and ctx.instance.binds(written.id):
            body, changeable = definition.node.body, set(definition.parameters)
        match [stmt for stmt in body if written.id in assigned_names([stmt])]:
            case [ast.Assign([ast.Name()], ast.Constant(str(text)))]:
                if written.id not in changeable:
                    ctx.look_up(value)
                    return text
    return None


def piece_of_spec(ctx: Context, written: ast.AST, value: Value) -> str | Value:
    """A field inside a format: its text, if that is known."""
    text = known_text(ctx, written, value)
    return value if text is None else text


def write(ctx: Context, node: ast.AST, value: Value, sink: Sink, quoted: bool = False) -> None:
    """Hand the value's text to `sink` piece by piece, so that a long list needs no long string."""
    if not types.is_recursive(value.type):
        _write(ctx, node, value, sink, quoted)
    elif ctx.is_writing_nested or ctx.module.name != "nested":
        sink(ctx.helper(node, "nested.text", value).expr)
    else:
        ctx.is_writing_nested = True
        _write(ctx, node, value, sink, quoted)
        ctx.is_writing_nested = False


def _write(ctx: Context, node: ast.AST, value: Value, sink: Sink, quoted: bool) -> None:
    if isinstance(value.type, MixedType):
        ctx.cases(node, value, lambda plain: write(ctx, node, plain, sink, quoted))
    elif isinstance(value.type, ListType):
        sink(Text("["))
        if value.type.item is not None:
            items = Ready(value, node)
            separated(ctx, items, Text(", "), sink, lambda v: write(ctx, node, v, sink, True))
        sink(Text("]"))
    elif isinstance(value.type, CollectionType):
        spelling.write(ctx, node, value, sink, lambda v: write(ctx, node, v, sink, True))
    elif vectors.is_vector(node, value):
        for opening, part in zip("(,", value.parts, strict=True):
            sink(Text(opening))
            sink(formatted(ctx, node, part, [".2f"]).expr)
        sink(Text(")"))
    elif isinstance(value.type, TupleType):
        sink(Text("("))
        for index, part in enumerate(value.parts):
            sink(Text(", " if index else ""))
            write(ctx, node, part, sink, True)
        sink(Text(",)" if len(value.parts) == 1 else ")"))
    elif declaration := attributes.as_class(ctx, value):
        sink(Text(declaration.text))
    elif protocols.any_object(value):
        sink(protocols.text(ctx, node, value, quoted))
    elif isinstance(value.type, types.FunctionType) and classes.is_class(value.type):
        sink(classes.text(value.type))
    elif value.type == types.RANGE:
        sink(ranges.ask(ctx, node, "text", value).expr)
    elif generators.is_generator(value):
        raise Refused(node, "a generator cannot be shown", "Wrap it in list().")
    elif isinstance(value.type, types.FunctionType):
        raise Refused(node, f"{value.type.name} is a function", "To call it, add brackets.")
    elif isinstance(value.type, types.ErrorType):
        if quoted:
            raise Refused(node, "the repr of an error is not supported", "Use str(e).")
        sink(value.expr)
    elif value.type is STR:
        sink(ctx.helper(node, "strings.quoted", value).expr if quoted else value.expr)
    elif value.type is INFINITY:
        sink(ctx.helper(node, "formats.infinity_text", Value(FLOAT, value.expr)).expr)
    elif value.type is BOOL:
        sink(ctx.helper(node, "formats.truth_text", value).expr)
    else:
        sink(Text("None") if value.type is types.NONE else make("number_text", value.expr))


def separated(ctx: Context, node: ast.expr, gap: ir.Expr, sink: Sink, body: indexed.Body) -> None:
    """Run `body` on each item, handing `gap` to the sink between them."""
    started = ctx.hold(BOOL, ir.Const(0))

    def trip(value: Value) -> None:
        with ctx.when(started.expr):
            sink(gap)
        ctx.emit(ir.Assign(started.var, ir.Const(1)))
        body(value)

    iteration.each(ctx, node, trip)


def gather(ctx: Context, produce: Callable[[Sink], None]) -> Value:
    """Return all that `produce` hands to its sink, as one string."""
    text = ctx.hold(STR, EMPTY)
    produce(lambda piece: ctx.emit(ir.Assign(text.var, join(text.expr, piece))))
    return text


def to_text(ctx: Context, node: ast.AST, value: Value, quoted: bool = False) -> Value:
    """str(value), or repr(value) if `quoted`."""
    if isinstance(value.type, MixedType):
        return ctx.cases(node, value, lambda plain: to_text(ctx, node, plain, quoted))
    if isinstance(value.type, ListType | CollectionType | TupleType):
        return gather(ctx, lambda sink: write(ctx, node, value, sink))
    pieces: list[ir.Expr] = []
    write(ctx, node, value, pieces.append, quoted)
    return Value(STR, pieces[0])


def shown(ctx: Context, node: ast.expr) -> Value:
    """Translate something that is only turned into text, where a choice may mix types."""
    if isinstance(node, ast.IfExp) and node in ctx.mixed_choices:
        return _shown_choice(ctx, node)  # trying again would double the work at each level
    had_mixed = ctx.session.merger.has_mixed
    with ctx.capture() as needed:
        value = ctx.value(node)
    if isinstance(node, ast.IfExp) and isinstance(value.type, MixedType):
        ctx.session.merger.has_mixed = had_mixed
        ctx.mixed_choices.add(node)
        return _shown_choice(ctx, node)
    ctx.out += needed
    return value


def _shown_choice(ctx: Context, node: ast.IfExp) -> Value:
    test, text, blocks = ctx.test(node.test), variable(STR), []
    for arm, outcome in ((node.body, True), (node.orelse, False)):
        with ctx.capture() as block:
            if not ctx.rules_out(test, outcome):
                ctx.copy(text, to_text(ctx, arm, shown(ctx, arm)))
        blocks.append(block)
    ctx.branch(test, *blocks)
    return text


def formatted(ctx: Context, node: ast.AST, value: Value, spec: Spec) -> Value:
    """format(value, spec)"""
    text = "".join(piece if isinstance(piece, str) else "\0" for piece in spec)
    if not text:
        return to_text(ctx, node, value)
    if isinstance(value.type, MixedType):
        return ctx.cases(node, value, lambda plain: formatted(ctx, node, plain, spec))
    if any(isinstance(piece, Value) and STR in types.options(piece.type) for piece in spec):
        raise Refused(node, "a format cannot hold a string that is computed", _ONLY_NUMBERS)
    match = _SPEC.fullmatch(text)
    if not match or not _suits(match, value):
        written = text.replace("\0", "{}")
        message = f"the format {written!r} is not supported for {types.describe(value.type)}"
        advice = "Use a width, < > ^, +, 0, a comma, and d, .2f, .1%, .3e or g."
        if not match and "\0" in text:
            advice = _ONLY_NUMBERS
        elif match and match["group"] and match["zero"]:
            advice = "Use either the 0 or the separator."
        elif value.type is FLOAT and match and match["type"] in ("d", *BASES):
            advice = "Convert it with int() or round(), or use .2f."
        elif match and value.type is STR:
            advice = "Convert it with int() or float(), or give only a width and < > ^."
        elif match and match["type"] not in (None, "s") and ctx.converts_to_number(value.type):
            advice = "Convert it with int() or float()."
        elif match and not types.is_number(value.type):
            advice = "Convert it with str() first."
        if error := _format_error(value, text):
            raise Mistyped(node, message, advice, str(error), type(error).__name__)
        raise Refused(node, message, advice)
    computed = iter(
        Value(INT, ctx.whole(node, p), literal=p.literal) for p in spec if isinstance(p, Value)
    )
    width, places = (
        next(computed) if match[name] == "\0" else _figure(match[name] or default)
        for name, default in (("width", "0"), ("places", "6"))
    )
    _refuse_above(node, width, _WIDEST, "characters")
    if value.type is not STR:
        _refuse_above(node, places, _MOST_DECIMALS, "decimals")
    is_text = value.type is STR
    if not is_text:
        value = _number(ctx, node, value, match, places)
        if match["align"] == "=" or match["zero"] and not match["align"] and match["prefix"]:
            prefix = _figure("2" if match["prefix"] else "0")
            fill = _fill(ctx, node, match)
            return ctx.helper(node, "formats.padded_after_sign", value, width, fill, prefix)
        if match["zero"] and not match["align"]:
            return ctx.helper(node, "strings.zfill", value, width)
    elif match["places"]:
        stop = Value(INT, make("min", places.expr, make("len", value.expr)))
        value = ctx.helper(node, "strings.piece", value, Value(INT, ir.Const(0)), stop)
    if not match["width"]:
        return value
    helper = {"<": "ljust", ">": "rjust", "^": "centred"}[match["align"] or "><"[is_text]]
    return ctx.helper(node, f"strings.{helper}", value, width, _fill(ctx, node, match))


def _fill(ctx: Context, node: ast.AST, match: re.Match[str]) -> Value:
    return literal(ctx, node, match["fill"] or ("0" if match["zero"] else " "))


def _format_error(value: Value, spec: str) -> Exception | None:
    """What Python raises for this format, whichever value of the type it is given."""
    samples: dict[str, object] = {"str": "", "NoneType": None, "list": [], "tuple": ()}
    sample = math.inf if value.type is INFINITY else samples.get(types.class_name(value.type), 0)
    try:
        format(sample, re.sub(r"[\d\0]+", "1", spec))
    except (TypeError, ValueError) as error:
        return error
    return None


def _figure(digits: str) -> Value:
    number = int(digits.lstrip("0")[:12] or 0)
    return Value(INT, ir.Const(number), literal=number)


def _refuse_above(node: ast.AST, figure: Value, most: int, unit: str) -> None:
    if figure.literal is not None and figure.literal > most:
        raise Refused(node, f"a format can ask for at most {most:,} {unit}", "Ask for fewer.")


def _suits(match: re.Match[str], value: Value) -> bool:
    code, group = match["type"], match["group"]
    if value.type is INFINITY:
        return _suits(match, Value(FLOAT))
    if value.type is STR:
        return code in (None, "s") and not (
            match["sign"] or group or match["prefix"] or match["align"] == "="
        )
    pads_with_zeros = match["zero"] or match["fill"] == "0" and match["align"] == "="
    if not types.is_number(value.type) or code == "s" or group and (pads_with_zeros or code == "n"):
        return False
    if match["prefix"] and code not in BASES or code == "c" and (match["sign"] or match["zero"]):
        return False
    if code in ("d", "c", *BASES):
        return value.type is not FLOAT and not match["places"] and (code == "d" or not group)
    if code == "n" and value.type is types.NUMBER:
        return False
    return code not in (None, "n") or not (match["places"] and types.is_whole(value.type))


def _number(
    ctx: Context, node: ast.AST, value: Value, match: re.Match[str], places: Value
) -> Value:
    value, code = ctx.once(value), match["type"]
    real = Value(FLOAT, value.expr)
    if value.type is INFINITY:
        text = to_text(ctx, node, value)
        if code in ("E", "F", "G"):
            text = ctx.helper(node, "strings.replace", text, *_texts("inf", "INF"))
    elif code in ("f", "F"):
        text = _fixed(ctx, node, real, places)
    elif code == "%":
        text = _fixed(ctx, node, Value(FLOAT, make("mul", value.expr, 100)), places)
    elif code in ("e", "E"):
        text = ctx.helper(node, "formats.scientific", real, places)
    elif code in ("g", "G") or code == "n" and value.type is FLOAT or not code and match["places"]:
        text = ctx.helper(node, "formats.general", real, places, Value(BOOL, ir.Const(not code)))
    elif code == "c":
        text = ctx.helper(node, "characters.character", Value(INT, ctx.whole(node, value)))
    elif code in BASES:
        whole = ctx.exact(node, value)
        alphabet, prefix = _texts(BASES[code], f"0{code}" if match["prefix"] else "")
        text = ctx.helper(node, "formats.in_base", whole, alphabet, prefix)
    else:
        text = Value(STR, make("number_text", ctx.whole(node, value) if code else value.expr))
    if match["group"] and value.type is not INFINITY:
        is_short = code in ("e", "E", "g", "G") or not code and match["places"]
        text = ctx.helper(node, f"formats.grouped{'_figures' if is_short else ''}", text)
    if match["group"] == "_":
        text = ctx.helper(node, "strings.replace", text, *_texts(",", "_"))
    if code in ("E", "G"):
        text = ctx.helper(node, "strings.replace", text, *_texts("e", "E"))
    if match["sign"] in ("+", " "):
        text = ctx.helper(node, "formats.signed", text, real, Value(STR, Text(match["sign"])))
    return Value(STR, join(text.expr, Text("%" * (code == "%"))))


def _fixed(ctx: Context, node: ast.AST, value: Value, places: Value) -> Value:
    """The usual few places are left to a later stage, since the calculator may show them itself."""
    if isinstance(places.expr, ir.Const) and 1 <= places.expr.value <= _USUAL_DECIMALS:
        return Value(STR, make("fixed_text", value.expr, places.expr))
    return ctx.helper(node, "formats.fixed", value, places)


def _texts(*texts: str) -> list[Value]:
    return [Value(STR, Text(text)) for text in texts]


def joined(ctx: Context, steps: list[Callable[[], Value]]) -> Value:
    """A number waits for the later steps as a number, since it may never need to be spelt."""
    spellings: list[ir.Op | None] = []

    def unspelt(step: Callable[[], Value]) -> Value:
        piece = step()
        text = piece.expr
        if not is_op(text, "number_text", "fixed_text"):
            spellings.append(None)
            return piece
        spellings.append(text)
        return Value(INT if text.value.integer else types.NUMBER, text.value)

    pieces = ctx.in_turn([partial(unspelt, step) for step in steps])
    texts = (
        make(spelling.name, *spelling.replacing(value=piece.expr)) if spelling else piece.expr
        for piece, spelling in zip(pieces, spellings, strict=True)
    )
    return Value(STR, join(*texts))


def _is_shown_plainly(field: ast.FormattedValue, value: Value) -> bool:
    """Whether the field's own format and conversion leave the value as str() gives it."""
    spec = field.format_spec.values if isinstance(field.format_spec, ast.JoinedStr) else []
    is_decimal = value.type is INT and list(map(ast.unparse, spec)) == ["'d'"]
    is_quoted = field.conversion in map(ord, "ra") and not types.is_number(value.type)
    return (not spec or is_decimal) and not is_quoted


def f_string(ctx: Context, node: ast.JoinedStr) -> Value:
    """An f-string."""

    def piece(part: ast.expr) -> Value:
        if not isinstance(part, ast.FormattedValue):
            return ctx.value(part)
        if part.format_spec is None and part.conversion == -1:
            return to_text(ctx, part.value, shown(ctx, part.value))
        inner = part.format_spec.values if isinstance(part.format_spec, ast.JoinedStr) else []
        fields = [each for each in inner if isinstance(each, ast.FormattedValue)]
        nested = [each.value for each in fields]
        value, *computed = ctx.operands([part.value, *nested])
        if not all(map(_is_shown_plainly, fields, computed)):
            raise Refused(part.value, "this format is nested too deeply", _ONLY_NUMBERS)
        if part.conversion != -1:
            value = to_text(ctx, part.value, value, quoted=part.conversion != ord("s"))
        known = map(partial(piece_of_spec, ctx), nested, computed)
        spec: Spec = [str(e.value) if isinstance(e, ast.Constant) else next(known) for e in inner]
        return formatted(ctx, part.value, value, spec)

    return joined(ctx, [partial(piece, part) for part in node.values])
