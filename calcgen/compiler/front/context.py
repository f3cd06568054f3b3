"""The state of one function's translation, and the small tools that every construct uses."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from calcgen.compiler import ir, walk
from calcgen.compiler.errors import Mistyped, Refused
from calcgen.compiler.front import types
from calcgen.compiler.front.fields import Key
from calcgen.compiler.front.merging import Clash
from calcgen.compiler.front.scopes import Instance
from calcgen.compiler.front.session import Session
from calcgen.compiler.front.types import ListType, MixedType, Type
from calcgen.compiler.front.values import Pending, Reported, Slot, Value, variable, with_literals
from calcgen.compiler.ops import condition, droppable, is_op, make
from calcgen.stops import Cause, cause_of

# The statements that may change a variable or a list, or that the user sees happen.
_ACTS = (ir.Call, ir.Mutation, ir.Ask, ir.Menu, ir.Console, ir.Device, ir.Print, ir.Stop)

Wording = str | Callable[[], ir.Expr]  # an error's message, or a step that translates it


def position(node: ast.AST) -> tuple[int | None, ...]:
    """Identify a node in a way that holds from pass to pass."""
    fields = ("lineno", "col_offset", "end_lineno", "end_col_offset")
    return tuple(getattr(node, name, None) for name in fields)


def _readings(expr: ir.Expr) -> Iterator[ir.Expr]:
    """The user's variables in it. An `and` or an `or` stays whole, since it may spare some."""
    if isinstance(expr, ir.Op) and expr.name not in ("and", "or"):
        for arg in expr.args:
            yield from _readings(arg)
    elif any(var.name for var in expr.reads):
        yield expr


def _has_product(expr: ir.Expr) -> bool:
    if is_op(expr, "add", "sub", "neg", "careful_sum"):
        return any(map(_has_product, expr.args))
    return is_op(expr, "mul", "square")


