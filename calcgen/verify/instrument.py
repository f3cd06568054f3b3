"""Rewrites a program so that a run counts its steps and cannot fill the memory."""

import ast
import sys
from collections.abc import Callable, Iterator, Sized
from itertools import chain, islice
from typing import Any, Literal

from calcgen.verify.budget import OutOfTime
from calcgen.verify.holdings import is_object
from calcgen.verify.transcript import Stopped, Transcript

STEP, FORMATTED = "__calcgen_step__", "__calcgen_formatted__"
WAIT = "__calcgen_wait__"  # stands for an input() whose answer is not used
CONVERSION = "__calcgen_conversion__"  # gives the measured form of int or float
UNLESS_STOPPED = "__calcgen_unless_stopped__"
POWER = "__calcgen_Pow__"  # stands for **
SEE, STORES = "__calcgen_see__", "__calcgen_stores__"

# What a measured value is to the expression around it. "reduced" is the a * b of a * b % m.
Role = Literal["", "read", "result", "reduced", "bits", "shift"]

_MAX_ITEMS = 1_000_000  # in a list or a string
_MAX_BITS = 20_000
_VALUES = (
    *(ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Call, ast.Subscript, ast.Attribute),
    *(ast.List, ast.Tuple, ast.ListComp, ast.JoinedStr, ast.Dict, ast.DictComp),
)
_ITERATORS = (map, filter, zip, enumerate, chain, type(reversed([0])))
_PADDING = ("ljust", "rjust", "center", "zfill")


def bounded(value: Any) -> Any:
    """Give the value back, unless it has grown far past anything that a calculator holds."""
    if isinstance(value, int) and value.bit_length() > _MAX_BITS:
        raise Stopped("endless")
    if isinstance(value, str | list | tuple | range) and value[_MAX_ITEMS : _MAX_ITEMS + 1]:
        raise Stopped("endless")
    # A list that is extended by a map of itself would grow for ever.
    return _at_most(value) if isinstance(value, _ITERATORS) else value


def _at_most(items: Iterator[Any]) -> Iterator[Any]:
    yield from islice(items, _MAX_ITEMS)
    for _ in items:
        raise Stopped("endless")


def power(base: Any, exponent: Any, *modulus: Any) -> Any:
    whole = isinstance(base, int) and isinstance(exponent, int) and not modulus
    if whole and (abs(base).bit_length() - 1) * exponent > _MAX_BITS:
        raise Stopped("endless")
    return pow(base, exponent, *modulus)


def _unless_stopped() -> None:
    """No `except` or `finally` of the program's may run for what ends it from outside."""
    if isinstance(sys.exception(), Stopped | OutOfTime | KeyboardInterrupt):
        raise


def _shift(value: Any, places: Any) -> Any:
    if isinstance(places, int) and places > _MAX_BITS:
        raise Stopped("endless")
    return value << places


def _checked_operand(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def check(left: Any, right: Any) -> Any:
        if not is_object(left) and not is_object(right):  # or a method would run twice
            operation(left, right)
        return right

    return check


def helpers(transcript: Transcript) -> dict[str, Callable[..., Any]]:
    """What a rewritten program calls. Work that one step does in bulk goes on its account."""

    def counted(count: Any) -> Any:
        if isinstance(count, int):
            transcript.bulk += len(bounded(range(abs(count))))
        return count

    def whole_range(items: Any) -> Any:
        if isinstance(items, range):
            transcript.bulk += len(bounded(items))
        return items

    def multiply(left: Any, right: Any) -> Any:
        for items, count in ((left, right), (right, left)):
            if isinstance(count, int) and isinstance(items, Sized) and not is_object(items):
                counted(len(items) * max(0, count))
        return bounded(left * right)

    def rounded(number: Any, ndigits: Any = None) -> Any:
        if isinstance(ndigits, int) and abs(ndigits) > _MAX_BITS:
            raise Stopped("endless")
        return round(number, ndigits)

    growing: dict[str, Callable[..., Any]] = {"Mult": multiply, "Pow": power, "LShift": _shift}
    return {
        UNLESS_STOPPED: _unless_stopped,
        "__calcgen_bounded__": bounded,
        "__calcgen_counted__": counted,
        "__calcgen_range__": whole_range,
        **{f"__calcgen_{name}__": each for name, each in growing.items()},
        **{f"__calcgen_before_{name}__": _checked_operand(each) for name, each in growing.items()},
        "pow": power,
        "round": rounded,
    }


def _call(name: str, *args: ast.expr, at: ast.AST) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(name, ast.Load()), list(args), []), at)


def _bounded(node: ast.expr) -> ast.expr:
    return _call("__calcgen_bounded__", node, at=node)


def _named(node: ast.AST, *names: str) -> bool:
    return isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in names


