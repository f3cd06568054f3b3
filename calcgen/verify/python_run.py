"""Runs a program in CPython, with the console, `calc` and `random` wired to a session."""

import ast
import builtins
import math
import operator
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, MutableSequence, Sequence
from fractions import Fraction
from functools import cached_property, partial
from types import CodeType, FrameType, ModuleType, SimpleNamespace
from typing import Any, NoReturn, Protocol, cast

from calcgen import calc, compiler
from calcgen.compiler.front.syntax import parse_imported
from calcgen.source import Source
from calcgen.verify import device, instrument, set_order, standard
from calcgen.verify.budget import UNLIMITED, Budget, OutOfTime
from calcgen.verify.cases import VerifyError
from calcgen.verify.causes import NO_CHOICE
from calcgen.verify.drawing.modules import RECORDERS, Recorders
from calcgen.verify.transcript import Session, Stopped, Transcript
from calcgen.verify.wording import respell_floats

_FILENAME = "<calcgen program>"
_BLOCKS = (ast.If, ast.For, ast.While, ast.IfExp, ast.BoolOp, ast.ListComp, ast.GeneratorExp)
_LARGEST_COUNT = 5_000  # for factorial, comb and perm


def program_frames() -> Iterator[FrameType]:
    """The running program's calls, innermost first."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        if frame.f_code.co_filename == _FILENAME:
            yield frame
        frame = frame.f_back


class Gauge(Protocol):
    """Is shown all that a measured run does."""

    def step(self, line: int) -> None: ...
    def see(self, value: Any, line: int, role: instrument.Role = "") -> Any: ...
    def library(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]: ...


class PythonProgram:
    """A program prepared once and run many times."""

    def __init__(self, source: Source) -> None:
        trees = _parsed(source)
        nodes = [node for tree in trees.values() for node in ast.walk(tree)]
        self.constants: list[Any] = [node.value for node in nodes if isinstance(node, ast.Constant)]
        self.numbers = {n for node in nodes if (n := _literal_number(node)) is not None}
        self.lengths = sorted({n for node in nodes for n in _lengths(node)})
        self.catches = any(isinstance(node, ast.ExceptHandler) for node in nodes)
        self.writes_infinity = _writes_infinity(nodes)
        self.reads_lists = not {"input_list", "recall_list"}.isdisjoint(map(_name, nodes))
        self.never_ends = _never_ends(nodes)
        self._has_while = any(isinstance(node, ast.While) for node in nodes)
        instrumenter = instrument.Instrumenter()
        self._source = source
        self._code = {name: self._compile(tree, instrumenter) for name, tree in trees.items()}
        self.lines = frozenset(instrumenter.lines)

    def _compile(self, tree: ast.Module, instrumenter: instrument.Instrumenter) -> CodeType:
        filename = self._source.filename
        try:
            tree = ast.fix_missing_locations(instrumenter.visit(set_order.rewritten(tree)))
            with warnings.catch_warnings(action="ignore"):  # such as that of `n is 1`
                return compile(tree, _FILENAME, "exec", dont_inherit=True)
        except SyntaxError as error:
            raise VerifyError(f"{filename}:{error.lineno}: {error.msg}") from None
        except RecursionError:
            raise VerifyError(f"{filename} is nested too deeply to run") from None

    @cached_property
    def _measured_code(self) -> dict[str, CodeType]:
        trees = _parsed(self._source)
        return {name: self._compile(tree, instrument.Measurer()) for name, tree in trees.items()}

    @cached_property
    def open_blocks(self) -> dict[int, int]:
        """For each line of a function, the most loops and branches that a call there is inside."""
        counts = {}
        for function in (n for tree in _parsed(self._source).values() for n in ast.walk(tree)):
            if isinstance(function, ast.FunctionDef | ast.Lambda):
                starts = [node.lineno for node in ast.walk(function) if isinstance(node, _BLOCKS)]
                for line in range(function.lineno, (function.end_lineno or 0) + 1):
                    counts[line] = sum(start <= line for start in starts)
        return counts

    def run(
        self,
        session: Session,
        max_steps: int,
        budget: Budget = UNLIMITED,
        gauge: Gauge | None = None,
    ) -> Transcript:
        """Raises OutOfTime if the budget is spent first."""
        transcript = session.transcript
        add_arc, steps, last = transcript.arcs.add, 0, 0

        def step(line: int) -> bool:
            nonlocal steps, last
            steps += 1
            if steps > max_steps:
                raise Stopped("endless")
            if not steps % 64:
                budget.check()
            if gauge:
                gauge.step(line)
            if line:
                add_arc((last, line))
                last = line
            return True

        session.has_while = self._has_while
        session.locate = lambda: next((frame.f_lineno for frame in program_frames()), last)
        names = {**vars(builtins), **_builtins(session, gauge), instrument.STEP: step}
        names |= transcript.sets.names(session.locate)
        if gauge:
            names = _measured(names, gauge) | {"int": int, "float": float}
            names[instrument.CONVERSION] = partial(_conversion, gauge)
            names |= {instrument.SEE: gauge.see, instrument.STORES: partial(_Stores, gauge)}
            vars(session)["randint"] = gauge.library("randint", session.randint)
        code = self._measured_code if gauge else self._code
        try:
            _run_main(code, names)
            for last_step in session.at_end:
                last_step()
            session.close("finished")
        except SystemExit as leaving:
            if not isinstance(leaving.code, int | float | None):
                session.write(f"{leaving.code}\n")
            session.close("finished")
        except Stopped as stop:
            session.close(stop.ending)
        except (OutOfTime, KeyboardInterrupt):
            raise
        except BaseException as error:
            session.close("raised", f"{type(error).__name__}: {error}")
            transcript.last_statement, last = last, _raising_line(error) or last
        transcript.steps, transcript.last_line = steps, last
        return transcript


def _parsed(source: Source) -> dict[str, ast.Module]:
    """The syntax tree of each of a program's files, by the name of its module."""
    main = compiler.parse(source.text, source.filename, source.defines)
    return {"__main__": main} | {file.module: parse_imported(file) for file in source.imports}


