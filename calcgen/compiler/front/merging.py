"""Finds the type that holds two others, and unites the lists in them."""

from collections.abc import Hashable
from dataclasses import replace
from itertools import islice

from calcgen.compiler.front.fields import Fields, Key
from calcgen.compiler.front.types import (
    FLOAT,
    INT,
    NONE,
    NUMBER,
    CollectionType,
    ErrorType,
    FunctionType,
    ListType,
    MixedType,
    ObjectType,
    TupleType,
    Type,
    describe,
    family,
    is_number,
    members,
    options,
    within,
)

_MAX_OPTIONS = 24
_MAX_MIXED_SIZE = 120  # a tuple that takes in its own earlier value would grow for ever


class Clash(Exception):
    """Two types have nothing in common."""

    def __init__(self, old: Type, new: Type) -> None:
        super().__init__()
        self.old, self.new = describe(old), describe(new)


class Merger:
    """Merges types, and notes when a list's type grew, since that calls for another pass."""

    def __init__(self, tells_numbers_apart: bool = False) -> None:
        self.changed = self.has_mixed = self._takes_copy = False
        # For a program that asks whether a number is an int. The helpers still need no tags.
        self.tells_numbers_apart = self.mixes_numbers = tells_numbers_apart
        self._tags: dict[Hashable, int] = {NONE: 0}

    def tag(self, kind: Type) -> int:
        """The number that stands for the type's family in every mixed value. None has 0."""
        key = kind if self.tells_numbers_apart and is_number(kind) else family(kind)
        return self._tags.setdefault(key, len(self._tags))

    def merge(self, old: Type | None, new: Type) -> Type:
        """Return the type that holds both, or raise Clash."""
        if old is None or old == new:
            return new
        if family(old) != family(new) or isinstance(old, MixedType):
            return self._mix(old, new)
        if old in (INT, FLOAT, NUMBER) and new in (INT, FLOAT, NUMBER):
            return self._mix(old, new) if self.mixes_numbers else NUMBER
        if isinstance(old, ErrorType) and isinstance(new, ErrorType):
            return ErrorType()
        if isinstance(old, ListType) and isinstance(new, ListType):
            self._unite(old.root, new.root)
            return old
        if isinstance(old, CollectionType):
            for pair in zip(old.lists, members(new), strict=True):
                self.merge(*pair)
            return old
        if isinstance(old, ObjectType) and isinstance(new, ObjectType):
            return ObjectType(old.lineages | new.lineages)
        if isinstance(old, TupleType) and _vectors_differ(old, new):
            old = replace(old, is_vector=None)
        if isinstance(old, TupleType | FunctionType):
            return replace(old, items=tuple(map(self.merge, members(old), members(new))))
        raise Clash(old, new)

    def take_in(self, old: Type, copy: Type) -> None:
        """Merge the lists of a `detached` type, whose own growth outdates no code."""
        self._takes_copy = True
        try:
            self.merge(old, copy)
        finally:
            self._takes_copy = False

    def _mix(self, old: Type, new: Type) -> MixedType:
        found: dict[int, Type] = {}
        for option in (*options(old), *options(new)):
            found[self.tag(option)] = self.merge(found.get(self.tag(option)), option)
        mixed = MixedType(tuple(found[tag] for tag in sorted(found)))
        if len(found) > _MAX_OPTIONS or any(islice(within(mixed), _MAX_MIXED_SIZE, None)):
            raise Clash(old, new)
        self.has_mixed = True
        return mixed

    def add_item(self, items: ListType, new: Type | None, key: Key = None) -> None:
        """Let the list hold one more type of item. A dict's value comes with its `key`."""
        self._widen(items, new)
        if new is not None and (fields := items.root.fields):
            self.weaken(items, fields.storing(key, map(family, options(new))))

    def weaken(self, values: ListType, fields: Fields | None) -> None:
        """Replace what is known of a dict's keys."""
        self.changed |= fields != values.root.fields
        values.root.fields = fields

    def _widen(self, items: ListType, new: Type | None) -> None:
        if new is None:
            return
        root = items.root
        before = root.item
        merged = self.merge(before, new)
        if root.item not in (before, None):  # it holds itself, and the merge has widened it
            merged = self.merge(root.item, merged)
        self.changed |= merged != before
        root.widen_to(merged)

    def _unite(self, first: ListType, second: ListType) -> None:
        if first is second:
            return
        ours, theirs = first.fields, second.fields
        for each in (first, second):
            self.weaken(each, ours and theirs and ours.shared_with(theirs))
        old, new = first.item, second.item
        second.merge_into(first)  # ahead of their items, which may lead back to these
        if first.places is None or second.places is None:
            first.places = None
        else:
            for place, held in second.places.items():
                first.places[place] = held | first.places.get(place, held)
        self._widen(first, new)
        if not self._takes_copy:
            self.changed |= old is not None and (new is None or _differs(new, first.item))


def _vectors_differ(one: Type, other: Type) -> bool:
    if isinstance(one, TupleType) and isinstance(other, TupleType):
        return one.is_vector != other.is_vector
    return False


def _differs(narrow: Type, wide: Type | None) -> bool:
    """Whether merging has widened a type, its lists aside."""
    if wide is None or isinstance(narrow, ListType | CollectionType):
        return isinstance(wide, MixedType)
    inner, outer = members(narrow), members(wide)
    if inner and type(narrow) is type(wide) and len(inner) == len(outer):
        return _vectors_differ(narrow, wide) or any(map(_differs, inner, outer))
    return narrow != wide
