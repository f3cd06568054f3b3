"""The types of the subset. `merging` finds the one that holds two others.

Lists that may be the same list share one ListType, so an `append` anywhere tells the item
type of the `[]` that started it.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, replace
from enum import Enum

from calcgen.compiler.front.fields import Fields


class Scalar(Enum):
    """NUMBER is sometimes an int and sometimes a float."""

    BOOL = "bool"
    INT = "int"
    FLOAT = "float"
    NUMBER = "number"
    STR = "str"
    NONE = "None"
    INFINITY = "infinity"  # of either sign; a float to Python, but of a family of its own


BOOL, INT, FLOAT, NUMBER, STR, NONE, INFINITY = Scalar


class ListType:
    """A list; its item type is None until something is put in."""

    def __init__(self, item: Type | None = None) -> None:
        self._item = item
        self._merged_into: ListType | None = None
        self.fields: Fields | None = None  # of a root that stands only for the values of dicts
        # What has gone in at each constant index, or None once an item may be anywhere.
        self.places: dict[int, frozenset[Hashable]] | None = None

    @property
    def root(self) -> ListType:
        """The one object that stands for all the lists merged with this one."""
        found = self
        while found._merged_into:
            found = found._merged_into
        return found

    @property
    def item(self) -> Type | None:
        return self.root._item

    def widen_to(self, item: Type) -> None:
        self.root._item = item

    def merge_into(self, other: ListType) -> None:
        """From now on the other root stands for this one."""
        self._merged_into = other

    def held_at(self, place: int | None) -> frozenset[Hashable] | None:
        """The scalars and families that may be at a place. See `mixed.records`."""
        return None if place is None else (self.root.places or {}).get(place)

    def note_place(self, place: int | None, kind: Type) -> None:
        """Record that an item goes in at this place, which is None if it varies."""
        root = self.root
        if place is None:
            root.places = None
        elif root.places is not None:
            new = (each if isinstance(each, Scalar) else family(each) for each in options(kind))
            root.places[place] = root.places.get(place, frozenset()).union(new)


@dataclass(frozen=True)
class TupleType:
    """A tuple, with a type for each place."""

    items: tuple[Type, ...]
    is_vector: bool | None = False  # see `vectors`; None if it is only sometimes one


@dataclass(frozen=True)
class FunctionType:
    """One particular function. Whatever receives it is specialised for it."""

    name: str
    is_own: bool = False  # defined by the module; otherwise `name` is a dotted name in the library
    given: tuple[str, ...] = ()  # the parameters that it carries values for; see `closures`
    items: tuple[Type, ...] = ()  # the types of those values


RANGE = FunctionType("a range", given=("start", "stop", "step"), items=(INT, INT, INT))
"""See `ranges`."""
LETTER_TABLE = FunctionType("a table of maketrans", False, ("old", "new", "unwanted"), (STR,) * 3)
DATA: dict[Type, str] = {RANGE: "range", LETTER_TABLE: "dict"}  # the classes of those non-functions


@dataclass(frozen=True)
class CollectionType:
    """A dict, a set, a view or a tuple of any length. Its parts are its lists; see `keyed`."""

    name: str  # of Python's class
    lists: tuple[ListType, ...]
    factory: FunctionType | None = None  # of a defaultdict


@dataclass(frozen=True)
class ObjectType:
    """An object of one of several classes, each given by its name and those of its bases."""

    lineages: frozenset[tuple[str, ...]]


@dataclass(frozen=True)
class MixedType:
    """One of several types, each of another `family`, in the order of their tags."""

    options: tuple[Type, ...]

    @property
    def is_one_cell(self) -> bool:
        """Whether it is None or a reference, so that 0 or the handle says all."""
        return len(self.options) == 2 and self.options[0] is NONE and is_reference(self.options[1])

    @property
    def is_extended(self) -> bool:
        """Whether it is a number or an infinity, which share one cell. See `mixed.extended`."""
        others = [each for each in self.options if each is not INFINITY]
        return len(self.options) == 2 and others in ([INT], [FLOAT], [NUMBER])


@dataclass(frozen=True)
class ErrorType:
    """An error, which is held as its message."""

    name: str = ""  # of its class, where only one is possible


_Container = ListType | CollectionType | TupleType | ObjectType
Type = Scalar | ErrorType | _Container | FunctionType | MixedType


def family(kind: Type) -> Hashable:
    """Types of one family merge into a plain type, and those of several into a MixedType."""
    if isinstance(kind, Scalar):
        return NUMBER if kind in (INT, FLOAT) else kind
    if isinstance(kind, TupleType):
        return TupleType, len(kind.items)
    if isinstance(kind, CollectionType):
        return kind.name, kind.factory
    if isinstance(kind, FunctionType):
        return FunctionType, kind.name, kind.is_own, kind.given
    return type(kind).__name__


def options(kind: Type) -> tuple[Type, ...]:
    """The plain types that a value of this type may have."""
    return kind.options if isinstance(kind, MixedType) else (kind,)


def is_reference(kind: Type) -> bool:
    """Whether a mixed value holds it as its cell, a handle that is never 0."""
    return not isinstance(kind, Scalar | ErrorType | TupleType | FunctionType | MixedType)


def layout(kind: MixedType) -> tuple[Type, ...]:
    """The parts of a mixed value: its tag and a payload for each option, or just one cell."""
    if kind.is_one_cell:
        return (INT,)
    if kind.is_extended:
        return (NUMBER,)
    return INT, *(INT if is_reference(each) else each for each in kind.options)


def has_tags(kind: Type | None) -> bool:
    """Whether it or one of its parts is mixed. What a list holds is no part of it."""
    if kind is None or isinstance(kind, Scalar) or is_reference(kind):
        return False
    return isinstance(kind, MixedType) or any(map(has_tags, members(kind)))


def shape(kind: Type) -> Hashable:
    """Equal for types whose variables, and whose cells, are laid out alike."""
    if isinstance(kind, Scalar):
        return kind
    return family(kind), *(() if is_reference(kind) else map(shape, members(kind)))


def has_fractions(kind: Type | None) -> bool:
    """Whether its cell may be other than a whole number. See `mixed.cells`."""
    if isinstance(kind, MixedType):
        has_none = len(kind.options) == 2 and kind.options[0] is NONE
        return kind.is_extended or (has_none and is_ordered(kind.options[1]))
    return kind in (FLOAT, NUMBER, INFINITY)


def members(outer: Type) -> tuple[Type, ...]:
    """The known types directly inside another."""
    if isinstance(outer, MixedType):
        return outer.options
    if isinstance(outer, CollectionType):
        return outer.lists
    if isinstance(outer, ListType):
        return () if outer.item is None else (outer.item,)
    return outer.items if isinstance(outer, TupleType | FunctionType) else ()


def within(kind: Type) -> Iterator[Type]:
    """The type and all that it is made of. A list is looked into once, since it may hold itself."""
    found, seen = [kind], set()
    for each in found:
        yield each
        if isinstance(each, ListType):
            if each.root in seen:
                continue
            seen.add(each.root)
        found += members(each)


def lists_in(kind: Type) -> list[ListType]:
    """Every list type in it, itself included."""
    return [each for each in within(kind) if isinstance(each, ListType)]


def is_recursive(kind: Type) -> bool:
    """Whether it is a list or a collection that may hold another of its own type."""
    own = kind.lists if isinstance(kind, CollectionType) else (kind,)
    lists = [each for each in own if isinstance(each, ListType) and each.item]
    return any(inner.root is each.root for each in lists for inner in lists_in(*members(each)))


def has_objects(kind: Type) -> bool:
    """Whether it is an object or holds one, so that using it may run the user's methods."""
    return any(isinstance(each, ObjectType) for each in within(kind))