def _run_main(code: dict[str, CodeType], names: dict[str, Any]) -> None:
    """Run a program. Each of its own files is a module of this run alone."""
    modules: dict[str, ModuleType] = {}
    from_library = names["__import__"]

    def load(name: str, *details: Any, **named: Any) -> Any:
        if name not in code:
            return from_library(name, *details, **named)
        if name not in modules:
            modules[name] = ModuleType(name)
            vars(modules[name])["__builtins__"] = names
            try:
                exec(code[name], vars(modules[name]))
            except BaseException:
                del modules[name]
                raise
        return modules[name]

    names["__import__"] = load
    load("__main__")


def _measured(names: dict[str, Any], gauge: Gauge) -> dict[str, Any]:
    return {name: gauge.library(name, each) for name, each in names.items()}


def _conversion(gauge: Gauge, function: Any) -> Any:
    is_number_type = function is int or function is float
    return gauge.library(function.__name__, function) if is_number_type else function


class _Stores:
    """Stands for the owner in `items[i] += x` or `dog.age += x`, to show a gauge what is stored."""

    def __init__(self, gauge: Gauge, owner: Any, line: int) -> None:
        object.__setattr__(self, "parts", (gauge, owner, line))

    def __getitem__(self, index: Any) -> Any:
        gauge, owner, line = object.__getattribute__(self, "parts")
        return gauge.see(owner[index], line, "read")

    def __setitem__(self, index: Any, value: Any) -> None:
        gauge, owner, line = object.__getattribute__(self, "parts")
        owner[index] = gauge.see(value, line)

    def __getattribute__(self, name: str) -> Any:
        gauge, owner, line = object.__getattribute__(self, "parts")
        return gauge.see(getattr(owner, name), line, "read")

    def __setattr__(self, name: str, value: Any) -> None:
        gauge, owner, line = object.__getattribute__(self, "parts")
        setattr(owner, name, gauge.see(value, line))


def _raising_line(error: BaseException) -> int:
    line, entry = 0, error.__traceback__
    while entry:
        if entry.tb_frame.f_code.co_filename == _FILENAME:
            line = entry.tb_lineno
        entry = entry.tb_next
    return line


