"""The intermediate representation: structured statements over the expressions of `trees`.

Statements are changed in place by the passes. Lists are references, as in Python, until the stage
`heap` has run, and values from then on.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, Generic, NamedTuple, Self, TypeVar

from calcgen.compiler.operations import Kind as Kind
from calcgen.compiler.trees import Const as Const
from calcgen.compiler.trees import Expr as Expr
from calcgen.compiler.trees import Op as Op
from calcgen.compiler.trees import Text as Text
from calcgen.compiler.trees import Var as Var
from calcgen.stops import Cause, error_of

_Part = TypeVar("_Part")


class Origin(NamedTuple):
    """The place in the user's Python that a statement, and each expression in it, comes from."""

    file: str
    line: int

    def __bool__(self) -> bool:
        return self.line > 0


SUPPORT = Origin("", 0)
"""The origin of start-up code and of run-time helpers, until one is copied into a caller."""


class _Field(Generic[_Part]):
    """A name for one place in a statement's `args`, `targets` or `blocks`."""

    def __init__(self, group: str, position: int) -> None:
        self.group, self.position = group, position

    def __get__(self, stmt: Stmt, owner: type) -> _Part:
        part: _Part = getattr(stmt, self.group)[self.position]
        return part

    def __set__(self, stmt: Stmt, part: _Part) -> None:
        parts: list[Any] = list(getattr(stmt, self.group))
        parts[self.position] = part
        setattr(stmt, self.group, tuple(parts))


def _arg(position: int) -> _Field[Expr]:
    return _Field("args", position)


def _target() -> _Field[Var]:
    return _Field("targets", 0)


def _block(position: int = 0) -> _Field[list[Stmt]]:
    return _Field("blocks", position)


class Stmt:
    """A statement: it evaluates `args` from the left, assigns `targets` and may run `blocks`.

    Code that treats all statements alike uses those three. Each kind also names its own parts.
    """

    args: tuple[Expr, ...] = ()
    targets: tuple[Var, ...] = ()
    blocks: tuple[list[Stmt], ...] = ()
    origin: Origin = SUPPORT

    @property
    def line(self) -> int:
        return self.origin.line

    def at(self, origin: Origin) -> Self:
        """Set the origin and return the statement."""
        self.origin = origin
        return self


class Assign(Stmt):
    """target = value"""

    target, value = _target(), _arg(0)
    has_items = False  # the value is a list that is known not to be empty
    is_look_up = False  # it only marks where Python reads variables; see `lower.unbound`

    def __init__(self, target: Var, value: Expr) -> None:
        self.targets, self.args = (target,), (value,)


class Mutation(Stmt):
    """Changes a list, its subject, in place."""

    subject: _Field[Var] = _Field("args", 0)


class Store(Mutation):
    """subject[index] = value; traps outside the list, unless `sure` proves that it is inside."""

    index, value = _arg(1), _arg(2)

    def __init__(self, items: Var, index: Expr, value: Expr, sure: bool = False) -> None:
        self.args, self.sure = (items, index, value), sure


class Append(Mutation):
    """Appends a value; traps if the list is full."""

    value = _arg(1)

    def __init__(self, items: Var, value: Expr) -> None:
        self.args = (items, value)
        self.starts = False  # the list is known to be empty before the For that holds this
        self.extends = False  # the list is known not to be empty before
        self.fits = False  # the list is known not to be full before

    @property
    def place(self) -> Expr | None:
        """The length before, where something shorter than measuring the list gives it."""
        return self.args[2] if len(self.args) > 2 else None

    @place.setter
    def place(self, length: Expr) -> None:
        self.args = (self.subject, self.value, length)


class DropLast(Mutation):
    """Removes the last item of a list that is not empty."""

    def __init__(self, items: Var) -> None:
        self.args = (items,)


class Sort(Mutation):
    """Sorts a list of numbers that is not empty, smallest first."""

    def __init__(self, items: Var) -> None:
        self.args = (items,)


class If(Stmt):
    """Runs `then` if the test is not 0, else `otherwise`."""

    test, then, otherwise = _arg(0), _block(0), _block(1)

    def __init__(self, test: Expr, then: list[Stmt], otherwise: list[Stmt] | None = None) -> None:
        self.args, self.blocks = (test,), (then, otherwise or [])


class Loop(Stmt):
    """A statement whose body may run many times."""

    body = _block()


class TestedLoop(Loop):
    """A loop that evaluates its test on every trip."""

    test = _arg(0)

    def __init__(self, test: Expr, body: list[Stmt]) -> None:
        self.args, self.blocks = (test,), (body,)


class While(TestedLoop):
    """Runs its body as long as the test is not 0."""


class Repeat(TestedLoop):
    """Runs its body, then again until the test is not 0. The front end makes none."""