def size(kind: Type, most: int) -> int:
    """How many types it takes to write it out. Counting ends just past `most`."""
    count, waiting = 0, [(kind, frozenset[ListType]())]
    while waiting and count <= most:
        each, around = waiting.pop()
        count += 1
        if isinstance(each, ListType):
            if each.root in around:
                continue
            around |= {each.root}
        waiting += ((inner, around) for inner in members(each))
    return count


def signature(kind: Type, numbers_alike: bool = False) -> Hashable:
    """A snapshot that is equal for equal types, to pick the copy of a function by.

    With `numbers_alike`, ints and floats count as one type, and so do an infinity and what may be.
    """
    recursive: dict[ListType, int] = {}

    def of(kind: Type) -> Hashable:
        if numbers_alike and is_extended(kind):
            return INFINITY
        if isinstance(kind, Scalar):
            return NUMBER if numbers_alike and kind in (INT, FLOAT) else kind
        if isinstance(kind, ObjectType):  # a class shares its functions with those derived from it
            return frozenset(lineage[-1] for lineage in kind.lineages)
        if isinstance(kind, ListType) and kind.root in recursive:
            return recursive[kind.root]
        if isinstance(kind, ListType) and is_recursive(kind):
            recursive[kind.root] = len(recursive)
        if isinstance(kind, TupleType):
            return family(kind), kind.is_vector, *map(of, kind.items)
        return kind if isinstance(kind, ErrorType) else (family(kind), *map(of, members(kind)))

    return of(kind)