def _literal_number(node: ast.AST) -> float | None:
    """The value of 12, 1e-9, 10**7, 10**-3 or 6.6 * 10**-34."""
    match node:
        case ast.Constant(int() | float() as value) if not isinstance(value, bool):
            return value if abs(value) < 1e100 else None
        case ast.UnaryOp(ast.USub(), ast.Constant(int(value))):
            return -value
        case ast.BinOp(left, ast.Pow() | ast.Mult() as op, right):
            first, second = _literal_number(left), _literal_number(right)
            if first is None or second is None:
                return None
            if isinstance(op, ast.Mult):
                return first * second if abs(first * second) < 1e100 else None
            if first > 1 and abs(second) * math.log10(first) < 100:
                return cast(float, first**second)
    return None


def _lengths(node: ast.AST) -> list[int]:
    """The list length that this node hints at."""
    match node:
        case ast.Call(ast.Name("range"), [ast.Constant(int(length))]):
            return [length]
        case ast.Compare(
            ast.Call(ast.Name("len")), [ast.Eq() | ast.NotEq()], [ast.Constant(int(n))]
        ):
            return [n]
    return []


def _name(node: ast.AST) -> str | None:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name) | ast.alias(name=name):
            return name
    return None


def _writes_infinity(nodes: list[ast.AST]) -> bool:
    """Whether it has math.inf or float("inf"). A variable of its own called inf does not count."""
    calls = (node for node in nodes if isinstance(node, ast.Call) and _name(node.func) == "float")
    texts = (arg.value for call in calls for arg in call.args if isinstance(arg, ast.Constant))
    named = [node for node in nodes if _name(node) == "inf"]
    if any(isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) for node in named):
        named = [node for node in named if not isinstance(node, ast.Name)]
    return bool(named) or any("inf" in str(text).lower() for text in texts)


def _never_ends(nodes: list[ast.AST]) -> bool:
    """Whether it has a `while True` that only the ON key can end."""
    unreached = {each for node in nodes if _awaits_a_keystroke(node) for each in ast.walk(node)}
    words = {getattr(n, "id", None) or getattr(n, "attr", None) for n in set(nodes) - unreached}
    return not words & {"exit", "quit", "SystemExit"} and any(
        isinstance(node, ast.While)
        and isinstance(node.test, ast.Constant)
        and node.test.value
        and not any(_leaves(statement, nested=False) for statement in node.body)
        for node in nodes
    )


def _awaits_a_keystroke(node: ast.AST) -> bool:
    """Whether it is a handler only for Ctrl-C or Ctrl-D, which no calculator program meets."""
    if not (isinstance(node, ast.ExceptHandler) and node.type):
        return False
    named = {each.id for each in ast.walk(node.type) if isinstance(each, ast.Name)}
    return named <= {"KeyboardInterrupt", "EOFError"}


def _leaves(node: ast.AST, nested: bool, guarded: bool = False) -> bool:
    if isinstance(node, ast.Raise | ast.Break):
        return not (guarded if isinstance(node, ast.Raise) else nested)
    if isinstance(node, ast.Return):
        return True
    nested = nested or isinstance(node, ast.For | ast.While)
    caught = node.body if isinstance(node, ast.Try) and node.handlers else []
    inside = (child for child in ast.iter_child_nodes(node) if not _awaits_a_keystroke(child))
    return any(_leaves(child, nested, guarded or child in caught) for child in inside)


def _exit(status: object = None) -> NoReturn:
    raise SystemExit(status)


def _builtins(session: Session, gauge: Gauge | None) -> dict[str, Any]:
    def show(*items: object, sep: str | None = None, end: str | None = None, **_: object) -> None:
        text = (" " if sep is None else sep).join(map(str, items))
        session.write(text + ("\n" if end is None else end))

    def formatted(text: str) -> str:
        session.formatted[text.strip(" +-%")] += 1
        return text

    def ask(prompt: object = "") -> str:
        return session.ask(str(prompt))

    def wait(function: Callable[..., object], *prompt: object) -> None:
        if function is not ask:  # the program has an `input` of its own
            function(*prompt)
            return
        if prompt:
            show(*prompt)
        session.pause()

    recorders = Recorders(session)

    def load(name: str, _: Any = None, __: Any = None, names: Any = (), level: int = 0) -> Any:
        if name in RECORDERS:
            return recorders.load(name, bool(names))
        if name in ("calcgen.calc", "os.path") and not names:
            name = name.partition(".")[0]
        if name == "math" and gauge:
            return SimpleNamespace(**_measured(vars(_math(session)), gauge))
        if name in _MODULES:
            return _MODULES[name](session)
        return __import__(name, fromlist=names or (), level=level)

    return {
        **instrument.helpers(session.transcript),
        instrument.FORMATTED: formatted,
        "print": show,
        "input": ask,
        "eval": lambda *args: device.typed_value(session, next(program_frames()), *args),
        instrument.WAIT: wait,
        "exit": _exit,
        "quit": _exit,
        # The program's own is an error like any other; only the real one ends the checking.
        "KeyboardInterrupt": type("KeyboardInterrupt", (BaseException,), {}),
        "__import__": load,
    }


