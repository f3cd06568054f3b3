"""Which cells the objects of each class have. It is learnt from pass to pass, as types are."""

import ast
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import count, takewhile

from calcgen.compiler.front.merging import Merger
from calcgen.compiler.front.objects.declarations import Declaration, Member, New, Role
from calcgen.compiler.front.types import ObjectType
from calcgen.compiler.front.values import Slot


@dataclass(eq=False)
class Cell:
    """A place in the objects of some classes, the same in all of them."""

    classes: set[Declaration] = field(default_factory=set)
    place: int = 0


@dataclass(eq=False)
class Field:
    """An attribute of objects. The classes of one family share it, so their methods can too."""

    name: str
    slot: Slot  # for its type alone
    value: Cell = field(default_factory=Cell)
    is_set: Cell = field(default_factory=Cell)  # in no class, unless it may be found missing


class Layouts:
    """The classes of one program. Whatever moves a cell calls for another pass."""

    def __init__(self, tree: ast.Module, merger: Merger) -> None:
        nodes = list(ast.walk(tree))
        found = (node.declaration for node in nodes if isinstance(node, New))
        self.classes = {each.name: each for each in found}
        self.number = Cell()  # of the class, where something has to tell classes apart
        attributes = [node for node in nodes if isinstance(node, ast.Attribute)]
        self._deleted = {each.attr for each in attributes if isinstance(each.ctx, ast.Del)}
        self.stored_names = {each.attr for each in attributes if isinstance(each.ctx, ast.Store)}
        called = (n.func for n in nodes if isinstance(n, ast.Call) and vars(n).get("lineno"))
        # How many places in the program's own text make objects.
        self.makers = sum(isinstance(each, ast.Name) and each.id in self.classes for each in called)
        # Whether an operator or an attribute may run a method.
        self.has_hidden_calls = any(
            member.role is Role.PROPERTY or (name.endswith("__") and name != "__init__")
            for each in self.classes.values()
            for name, member in each.own.items()
        )
        self._merger = merger
        self._numbers = {each: number for number, each in enumerate(self.classes.values())}
        self._fields: dict[tuple[str, str], Field] = {}
        self._assigned: set[str] = set()  # the class variables that are assigned from outside

    def of(self, kind: ObjectType) -> list[Declaration]:
        """The classes that an object may have, in a fixed order."""
        return sorted((self.classes[each[0]] for each in kind.lineages), key=self.number_of)

    def number_of(self, declaration: Declaration) -> int:
        return self._numbers[declaration]

    def member(self, declaration: Declaration, name: str) -> Member | None:
        """What a class or its nearest base has under this name."""
        classes, plain = declaration.search_for(name)
        found = declaration.find(name)
        for each in reversed(list(takewhile(lambda each: plain not in each.own, classes))):
            if f"{each.name}.{plain}" in self._assigned:
                hidden = found if plain in each.inherited_variables else None
                found = Member(Role.VARIABLE, f"{each.name}.{plain}", hides=hidden)
        return found

    def note_assigned(self, variable: str) -> None:
        self._merger.changed |= variable not in self._assigned
        self._assigned.add(variable)

    def is_assigned(self, member: Member) -> bool:
        """Whether a class's variable may change once the class is made."""
        return member.name in self._assigned

    def field_for(self, declaration: Declaration, name: str) -> Field:
        """The attribute of this name in the class's family, whether or not the class has it."""
        key = declaration.lineage[-1], name
        if key not in self._fields:
            self._fields[key] = Field(name, Slot(f"the attribute {name}", ""))
        return self._fields[key]

    def fields(self, declaration: Declaration) -> list[Field]:
        return [each for each in self._fields.values() if declaration in each.value.classes]

    def first_value(self, declaration: Declaration, name: str) -> Member | None:
        """The class's constant with which a new object's attribute starts, if it needs one."""
        member = self.member(declaration, name)
        if member is None or member.role is not Role.VARIABLE or self.is_assigned(member):
            return None
        return None if name in declaration.always_set or name in self._deleted else member

    def is_always_set(self, declaration: Declaration, name: str) -> bool:
        is_kept = name in declaration.always_set and name not in self._deleted
        return is_kept or self.first_value(declaration, name) is not None

    def add(self, cell: Cell, classes: Iterable[Declaration]) -> None:
        """Give the objects of these classes the cell."""
        if cell.classes.issuperset(classes := list(classes)):
            return
        cell.classes.update(classes)
        self._merger.changed = True
        placed: list[Cell] = []
        for each in self._cells():
            taken = {other.place for other in placed if other.classes & each.classes}
            each.place = next(place for place in count() if place not in taken)
            placed.append(each)

    def size(self, declaration: Declaration) -> int:
        """How many cells its objects have: at least one, as a calculator's list must."""
        places = [each.place for each in self._cells() if declaration in each.classes]
        return max(places, default=0) + 1

    def _cells(self) -> list[Cell]:
        pairs = ((each.value, each.is_set) for each in self._fields.values())
        return [cell for pair in [(self.number,), *pairs] for cell in pair if cell.classes]