def is_number(kind: Type | None) -> bool:
    """Whether Python does arithmetic with it; bools count."""
    return kind in (BOOL, INT, FLOAT, NUMBER)


def is_extended(kind: Type | None) -> bool:
    """See `MixedType.is_extended`."""
    return isinstance(kind, MixedType) and kind.is_extended


def is_ordered(kind: Type | None) -> bool:
    """Whether it is a number, an infinity or either, so that its cells are in Python's order."""
    return is_number(kind) or kind is INFINITY or is_extended(kind)


def is_held_as_text(kind: Type) -> bool:
    """Whether it is a string or an error."""
    return kind is STR or isinstance(kind, ErrorType)


def is_whole(kind: Type | None) -> bool:
    """Whether it is an int or a bool."""
    return kind in (BOOL, INT)


def is_known(kind: Type) -> bool:
    """Whether every list in it has an item type."""
    return all(each.item is not None for each in lists_in(kind))


def detached(kind: Type) -> Type:
    """Return an equal type that shares nothing with this one."""
    recursive: dict[ListType, ListType] = {}

    def of_list(items: ListType) -> ListType:
        if items.root in recursive:
            return recursive[items.root]
        copy = ListType()
        if is_recursive(items):
            recursive[items.root] = copy
        copy._item = items.item and of(items.item)
        return copy

    def of(kind: Type) -> Type:
        if isinstance(kind, ListType):
            return of_list(kind)
        if isinstance(kind, CollectionType):
            return replace(kind, lists=tuple(map(of_list, kind.lists)))
        if isinstance(kind, MixedType):
            return MixedType(tuple(map(of, kind.options)))
        if isinstance(kind, TupleType | FunctionType):
            return replace(kind, items=tuple(map(of, kind.items)))
        return kind

    return of(kind)


def describe(kind: Type) -> str:
    """Name a type as Python does."""
    if isinstance(kind, Scalar):
        return kind.value
    if isinstance(kind, ErrorType):
        return kind.name.rpartition(".")[2] or "an error"
    if isinstance(kind, FunctionType):
        name = kind.name.rpartition(".<locals>.")[2]
        if name.startswith("a "):  # no function, but made of its parts as one is
            return name
        return "a generator" if name == "<generator>" else f"the function {name}"
    if isinstance(kind, ObjectType):
        return " or ".join(sorted(lineage[0].rpartition(".")[2] for lineage in kind.lineages))
    if is_recursive(kind):
        return f"{kind.name if isinstance(kind, CollectionType) else 'list'}[...]"
    if isinstance(kind, MixedType):
        return " or ".join(map(describe, kind.options))
    if isinstance(kind, CollectionType):
        inner = ", ".join(describe(item) for each in kind.lists for item in members(each))
        return f"{kind.name}[{inner}{', ...' * (kind.name == 'tuple')}]" if inner else kind.name
    inner = ", ".join(map(describe, members(kind)))
    name = "list" if isinstance(kind, ListType) else "tuple"
    return f"{name}[{inner}]" if inner else name


def class_name(kind: Type) -> str:
    """The name of a plain type's class, as Python's own messages give it."""
    if isinstance(kind, FunctionType):
        return DATA.get(kind, "function")
    name = describe(kind).partition("[")[0]
    return {"None": "NoneType", "number": "float", "infinity": "float"}.get(name, name)
