"""What a running Python program holds alive, in the terms of a calculator's memory."""

import sys
from collections import deque
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from types import FrameType
from typing import Any

_FEW = 16  # changes that call for no new census
_LETTERS = 1_000  # bytes for the number variables and the open loops
_OWNERS = 1_100  # bytes of the lists and matrices that a checked run finds on the calculator
_BLOCK = 50  # bytes for an open block with its condition
_PER_LIST = 3  # the numbers that say where one is and how long
_SPARE_PER_CALL = 4  # the way back, loop bounds and half-finished sums
# A row that grows is moved, half as long again each time, and leaves its old places behind.
_GROWN_ROW = 4.5
_OLD_AND_NEW = 2  # what is replaced or compacted is there twice for a moment
_PER_DICT = 3  # lists: its keys, its values, and the pair of those

_CONTAINERS = (list, tuple, dict, set, frozenset, deque)
_SPARE_PER_OBJECT = 1  # cells: the number of its class


def is_object(value: Any) -> bool:
    """Whether it is of one of the program's own classes, which no real module has."""
    if isinstance(value, (type, *_CONTAINERS)):
        return False
    module = type(value).__module__
    return module == "__main__" or module not in sys.modules


def is_holder(value: Any) -> bool:
    """Whether the calculator keeps it as a list."""
    return isinstance(value, (*_CONTAINERS, Fraction, complex)) or is_object(value)


def inside(holder: Any) -> Collection[Any]:
    """All that takes a cell in it. For a dict, that is its keys and its values."""
    if isinstance(holder, dict):
        return [*holder, *holder.values()]
    if isinstance(holder, (str, *_CONTAINERS)):
        return holder
    if isinstance(holder, Fraction):
        return holder.as_integer_ratio()
    if isinstance(holder, complex):
        return holder.real, holder.imag
    slots = [getattr(holder, name, None) for name in getattr(holder, "__slots__", ())]
    return [*getattr(holder, "__dict__", {}).values(), *slots, *[None] * _SPARE_PER_OBJECT]


def length(thing: Any) -> int:
    """Of the longest list or string that it needs. No method of the program's is run."""
    return len(thing if isinstance(thing, dict) else inside(thing))


@dataclass
class Census:
    """Everything alive at one moment."""

    lists: int = 0  # and tuples
    items: int = 0
    room: float = 0  # the places in a heap that those items need
    longest_list: int = 0
    in_rows: int = 0  # the items of nested lists, which share one list on the calculator
    text: int = 0  # in bytes, as are the next two
    longest_text: int = 0
    pooled: int = 0  # of the different strings in lists and in recursive calls
    calls: int = 0  # that are under way; 0 unless a function is calling itself
    saved: int = 0  # the values that those calls hold
    blocks: int = 0  # those calls, and the loops and branches that they stand in

    def size(self, per_item: int) -> int:
        """In bytes, with the copies that the calculator makes as it works on the largest thing."""
        largest = max(
            per_item * max(self.longest_list, self.in_rows), self.longest_text, self.pooled
        )
        held = per_item * (self.items + _PER_LIST * self.lists + self.saved) + self.text
        return _LETTERS + _OWNERS + _BLOCK * self.blocks + _OLD_AND_NEW * (held + largest)


class Holdings:
    """Keeps each string and container that it is shown until nothing else refers to it.

    Counting references finds what no variable names, such as the list that a loop is walking.
    """

    def __init__(self, open_blocks: Mapping[int, int], text_bytes: Callable[[str], int]) -> None:
        self._open_blocks, self._text_bytes = open_blocks, text_bytes
        self._things: dict[int, Any] = {}
        self._grown: set[int] = set()
        self._touched: dict[
            int, tuple[Collection[Any], int]
        ] = {}  # by this statement, with its length
        self._change, self._last_size = _FEW, 0

    def add(self, thing: Any) -> bool:
        """Give whether it is new."""
        if isinstance(thing, list | dict | set | deque):
            self._touched.setdefault(id(thing), (thing, len(thing)))
        if id(thing) in self._things:
            return False
        self._things[id(thing)] = thing
        self._change += 1 + length(thing)
        return True

    def end_statement(self) -> int:
        """Give the length of the longest list that it used."""
        longest = 0
        for items, before in self._touched.values():
            longest = max(longest, len(items))
            if len(items) > before:
                self._grown.add(id(items))
                self._change += len(items) - before
        self._touched.clear()
        self._change += 1
        return longest

    @property
    def has_changed(self) -> bool:
        """By an eighth since the last census, which keeps the counting in step with the run."""
        return self._change >= _FEW + self._last_size // 8

    def census(self, frames: list[FrameType]) -> Census:
        self._forget_the_dead()
        census, pooled = self._calls(frames), set()
        for thing, is_row in self._alive():
            if isinstance(thing, str):
                size = self._text_bytes(thing)
                census.text += size
                census.longest_text = max(census.longest_text, size)
                if is_row or census.calls:
                    pooled.add(thing)
            else:
                cells = len(inside(thing))
                is_row |= not isinstance(thing, _CONTAINERS)  # an object is usually in the heap
                census.lists += _PER_DICT if isinstance(thing, dict) else 1
                census.items += cells
                census.in_rows += cells * is_row
                grown = is_row and id(thing) in self._grown
                census.room += 1 + cells * (_GROWN_ROW if grown else _OLD_AND_NEW)
                census.longest_list = max(census.longest_list, length(thing))
        census.pooled = sum(map(self._text_bytes, pooled))
        self._change, self._last_size = 0, census.lists + census.items + len(frames)
        return census

    def _calls(self, frames: list[FrameType]) -> Census:
        calls = [frame.f_code for frame in frames if not frame.f_code.co_name.startswith("<")]
        if len(set(calls)) == len(calls):
            return Census()
        names = sum(len({*code.co_varnames, *code.co_cellvars}) for code in calls)
        blocks = sum(1 + self._open_blocks.get(each.f_lineno, 0) for each in frames)
        return Census(calls=len(calls), saved=names + _SPARE_PER_CALL * len(calls), blocks=blocks)

    def _forget_the_dead(self) -> None:
        things, alone = self._things, _references({0: []}, 0)
        while dead := [key for key in things if _references(things, key) <= alone]:
            for key in dead:
                del things[key]
                self._grown.discard(key)

    def _alive(self) -> Iterator[tuple[Any, bool]]:
        """Each thing once, and whether it is inside a list or a tuple."""
        found, nested = dict(self._things), set()
        waiting = list(found.values())
        while waiting:
            thing = waiting.pop()
            for item in () if isinstance(thing, str) else inside(thing):
                if (isinstance(item, str) or is_holder(item)) and id(item) not in nested:
                    nested.add(id(item))
                    found[id(item)] = item
                    waiting.append(item)
        return ((thing, key in nested) for key, thing in found.items())


def _references(things: dict[int, Any], key: int) -> int:
    return sys.getrefcount(things[key])
