"""What a class's text says about it."""

from __future__ import annotations

import ast
from dataclasses import dataclass, field
from enum import Enum, auto


class Role(Enum):
    """What a name in a class's body is."""

    VARIABLE = auto()
    METHOD = auto()
    CLASS_METHOD = auto()
    STATIC_METHOD = auto()
    PROPERTY = auto()


@dataclass(frozen=True)
class Member:
    """A name in a class's body, and the module-level name that it has been given."""

    role: Role
    name: str  # such as "Account.deposit"; a property's getter
    setter: str = ""
    is_abstract: bool = False
    hides: Member | None = None  # an inherited variable, which counts until this one is assigned


PLAIN_INIT = Member(Role.METHOD, "object.__init__")
_AFTER = "after "


def flag_for(variable: str) -> str:
    """The variable that says whether one which `hides` another has been assigned."""
    return f"{variable} is set"


def name_after(class_name: str, name: str) -> str:
    """The attribute that stands for `super().name` inside this class."""
    return f"{_AFTER}{class_name}.{name}"


@dataclass(frozen=True)
class Declared:
    """A field of a dataclass or a named tuple."""

    name: str
    default: ast.expr | None = None
    factory: ast.expr | None = None
    in_init: bool = True
    in_repr: bool = True
    in_compare: bool = True


@dataclass(eq=False)
class Declaration:
    """One class."""

    name: str
    title: str = ""  # what it calls itself, if that is not its name
    module: str = "__main__"
    within: str = ""  # such as "main.<locals>.", for one that is not at the top level
    is_enum: bool = False
    ancestors: tuple[Declaration, ...] = ()  # in Python's order of looking
    own: dict[str, Member] = field(default_factory=dict)
    checks_abstract: bool = False  # it derives from ABC
    fields: dict[str, Declared] = field(default_factory=dict)  # inherited ones too
    inherited_variables: frozenset[str] = frozenset()  # of which it may be given its own
    is_frozen: bool = False
    read_only: dict[str, str] = field(default_factory=dict)  # with the words at an assignment
    is_tuple: bool = False  # it is a named tuple, or derives from one
    always_set: frozenset[str] = frozenset()  # the attributes that nothing can find missing

    def __deepcopy__(self, memo: object) -> Declaration:
        return self

    def ancestry(self) -> tuple[Declaration, ...]:
        """The class, and then each of its ancestors."""
        return self, *self.ancestors

    def search_for(self, attribute: str) -> tuple[tuple[Declaration, ...], str]:
        """The classes in which an attribute is looked for, and its name there."""
        passed, _, name = attribute.removeprefix(_AFTER).rpartition(".")
        if not passed:
            return self.ancestry(), name
        start = self.lineage.index(passed) if passed in self.lineage else len(self.ancestors)
        return self.ancestors[start:], name

    def find(self, attribute: str) -> Member | None:
        """What the text of the class, or of an ancestor, has for an attribute."""
        classes, name = self.search_for(attribute)
        found = (each.own[name] for each in classes if name in each.own)
        return next(found, PLAIN_INIT if attribute.endswith(".__init__") else None)

    @property
    def shown_as(self) -> str:
        """Its name without that of the file which it was imported from."""
        return self.title or self.name.rpartition(".")[2]

    @property
    def qualified_name(self) -> str:
        """Its `__qualname__`."""
        return self.title or self.within + self.shown_as

    @property
    def text(self) -> str:
        """What `print` shows for the class itself."""
        if self.is_enum:
            return f"<enum '{self.shown_as}'>"
        dotted = f"{self.module}.{self.qualified_name}"
        return f"<class '{dotted.removeprefix('builtins.')}'>"

    @property
    def lineage(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.ancestry())

    @property
    def members(self) -> dict[str, Member]:
        """Its own and those that it inherits."""
        return {k: v for each in reversed(self.ancestry()) for k, v in each.own.items()}

    @property
    def is_deque(self) -> bool:
        return any(name.endswith(".collections.deque") for name in self.lineage)

    @property
    def makes_tuple(self) -> bool:
        """Whether it is a named tuple, and not a class derived from one."""
        return self.is_tuple and not self.ancestors


class New(ast.expr):
    """Makes an object with no attributes yet. It stands in the class's constructor.

    It names the class's members, so that whatever mentions the class counts as mentioning them.
    """

    _fields = ("mentions",)
    mentions: list[ast.expr]
    declaration: Declaration
