"""Python raises at none of this, and a docstring may stand before `from __future__`."""

# builds: ti84p-optimised
from __future__ import annotations

from collections import deque


class Lamp:
    def on(self):
        return 1


a, b, numbers, queue = Lamp(), Lamp(), range(3), deque([1])
fill = ""
for n in [None, 2]:
    try:
        queue += [7]
        print(a.on == 1, numbers == [0, 1, 2], len != "a", numbers[:n])
    except TypeError:
        print("never")
print(a.on == a.on, a.on == b.on, queue, f"{3:{fill}>4}")
table = str.maketrans("", "")
print(bool(table), isinstance(table, dict))
print(type(Lamp), isinstance(Lamp, type), type(a.on).__name__, isinstance(iter(numbers), list))