class For(Loop):
    """Counts from `first` to `last` inclusive by `step`, which is not 0.

    The operands are evaluated once. The counter is not read after the loop, and the body
    assigns it only to end the loop. `trips` bounds how often the body runs.
    """

    counter, first, last, step = _target(), _arg(0), _arg(1), _arg(2)

    def __init__(self, counter: Var, first: Expr, last: Expr, step: Expr, body: list[Stmt]) -> None:
        self.targets, self.args, self.blocks = (counter,), (first, last, step), (body,)
        self.trips: tuple[float, float] = (0, math.inf)
        self.covers = frozenset[Var]()  # lists whose indexes are just the counter's values


class Label:
    """Ties each Exit to its Block, and each Jump to its Mark."""


class Block(Stmt):
    """Runs its body, which an Exit can leave early: break, continue and return."""

    body = _block()

    def __init__(self, label: Label, body: list[Stmt]) -> None:
        self.label, self.blocks = label, (body,)


class Exit(Stmt):
    """Goes on after the enclosing Block with this label."""

    def __init__(self, label: Label) -> None:
        self.label = label


class Forget(Stmt):
    """Says that the targets' values are never read again, where the flow alone does not show it."""

    def __init__(self, targets: tuple[Var, ...]) -> None:
        self.targets = targets


class Mark(Stmt):
    """A place outside all blocks, where jumps land. Only the stage `dispatch` makes these."""

    def __init__(self, label: Label) -> None:
        self.label = label


class Jump(Stmt):
    """Goes on at the Mark with this label. It stands in no loop."""

    def __init__(self, label: Label) -> None:
        self.label = label


class Call(Stmt):
    """Runs a function with its parameters set to args, and copies its results to targets."""

    def __init__(
        self, function: Function, args: tuple[Expr, ...], targets: tuple[Var, ...]
    ) -> None:
        self.function, self.args, self.targets = function, args, targets


class Message(NamedTuple):
    """An error's text, and the statements that work it out. They run only if a handler reads it."""

    steps: list[Stmt]
    text: Expr


class Fail(Stmt):
    """Stops with an error, where Python would raise or the calculator cannot go on.

    Its operand, if it has one, is a code for the program's `stop_report`.
    """

    is_worded = False  # the statements before it have worked out its message

    def __init__(
        self, cause: Cause = Cause.VALUE, error: str | None = None, message: Message | None = None
    ) -> None:
        self.cause, self.message = cause, message
        self.error = error or error_of(cause)  # Python's class; None for a calculator's limit


EXIT_WITH_MESSAGE = "with a message.SystemExit"
EXITS = ("SystemExit", EXIT_WITH_MESSAGE)
"""The errors that end the program cleanly if nothing catches them."""


class Catch:
    """Which errors a handler takes, by their class, and the variables that tell it of one.

    A `finally` takes all.
    """

    def __init__(self, takes: Callable[[str], bool] | None = None) -> None:
        self.takes, self.is_finally = takes or (lambda name: True), takes is None
        self.code = Var("number", integer=True)  # never 0
        self.message, self.name = Var("text"), Var("text")


class Try(Stmt):
    """Runs its body, and then a handler or `otherwise`. `lower.handlers` removes these first."""

    body, otherwise = _block(0), _block(1)

    def __init__(
        self, body: list[Stmt], otherwise: list[Stmt], handlers: dict[Catch, list[Stmt]]
    ) -> None:
        self.catches, self.blocks = tuple(handlers), (body, otherwise, *handlers.values())

    @property
    def handlers(self) -> tuple[list[Stmt], ...]:
        return self.blocks[2:]


class Reraise(Fail):
    """Raises again what a handler has caught."""

    def __init__(self, catch: Catch) -> None:
        super().__init__()
        self.catch, self.error = catch, None


class Stop(Stmt):
    """Ends the program."""


class Print(Stmt):
    """Writes a text, and ends the line if `newline`."""

    text = _arg(0)

    def __init__(self, text: Expr, newline: bool) -> None:
        self.args, self.newline = (text,), newline
        # What range facts say of each number in the text, and of the length of each other part.
        self.bounds: dict[Expr, tuple[float, float]] = {}


class Ask(Stmt):
    """Prompts, and reads a number, a text or a list that is not empty."""

    target, prompt = _target(), _arg(0)

    def __init__(self, target: Var, prompt: Expr) -> None:
        self.targets, self.args = (target,), (prompt,)
        self.bounds: dict[Expr, tuple[float, float]] = {}  # of the prompt, as for a Print
        self.converts = False  # it is int(input()) or float(input()), which may raise
        self.wants_whole = target.kind == "number" and target.integer
        self.is_formula = False  # the calculator will evaluate it, so it must stay as typed


class Menu(Stmt):
    """Shows a menu and assigns the number of the chosen option, from 1."""

    target = _target()

    def __init__(self, target: Var, title: str, options: tuple[str, ...]) -> None:
        self.targets, self.title, self.options = (target,), title, options


class Console(Stmt):
    """One of calc's pause, clear, colour(number) and place(row, column, text), or a key.

    Those are key, key_now (1 more than calc's number), letter and letter_now (from 1, or 0),
    and press and press_now (the calculator's own code, or 0).
    """

    def __init__(self, name: str, args: tuple[Expr, ...], targets: tuple[Var, ...] = ()) -> None:
        self.name, self.args, self.targets = name, args, targets


