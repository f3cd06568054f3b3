"""heapq. Items move as they do in CPython, so a printed heap and the order of ties are the same."""

from typing import Any

_ADVICE = {"merge": "Join the lists with +, and sort the result."}


def _rise(heap: list[Any], top: int, place: int, item: Any) -> None:
    """Put the item in the gap at `place`, or above it as far as `top`."""
    while place > top and item < heap[(place - 1) // 2]:
        heap[place] = heap[(place - 1) // 2]
        place = (place - 1) // 2
    heap[place] = item


def _sink(heap: list[Any], top: int, item: Any) -> None:
    """Put the item in the gap at `top`, or below it. The gap first goes down to a leaf."""
    place = top
    while 2 * place + 1 < len(heap):
        child = 2 * place + 1
        if child + 1 < len(heap) and not heap[child] < heap[child + 1]:
            child += 1
        heap[place] = heap[child]
        place = child
    _rise(heap, top, place, item)


def heappush(heap: list[Any], item: Any, /) -> None:
    heap.append(item)
    _rise(heap, 0, len(heap) - 1, item)


def heappop(heap: list[Any], /) -> Any:
    if not heap:
        raise IndexError("index out of range")
    least = heap[0]
    last = heap.pop()
    if heap:
        _sink(heap, 0, last)
    return least


def heapreplace(heap: list[Any], item: Any, /) -> Any:
    if not heap:
        raise IndexError("index out of range")
    least = heap[0]
    _sink(heap, 0, item)
    return least


def heappushpop(heap: list[Any], item: Any, /) -> Any:
    if heap and heap[0] < item:
        return heapreplace(heap, item)
    return item


def heapify(heap: list[Any], /) -> None:
    for top in range(len(heap) // 2 - 1, -1, -1):
        _sink(heap, top, heap[top])


def nsmallest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    if key is None:
        return sorted(iterable)[: max(n, 0)]
    return sorted(iterable, key=key)[: max(n, 0)]


def nlargest(n: int, iterable: Any, key: Any = None) -> list[Any]:
    if key is None:
        return sorted(iterable, reverse=True)[: max(n, 0)]
    return sorted(iterable, key=key, reverse=True)[: max(n, 0)]