class Instrumenter(ast.NodeTransformer):
    """Puts a call of STEP before each statement; `lines` collects their line numbers."""

    def __init__(self) -> None:
        self.lines: set[int] = set()
        self._lazy: set[ast.AST] = set()  # ranges that a counted loop walks
        self._heading: list[ast.stmt] = []  # no step may come before a `from __future__`

    def visit(self, node: ast.AST) -> Any:
        is_note = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
        changed = node if is_note else super().visit(node)
        if not isinstance(node, ast.stmt) or node in self._heading:
            return changed
        self.lines.add(node.lineno)
        step = ast.copy_location(ast.Expr(_call(STEP, ast.Constant(node.lineno), at=node)), node)
        return [changed, step] if is_note else [step, changed]  # a docstring must stay first

    def visit_Module(self, node: ast.Module) -> ast.AST:
        for count, stmt in enumerate(node.body, 1):
            if isinstance(stmt, ast.ImportFrom) and stmt.module == "__future__":
                self._heading = node.body[:count]
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.value, ast.Call) and _named(node.value, "input"):
            node.value = _call(WAIT, node.value.func, *node.value.args, at=node)
        return node

    def visit_Try(self, node: ast.Try) -> ast.AST:
        self.generic_visit(node)
        for block in filter(None, [*(handler.body for handler in node.handlers), node.finalbody]):
            block.insert(0, ast.Expr(_call(UNLESS_STOPPED, at=block[0])))
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        """A pattern may hold no call, so it is left as it is."""
        pattern, node.pattern = node.pattern, ast.MatchAs()
        self.generic_visit(node)
        node.pattern = pattern
        return node

    def visit_For(self, node: ast.For) -> ast.AST:
        self._lazy.add(node.iter)
        return self.generic_visit(node)

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self._lazy.add(node.iter)
        self.generic_visit(node)
        node.ifs.insert(0, _call(STEP, ast.Constant(0), at=node.iter))
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [_call(STEP, ast.Constant(0), at=node), node.body])
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult | ast.Pow | ast.LShift):
            return _call(f"__calcgen_{type(node.op).__name__}__", node.left, node.right, at=node)
        return _bounded(node) if isinstance(node.op, ast.Add) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        helper = f"__calcgen_before_{type(node.op).__name__}__"
        if isinstance(node.op, ast.Mult | ast.Pow | ast.LShift) and isinstance(
            node.target, ast.Name
        ):
            node.value = _call(helper, ast.Name(node.target.id, ast.Load()), node.value, at=node)
        elif isinstance(node.op, ast.Pow | ast.LShift):
            node.value = _call(helper, ast.Constant(2), node.value, at=node)
        else:
            node.value = _bounded(node.value)
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = _bounded(self.visit(part.value))
                for width in getattr(part.format_spec, "values", ()):
                    if isinstance(width, ast.FormattedValue):
                        width.value = _call("__calcgen_counted__", self.visit(width.value), at=node)
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if _named(node, "print"):
            for argument in node.args:
                _report_fixed_decimals(argument)
        elif isinstance(node.func, ast.Attribute) and node.func.attr == "extend":
            node.args = [_bounded(each) for each in node.args]
            node.func.value = _bounded(node.func.value)
        elif isinstance(node.func, ast.Attribute):
            if node.func.attr in _PADDING and node.args:
                node.args[0] = _call("__calcgen_counted__", node.args[0], at=node)
            return _bounded(node)
        elif _named(node, "range") and node not in self._lazy:
            return _call("__calcgen_range__", node, at=node)
        return node


class Measurer(Instrumenter):
    """Also passes the value of each expression through SEE, with its line and its role."""

    def __init__(self) -> None:
        super().__init__()
        self._roles: dict[ast.AST, Role] = {}
        self._unseen: set[ast.AST] = set()

    def visit(self, node: ast.AST) -> Any:
        self._assign_roles(node)
        changed = super().visit(node)
        if isinstance(node, ast.AugAssign):
            return changed + self._see_stored(node)
        reads = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
        if not isinstance(node, _VALUES) or not reads or node in self._unseen:
            return changed
        usual = {ast.Name: "read", ast.Constant: "read", ast.Call: "result"}.get(type(node), "")
        role = ast.Constant(self._roles.get(node, usual))
        return _call(SEE, changed, ast.Constant(node.lineno), role, at=node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        """int and float are measured only where they convert, since isinstance needs the types."""
        is_mapping = _named(node, "map") and bool(node.args)
        changed = super().visit_Call(node)
        if is_mapping:
            node.args[0] = _call(CONVERSION, node.args[0], at=node)
        elif _named(node, "int", "float"):
            node.func = _call(CONVERSION, node.func, at=node)
        return changed

    def _assign_roles(self, node: ast.AST) -> None:
        match node:
            case ast.Call(function):
                self._unseen.add(function)
            case ast.Expr(ast.Call(ast.Name("input")) as call):
                self._unseen.add(call)
            case ast.Expr(value):
                self._roles[value] = ""
            case ast.BinOp(ast.BinOp(op=ast.Mult()) as product, ast.Mod()):
                self._roles[product] = "reduced"
            case ast.BinOp(ast.BinOp(ast.BinOp(op=ast.Mult()) as product, ast.Add()), ast.Mod()):
                self._roles[product] = self._roles[node.left] = "reduced"
            case ast.BinOp(left, op, right) | ast.AugAssign(left, op, right):
                if isinstance(op, ast.BitAnd | ast.BitOr | ast.BitXor):
                    self._roles[left] = self._roles[right] = "bits"
                elif isinstance(op, ast.LShift | ast.RShift):
                    self._roles[right] = "shift"

    def _see_stored(self, node: ast.AugAssign) -> list[ast.stmt]:
        line = ast.Constant(node.lineno)
        if isinstance(node.target, ast.Name):
            return [ast.Expr(_call(SEE, ast.Name(node.target.id, ast.Load()), line, at=node))]
        node.target.value = _call(STORES, node.target.value, line, at=node)
        return []


def _report_fixed_decimals(argument: ast.expr) -> None:
    """Have a printed f"{x:.1f}" pass through FORMATTED: its "2.0" may not be shown as "2"."""
    for part in argument.values if isinstance(argument, ast.JoinedStr) else ():
        spec = part.format_spec if isinstance(part, ast.FormattedValue) else None
        if spec and ast.unparse(spec).rstrip("'\"").endswith(("f", "%")):
            assert isinstance(part, ast.FormattedValue)
            text = ast.JoinedStr([ast.FormattedValue(part.value, part.conversion, spec)])
            part.value, part.conversion, part.format_spec = (
                _call(FORMATTED, text, at=part),
                -1,
                None,
            )