class Use(Enum):
    """What a Device does, with its operands."""

    CLOCK = "clock"  # -> whole seconds
    GLANCE = "glance"  # -> the calculator's code for a key, or 0; it is not waited for
    EVAL = "eval"  # an answer, and perhaps its X -> a number, or a list of several
    FORMULA = "formula"  # an answer that was asked for as a formula, and its X -> a number
    RECALL = "recall"  # -> list
    STORE = "store"  # list
    DRAW = "draw"  # see Drawing


class Device(Stmt):
    """Uses something of the calculator's that is outside the program. See `lower.device`."""

    def __init__(
        self,
        use: Use,
        args: tuple[Expr, ...] = (),
        targets: tuple[Var, ...] = (),
        list_name: str = "",
    ) -> None:
        self.use, self.args, self.targets, self.list_name = use, args, targets, list_name


class Drawing(Device):
    """One of the operations in `runtime/drawing/canvas.pyi`. `lower.canvas` removes these first."""

    def __init__(self, name: str, args: tuple[Expr, ...], targets: tuple[Var, ...] = ()) -> None:
        super().__init__(Use.DRAW, args, targets)
        self.name = name


class Order(Enum):
    """The calculator statements that lowering chooses, with their operands."""

    DISPLAY = "display"  # values, a row each
    DISPLAY_AND_WAIT = "display_and_wait"  # value
    LOCATE = "locate"  # row, column, value, and perhaps a colour's name
    CLEAR = "clear"
    WAIT = "wait"
    FIX = "fix"  # a constant number of decimals to show
    UNFIX = "unfix"
    ZEROS = "zeros"  # count -> list
    EMPTY_LIST = "empty_list"  # -> list
    DELETE_LIST = "delete_list"  # -> list
    RESIZE = "resize"  # list, count
    FILL = "fill"  # list, value
    STORE_IN = "store_in"  # value, a place that no variable of the program has
    CLEAR_LIST = "clear_list"  # a stored list
    SET_UP_LISTS = "set_up_lists"  # perhaps a stored list
    START_CLOCK = "start_clock"
    SLEEP = "sleep"  # seconds

    # From here on, those of the graph screen. On a Casio a colour's name may come first.
    SAVE_GRAPH = "save_graph"
    RESTORE_GRAPH = "restore_graph"
    BARE_GRAPH = "bare_graph"  # no axes, grid, curves or plots
    WINDOW = "window"  # left, right, bottom, top; on a TI, a pixel's size for right and top
    BACKGROUND = "background"  # perhaps a colour
    CLEAR_GRAPH = "clear_graph"
    LINE = "line"  # x, y, x, y, and on a TI how it looks
    LINE_STYLE = "line_style"  # its name
    POINT_ON = "point_on"  # x, y, and on a TI how it looks
    POINT_OFF = "point_off"
    PIXEL_ON = "pixel_on"  # row, column
    PIXEL_OFF = "pixel_off"
    TEXT_COLOUR = "text_colour"
    GRAPH_TEXT = "graph_text"  # row, column, text
    WAIT_ON_GRAPH = "wait_on_graph"
    STAT_PLOT = "stat_plot"  # a TI's type of plot or a Casio's colour, two lists, a TI's colour
    UNJOIN_STAT_PLOT = "unjoin_stat_plot"
    DRAW_STAT_PLOT = "draw_stat_plot"
    END_STAT_PLOT = "end_stat_plot"  # its lists, which are in use until then
    SHOW_TEXT = "show_text"  # brings the text screen to the front


GRAPH_ORDERS = frozenset(list(Order)[list(Order).index(Order.SAVE_GRAPH) :])


class Command(Stmt):
    """One of the calculator's own statements."""

    def __init__(self, order: Order, *args: Expr, targets: tuple[Var, ...] = ()) -> None:
        self.order, self.args, self.targets = order, args, targets

    @property
    def shown(self) -> Expr:
        """The first value that a display or a locate writes."""
        return self.args[2 if self.order is Order.LOCATE else 0]


@dataclass(eq=False)
class Function:
    """A function, specialised for one set of argument types. A tuple is several variables."""

    name: str
    parameters: tuple[Var, ...] = ()
    results: tuple[Var, ...] = ()
    body: list[Stmt] = field(default_factory=list)
    always_inline: bool = False
    draws: bool = False  # it is one of the canvas's helpers, whose ints are never big
    result_bounds: dict[Var, tuple[float, float]] = field(default_factory=dict)
    return_address: Var | None = None  # only where calls become jumps


@dataclass(eq=False)
class Program:
    """A whole program: `main` and what it calls."""

    main: Function
    catches: bool = False  # it has a `try`
    notes: list[str] = field(default_factory=list)  # the front end's warnings
    stop_report: list[Stmt] = field(default_factory=list)  # where each Fail goes, if anywhere
    stop_code: Var | None = None  # receives a Fail's operand for the report