class Context(ABC):
    """Collects a function's statements. `translator.Translator` ties the constructs together."""

    def __init__(self, session: Session, instance: Instance) -> None:
        self.session, self.instance, self.module = session, instance, instance.module
        self.out: list[ir.Stmt] = []
        self.origin = ir.SUPPORT  # of the statement being translated
        self.inner_names: dict[str, Slot] = {}  # the variables of comprehensions and lambdas
        # `for x in items` goes on over the old list if its body assigns `items`. So a loop notes
        # the names that it assigns, and reading one in its header marks the variables.
        self.rebinding: set[str] = set()
        self.rebound: set[ir.Var] = set()
        self.changeable: set[ir.Var] = set()  # variables that a call may assign
        self.resized: list[ListType | None] = []  # lists that may have changed length; None for all
        self.in_remainder = False  # the operands of a `%` are being translated
        self.mixed_choices: set[ast.IfExp] = set()  # see `formatting.shown`
        self.plain_operands: Sequence[ast.expr] = ()  # see `mixed.operands`
        self.has_mixed_operands: set[ast.expr] = set()
        self.is_writing_nested = False  # see `formatting.write`
        self.has_decided = False  # see `decided`
        self.loops: list[tuple[ir.Label, ir.Label]] = []  # where break and continue go
        self.end = ir.Label()  # where return goes
        self.guards: list[ir.Catch] = []  # the handlers for the statement being translated
        self.caught_objects: dict[Slot | None, tuple[ir.Catch, Slot]] = {}  # see `error_objects`
        self.handling: list[ir.Catch] = []  # the `except` blocks around it
        self._used_labels: set[ir.Label] = set()

    @abstractmethod
    def value(self, node: ast.expr) -> Value:
        """Translate an expression."""

    @abstractmethod
    def test(self, node: ast.expr) -> ir.Expr:
        """Translate an expression of which only the truth matters."""

    @abstractmethod
    def helper(self, node: ast.AST, name: str, *args: Value) -> Value:
        """Call a run-time helper, named as `module.function`."""

    @abstractmethod
    def bind(self, target: ast.expr, value: Value) -> None:
        """Assign to a name, a list item or a tuple of those."""

    @abstractmethod
    def cases(
        self, node: ast.AST, value: Value, operation: Callable[[Value], Value | None]
    ) -> Value:
        """Apply an operation to each type that the value may have. See `mixed.branching`."""

    @abstractmethod
    def convert(self, value: Value, kind: Type) -> Value:
        """Return the value as one of a type that has been merged with its own."""

    @abstractmethod
    def to_cell(self, value: Value) -> ir.Expr:
        """See `containers.to_cell`."""

    @abstractmethod
    def from_cell(self, kind: Type, cell: ir.Expr) -> Value:
        """See `containers.from_cell`."""

    def decided(self, test: ir.Expr) -> ir.Expr:
        """Return a test of a value's type. If that is known, some code may not suit the type."""
        self.has_decided |= isinstance(test, ir.Const)
        return test

    def rules_out(self, test: ir.Expr, outcome: bool) -> bool:
        """Whether the code for this outcome of a test must be left untranslated."""
        return self.has_decided and isinstance(test, ir.Const) and bool(test.value) != outcome

    def report(self, refusal: Refused) -> None:
        """Refuse the program, but go on translating the statement, which may have more faults."""
        if not refusal.problem.line and self.session.latest_call:  # in a class of the library
            refusal = refusal.moved_to(self.session.latest_call)
        self.session.findings.problems.append(refusal.problem)

    def emit(self, stmt: ir.Stmt) -> None:
        stmt.origin = self.origin
        self.out.append(stmt)

    @contextmanager
    def capture(self) -> Iterator[list[ir.Stmt]]:
        """Collect the statements emitted inside, instead of appending them."""
        outer, origin = self.out, self.origin
        self.out = []
        try:
            yield self.out
        finally:
            self.out, self.origin = outer, origin

    @contextmanager
    def when(self, test: ir.Expr) -> Iterator[None]:
        """Run the statements emitted inside only if the test holds."""
        with self.capture() as then:
            yield
        self.branch(test, then, [])

    def branch(self, test: ir.Expr, then: list[ir.Stmt], otherwise: list[ir.Stmt]) -> None:
        if isinstance(test, ir.Const):
            self.out += then if test.value else otherwise
        else:
            self.emit(ir.If(condition(test), then, otherwise))

    @contextmanager
    def block(self, label: ir.Label | None = None) -> Iterator[ir.Label]:
        """Open a block that `leave` can leave."""
        label = label or ir.Label()
        with self.capture() as body:
            yield label
        if label in self._used_labels:
            self.emit(ir.Block(label, body))
        else:
            self.out += body

    def leave(self, label: ir.Label) -> None:
        self._used_labels.add(label)
        self.emit(ir.Exit(label))

    def require(
        self, test: ir.Expr, error: str | Cause = Cause.VALUE, message: Wording = ""
    ) -> None:
        """`fail` unless the test holds."""
        with self.when(make("not", test)):
            self.fail(error, message)

    def fail(self, error: str | Cause, message: Wording = "", words: Cause | None = None) -> None:
        """Raise the Python error of this name, or stop at a limit of the calculator's.

        The message is what `str(error)` gives. It costs nothing unless a handler reads it.
        """
        if isinstance(error, Cause):
            self.emit(ir.Fail(error))
            return
        worded = None
        if self.session.reads_errors:
            with self.capture() as steps:
                worded = ir.Message(steps, message() if callable(message) else ir.Text(message))
        self.emit(ir.Fail(words or cause_of(error), error, worded))

    @property
    def may_be_caught(self) -> bool:
        """Whether a `try` may see an error from here. Any function may be called inside one."""
        return self.session.catches and bool(self.guards or self.instance.definition)

    @property
    def exact_limit(self) -> ir.Const:
        """The size from which the calculator may have rounded a whole number."""
        return ir.Const(10**self.session.target.exact_digits)

    def exact(self, node: ast.AST, value: Value) -> Value:
        """Return an int of which every digit matters."""
        if self.session.big_integers:
            return Value(types.INT, self.whole(node, value))
        return Value(types.INT, make("exact", self.whole(node, value), self.exact_limit))

    def copy(self, target: Value, source: Value) -> None:
        if types.has_tags(target.type):
            places = {leaf.expr for leaf in target.leaves()}
            if any(places & leaf.expr.reads for leaf in source.leaves()):
                source = self.keep(source, everything=True)
            source = self.convert(source, target.type)
        for place, leaf in zip(target.leaves(), source.leaves(), strict=True):
            self.emit(ir.Assign(place.var, leaf.expr))

    def hold(self, kind: Type, expr: ir.Expr) -> Value:
        """Evaluate the expression now, into a new variable."""
        holder = variable(kind)
        self.emit(ir.Assign(holder.var, expr))
        return holder

    def once(self, value: Value) -> Value:
        """Return the value in a form that is cheap to use several times."""
        if value.parts:
            return replace(value, parts=tuple(map(self.once, value.parts)))
        return self.hold(value.type, value.expr) if isinstance(value.expr, ir.Op) else value

    def keep(self, value: Value, *, everything: bool = False) -> Value:
        """Return the value as it is now, so that a later call cannot change it.

        With `everything`, nor can an assignment in this function.
        """
        if value.parts:
            kept = (self.keep(part, everything=everything) for part in value.parts)
            return replace(value, parts=tuple(kept))
        expr = value.expr
        if isinstance(expr, ir.Op) and expr.name in ("join", "optional"):
            # No variable can hold a line break, so the literal parts must stay literals.
            parts = [self.keep(Value(types.STR, arg), everything=everything) for arg in expr.args]
            return Value(value.type, make(expr.name, *(part.expr for part in parts)))
        at_risk = isinstance(expr, ir.Op) or expr in self.changeable
        if (at_risk or (everything and isinstance(expr, ir.Var))) and value.literal is None:
            return self.hold(value.type, expr)
        return value

    def keep_through_loop(self, value: Value) -> Value:
        """Return a value of a loop's header as it is now, even if the loop assigns its variable."""
        is_rebound = any(leaf.expr in self.rebound for leaf in value.leaves())
        return self.keep(value, everything=is_rebound)

    def discard(self, value: Value) -> None:
        """Evaluate a value that nobody uses, in case Python would raise there."""
        for leaf in value.leaves():
            if not droppable(leaf.expr):
                self.hold(leaf.type, leaf.expr)

    def look_up(self, *values: Value) -> None:
        """Read the variables of values that are used later or never, in case one is unassigned."""
        leaves = (leaf.expr for each in values for leaf in each.leaves() if self.module.is_user)
        for expr in (each for leaf in leaves if droppable(leaf) for each in _readings(leaf)):
            reading = ir.Assign(ir.Var(expr.kind), expr)
            reading.is_look_up = True
            self.emit(reading)

    def in_turn(self, steps: Sequence[Callable[[], Value]]) -> list[Value]:
        """Evaluate from left to right, keeping each value safe from what the later ones do."""
        values: list[Value] = []
        kept = looked_up = 0
        for step in steps:
            with self.capture() as needed:
                value = step()
            if needed and any(isinstance(stmt, _ACTS) for stmt in walk.statements(needed)):
                values[kept:] = map(self._keep_operand, values[kept:])
                kept = len(values)
            if needed:
                self.look_up(*values[looked_up:])
                looked_up = len(values)
            self.out += needed
            values.append(value)
        return values

    def _keep_operand(self, value: Value) -> Value:
        """`a * b % m` is exact only if the product is never stored, so keep `a` and `b` instead."""
        expr = value.expr
        if not (self.in_remainder and value.type is not types.FLOAT and _has_product(expr)):
            return self.keep(value)
        assert isinstance(expr, ir.Op)
        parts = [Value(types.INT if arg.integer else types.NUMBER, arg) for arg in expr.args]
        kept = [self._keep_operand(part).expr for part in parts]
        return Value(value.type, walk.rebuild(expr, kept), literal=value.literal)

    def operands(self, nodes: Sequence[ast.expr]) -> list[Value]:
        def step(node: ast.expr) -> Callable[[], Value]:
            return lambda: self.value(node)

        return self.in_turn([step(node) for node in nodes])

    def slot(self, name: str) -> Slot | None:
        """The variable that assigning a name sets here. For reading one, see `names.meaning`."""
        definition = self.instance.definition
        if name in self.inner_names:
            return self.inner_names[name]
        if definition and name in definition.locals:
            return self.instance.slot(name)
        return self.module.slot(name) if name in self.module.outline.variables else None

    def text_constant(self, name: str) -> ast.Constant | None:
        """The literal that a name stands for, where it has line breaks that only print can take."""
        literal = self.module.outline.text_constants.get(name)
        slot = self.slot(name) if literal else None
        return literal if slot and slot.module_level else None

    def read(self, slot: Slot, node: ast.AST) -> Value:
        """A variable's value, or Pending if it has no type yet."""
        if slot in self.session.findings.spoilt:
            raise Reported
        if slot.type is None:
            is_shadow = not slot.module_level and slot.name in self.module.outline.variables
            advice = f"To use the variable outside this function, add `global {slot.name}`."
            raise Pending(node, slot.name.rstrip("'"), advice if is_shadow else "", slot)
        value = slot.value()
        if slot in self.instance.literals:
            value = with_literals(value, self.instance.literals[slot])
        if slot.name in self.rebinding:
            self.rebound.update(leaf.var for leaf in value.leaves())
        if slot.module_level and slot.name in self.module.outline.volatile:
            self.changeable.update(leaf.var for leaf in value.leaves())
        return value

    def widen(self, slot: Slot, kind: Type, node: ast.AST) -> Value:
        """Let the slot hold this type too, and return its variables."""
        try:
            merged = self.session.merger.merge(slot.type, kind)
        except Clash as clash:
            message = f"{slot.name} takes ever new types, such as {clash.new}"
            advice = "Use a flat list for something that grows."
            raise Refused(node, message, advice) from None
        self.session.note_widening(slot.type, merged)
        slot.type = merged
        return slot.value()

    def merged(self, node: ast.AST, kinds: Sequence[Type], what: str) -> Type:
        """Return the one type that holds all of these."""
        merged = kinds[0]
        try:
            for kind in kinds[1:]:
                merged = self.session.merger.merge(merged, kind)
        except Clash as clash:
            message = f"{what} mixes {clash.old} and {clash.new}"
            raise Refused(node, message, "Convert one of them, with int() or str().") from None
        return merged

    def list_type(
        self, node: ast.AST, item: Type | None = None, role: str = "", index: int | None = None
    ) -> ListType:
        """The type of the list that this node makes."""
        key = position(node), role
        if key not in self.instance.list_types:
            self.instance.list_types[key] = ListType(item)
            self.instance.list_types[key].places = {}
            self.session.list_types.append(self.instance.list_types[key])
        self.admit(node, self.instance.list_types[key], item, index=index)
        return self.instance.list_types[key]

    def admit(
        self,
        node: ast.AST,
        items: ListType,
        item: Type | None,
        key: Key = None,
        index: int | None = None,
    ) -> None:
        """Let a list hold this type of item, perhaps only under a dict's key or at one index."""
        if item is not None:
            items.note_place(index, item)
        try:
            self.session.merger.add_item(items, item, key)
        except Clash as clash:
            message = f"this list's items take ever new types, such as {clash.new}"
            raise Refused(node, message, "Use a list, not a tuple, for what grows.") from None

    def unless_none(self, node: ast.AST, value: Value, default: Value) -> Value:
        """An optional argument, for which None means the default."""
        return self.cases(node, value, lambda plain: default if plain.type is types.NONE else plain)

    def number(self, node: ast.AST, value: Value) -> ir.Expr:
        if isinstance(value.type, MixedType):
            is_real = any(map(types.has_fractions, value.type.options))
            kind = types.NUMBER if is_real else types.INT
            return self.cases(node, value, lambda v: Value(kind, self.number(node, v))).expr
        if value.type is types.INFINITY:
            self.discard(value)
            self.fail(Cause.INFINITY)
        elif not types.is_number(value.type):
            message = f"a number is needed here, not {types.describe(value.type)}"
            refusal = Refused if self.converts_to_number(value.type) else Mistyped
            raise refusal(node, message, "Convert it with int() or float().")
        return value.expr

    def converts_to_number(self, kind: Type) -> bool:
        """Whether Python may take it as a number, as `"%d" % fraction` does."""
        lineages = kind.lineages if isinstance(kind, types.ObjectType) else ()
        classes = (self.session.layouts.classes[lineage[0]] for lineage in lineages)
        return any(each.find("__float__") or each.find("__int__") for each in classes)

    def whole(self, node: ast.AST, value: Value) -> ir.Expr:
        """Return a value that Python accepts only as an int."""
        if isinstance(value.type, MixedType):
            return self.cases(node, value, lambda v: Value(types.INT, self.whole(node, v))).expr
        if value.type is types.INFINITY:
            raise Mistyped(node, "an int is needed here, not infinity", "Use a large int.")
        expr = self.number(node, value)
        if value.type is types.FLOAT:
            raise Mistyped(node, "an int is needed here, not float", "Use // or int().")
        if expr.integer:
            return expr
        expr = self.once(value).expr
        if self.may_be_caught and self.module.is_user:
            message = "'float' object cannot be interpreted as an integer"
            self.require(make("not", make("frac", expr)), "TypeError", message)
            return self.hold(types.INT, make("whole", expr)).expr
        return self.hold(types.INT, make("guard", expr, make("not", make("frac", expr)))).expr

    def text(self, node: ast.AST, value: Value) -> ir.Expr:
        if isinstance(value.type, MixedType):
            return self.cases(node, value, lambda v: Value(types.STR, self.text(node, v))).expr
        if value.type is not types.STR:
            message = f"a string is needed here, not {types.describe(value.type)}"
            raise Mistyped(node, message, "Convert it with str().")
        return value.expr