def parse_list(answer: str) -> list[Fraction]:
    """The numbers of a list typed as {1,2.5,-3/4}."""
    return [
        Fraction(item) for item in answer.strip().removeprefix("{").removesuffix("}").split(",")
    ]


def _calc(session: Session) -> SimpleNamespace:
    def input_list(prompt: str = "") -> list[float]:
        values = parse_list(session.ask(prompt, "list"))
        return [int(value) if value.denominator == 1 else float(value) for value in values]

    def place(row: int, column: int, text: object) -> None:
        short = respell_floats(str(text))
        spellings = [short] if isinstance(text, float) else [str(text), short]
        session.place(operator.index(row), operator.index(column), *spellings)

    own = {
        name: getattr(session, name)
        for name in ("menu", "colour", "clear", "pause", "key", "letter")
    }
    names = {name: getattr(calc, name) for name in calc.__all__}
    return SimpleNamespace(
        **names | own | device.calc_functions(session) | {"input_list": input_list, "place": place}
    )


def _random(session: Session) -> SimpleNamespace:
    """`random`, making the same draws as generated code."""

    def randint(a: int, b: int) -> int:
        return session.randint(operator.index(a), operator.index(b))

    def random() -> float:
        return float(session.random())

    def randrange(start: int, stop: int | None = None, step: int | None = None) -> int:
        if step == 0:
            raise ValueError("zero step for randrange()")
        values = range(start) if stop is None else range(start, stop, 1 if step is None else step)
        if not values and (stop is None or step is not None):
            raise ValueError("empty range for randrange()")
        return randint(values.start, values.stop - 1) if step is None else int(choice(values))

    def uniform(a: float, b: float) -> float:
        return a + (b - a) * random()

    def choice(seq: Sequence[Any]) -> Any:
        if not len(seq):
            raise IndexError(NO_CHOICE)
        return seq[randint(0, len(seq) - 1)]

    def shuffle(x: MutableSequence[Any]) -> None:
        for i in range(len(x) - 1, 0, -1):
            j = randint(0, i)
            x[i], x[j] = x[j], x[i]

    def sample(population: Sequence[Any], k: int) -> list[Any]:
        if not 0 <= k <= len(population):
            raise ValueError("Sample larger than population or is negative")
        pool = list(population)
        return [pool.pop(randint(0, len(pool) - 1)) for _ in range(k)]

    functions = (randint, random, randrange, uniform, choice, shuffle, sample)
    return SimpleNamespace(
        **{each.__name__: each for each in functions} | standard.rarer_draws(session)
    )


def _math(session: Session) -> SimpleNamespace:
    def limited(function: Callable[..., int]) -> Callable[..., int]:
        def call(*counts: int) -> int:
            if min(counts) > _LARGEST_COUNT:
                raise Stopped("endless")
            return function(*counts)

        return call

    def prod(items: Iterable[Any], *, start: Any = 1) -> Any:
        for item in items:
            start = instrument.bounded(start * item)
        return start

    guarded = {name: limited(getattr(math, name)) for name in ("factorial", "comb", "perm")}
    return SimpleNamespace(**vars(math) | guarded | {"prod": prod})


_MODULES: dict[str, Callable[[Session], object]] = {
    "calcgen": lambda session: SimpleNamespace(calc=_calc(session)),
    "calcgen.calc": _calc,
    "random": _random,
    "math": _math,
    "itertools": standard.itertools_module,
    "os": standard.os_module,
    "sys": standard.sys_module,
    "time": device.time_module,
}
