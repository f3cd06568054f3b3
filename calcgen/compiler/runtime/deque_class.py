"""collections.deque, as a class around a list. `objects.bundled` puts it into a program."""

from typing import Any


class deque:  # noqa: N801
    def __init__(self, iterable: Any = None, maxlen: Any = None) -> None:
        self.maxlen = maxlen
        self._items: list[Any] = []
        if iterable is not None:
            for item in iterable:
                self.append(item)

    def append(self, item: Any) -> None:
        self._items.append(item)
        if self.maxlen is not None and len(self._items) > self.maxlen:
            self._items.pop(0)

    def appendleft(self, item: Any) -> None:
        self._items.insert(0, item)
        if self.maxlen is not None and len(self._items) > self.maxlen:
            self._items.pop()

    def pop(self) -> Any:
        if not self._items:
            raise IndexError("pop from an empty deque")
        return self._items.pop()

    def popleft(self) -> Any:
        if not self._items:
            raise IndexError("pop from an empty deque")
        return self._items.pop(0)

    def extend(self, iterable: Any) -> None:
        for item in list(iterable):
            self.append(item)

    def extendleft(self, iterable: Any) -> None:
        for item in list(iterable):
            self.appendleft(item)

    def insert(self, place: int, item: Any) -> None:
        if self.maxlen is not None and len(self._items) == self.maxlen:
            raise IndexError("deque already at its maximum size")
        self._items.insert(place, item)

    def copy(self) -> Any:
        return deque(self._items, self.maxlen)

    def rotate(self, n: int = 1) -> None:
        if self._items:
            for _ in range(n % len(self._items)):
                self._items.insert(0, self._items.pop())

    def clear(self) -> None:
        self._items.clear()

    def reverse(self) -> None:
        self._items.reverse()

    def count(self, item: Any) -> int:
        return self._items.count(item)

    def index(self, item: Any, start: int = 0, stop: int = 999) -> int:
        among = self._items[start:stop]
        if item not in among:
            raise ValueError(f"{item!r} is not in deque")
        return len(self._items[:start]) + among.index(item)

    def remove(self, item: Any) -> None:
        if item not in self._items:
            raise ValueError(f"{item!r} is not in deque")
        self._items.remove(item)

    def __iadd__(self, iterable: Any) -> Any:
        self.extend(iterable)
        return self

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Any:
        return iter(self._items)

    def __getitem__(self, place: int) -> Any:
        return self._items[self._inside(place)]

    def __setitem__(self, place: int, item: Any) -> None:
        self._items[self._inside(place)] = item

    def __delitem__(self, place: int) -> None:
        del self._items[self._inside(place)]

    def _inside(self, place: int) -> int:
        if not -len(self._items) <= place < len(self._items):
            raise IndexError("deque index out of range")
        return place

    def __eq__(self, other: Any) -> Any:
        if type(other).__name__ != "deque":
            return NotImplemented
        return self._items == other._items

    def __repr__(self) -> str:
        if self.maxlen is None:
            return f"deque({self._items})"
        return f"deque({self._items}, maxlen={self.maxlen})"
