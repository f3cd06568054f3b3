"""What the translations of all of one program's functions share."""

import ast
from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from calcgen.compiler import ir
from calcgen.compiler.dialects import DIALECTS
from calcgen.compiler.errors import Refused
from calcgen.compiler.front import limits
from calcgen.compiler.front.error_classes import ErrorClasses
from calcgen.compiler.front.findings import Findings
from calcgen.compiler.front.merging import Merger
from calcgen.compiler.front.mixed.flow import Sources
from calcgen.compiler.front.mixed.results import NoneResults
from calcgen.compiler.front.objects.layout import Layouts
from calcgen.compiler.front.scopes import (
    Definition,
    Instance,
    Module,
    Specialisation,
    Use,
    runtime_outline,
)
from calcgen.compiler.front.types import ListType, Type
from calcgen.compiler.front.values import Slot, Value
from calcgen.targets import Target


@dataclass(frozen=True)
class Precision:
    """How closely types are followed. It is no closer than the program needs."""

    sources: dict[ast.Name, Sources] | None = None  # once variables are split; see `mixed.flow`
    tells_numbers_apart: bool = False


class TooCoarse(Exception):
    """The program is to be translated afresh, with the next Precision."""


class Session(ABC):
    """One program on one calculator. `solver.Solver` decides when each function is translated."""

    user_module: Module
    latest_call: ast.AST | None = None  # in the user's own text

    def __init__(
        self, tree: ast.Module, target: Target, precision: Precision, diagnosing: bool
    ) -> None:
        self.sources = precision.sources
        self.target, self.dialect = target, DIALECTS[target.dialect]
        self.diagnosing = diagnosing  # the program is known to be refused; see `diagnosis`
        self.big_integers = False  # whole numbers may have any size
        self._tree = tree
        self.stored_characters = frozenset[str]()  # see `literals.stored_characters`
        self.merger = Merger(precision.tells_numbers_apart)
        self.list_types: list[ListType] = []
        self.settings: dict[str, int] = {}  # constants for the helpers, from later stages
        self.runtime_modules: dict[str, Instance] = {}  # each module's own statements, by name
        self.copies: dict[Definition, dict[tuple[Specialisation, Use], Instance]] = {}
        self.never_assigned: set[Slot] = set()  # by some statement, which cannot be reached
        self.start_pass()

    @cached_property
    def unusual_characters(self) -> set[str]:
        """The characters outside ASCII in the program's literals."""
        literals = (node.value for node in ast.walk(self._tree) if isinstance(node, ast.Constant))
        texts = [text for text in literals if isinstance(text, str) and not text.isascii()]
        return {each for text in texts for each in text if not each.isascii()}

    @cached_property
    def written_nodes(self) -> list[ast.AST]:
        """The nodes of the program's own text, without those of the library's modules."""
        return [node for node in ast.walk(self._tree) if getattr(node, "lineno", 0)]

    @cached_property
    def error_classes(self) -> ErrorClasses:
        return ErrorClasses(self._tree)

    @cached_property
    def catches(self) -> bool:
        """Whether the program has a `try`, so that it matters which error comes first."""
        return any(isinstance(node, ast.Try) for node in ast.walk(self._tree))

    @cached_property
    def reads_errors(self) -> bool:
        """Whether a handler names its error, so that messages may be seen."""
        return any(isinstance(n, ast.ExceptHandler) and n.name for n in ast.walk(self._tree))

    @cached_property
    def none_results(self) -> NoneResults:
        return NoneResults(self._tree)

    @cached_property
    def removes_keys(self) -> bool:
        """Whether anything in the program may take a key out of a dict or a set."""
        methods = ("pop", "remove", "discard", "clear", "move_to_end", "_update")
        return any(
            isinstance(node, ast.Delete)
            or (isinstance(node, ast.AugAssign) and isinstance(node.op, ast.BitXor))
            or (isinstance(node, ast.Attribute) and any(each in node.attr for each in methods))
            for node in ast.walk(self._tree)
        )

    @cached_property
    def layouts(self) -> Layouts:
        """The program's classes."""
        return Layouts(self._tree, self.merger)

    def start_pass(self) -> None:
        """Forget all that holds for only one pass over the program."""
        self.findings = Findings()
        self.work = limits.Work()
        self.literals: dict[ir.Expr, Value] = {}  # what constants hold; see `folding`
        self.assumed_apart: list[tuple[ListType, ListType]] = []
        self.assumed_held: list[tuple[ListType, int | None, frozenset[Hashable]]] = []
        self.learnt = False  # a variable got its first type
        self.merger.changed = False

    @abstractmethod
    def translate(self, instance: Instance) -> None:
        """Translate a function, unless this pass has done so or is doing so."""

    def runtime(self, name: str) -> Module:
        """A module of run-time helpers."""
        if name not in self.runtime_modules:
            module = Module(runtime_outline(name), name)
            self.runtime_modules[name] = Instance(module, ir.Function(name), use=Use.NONE)
            self.translate(self.runtime_modules[name])
        return self.runtime_modules[name].module

    def instance(
        self, module: Module, definition: Definition, key: Specialisation, use: Use
    ) -> Instance:
        """The copy of a function for the arguments that `key` describes."""
        copies = self.copies.setdefault(definition, {})
        if (key, use) in copies:
            return copies[key, use]
        node, advice = definition.node, "Keep each parameter to one type."
        if sum(each.resized is None for each in copies.values()) > limits.UNFINISHED_COPIES:
            raise Refused(node, f"{node.name} calls itself with ever new types of argument", advice)
        if module.is_user and len({key.types, *(old.types for old, _ in copies)}) > limits.COPIES:
            message = f"{node.name} is called with over {limits.COPIES} sets of argument types"
            raise limits.GaveUp(node, message, advice)
        is_marked_inline = bool(node.decorator_list) and not module.is_user
        is_marked_inline |= getattr(node, "is_inline", False)  # see `rewriting.layers`
        function = ir.Function(node.name, always_inline=is_marked_inline)
        copies[key, use] = Instance(module, function, definition, use)
        return copies[key, use]

    def note_widening(self, old: Type | None, new: Type) -> None:
        """Record that a variable got a type, or a wider one."""
        self.learnt |= old is None
        self.merger.changed |= old is not None and old != new

    def assume_apart(self, lists: Sequence[ListType], others: Sequence[ListType | None]) -> None:
        """Record that code was built for `lists` that are none of the `others`.

        If a later statement shows that two of them may be one list, the pass is repeated.
        """
        self.assumed_apart += [
            (first, second)
            for first in lists
            for second in dict.fromkeys(others)
            if second and first.root is not second.root
        ]
