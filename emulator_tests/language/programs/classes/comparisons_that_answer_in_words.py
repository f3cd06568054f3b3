# builds: ti84p-optimised
from collections import deque
from dataclasses import dataclass


class Box:
    def __init__(self, size):
        self.size = size

    def __lt__(self, other):
        return "smaller" if self.size < other.size else ""

    def __eq__(self, other):
        if self.size == other.size:
            return "equal"
        return None


@dataclass
class Crate:
    box: Box


small, large = Box(1), Box(2)
print(small < large, large > small)
print(small == large, small != large)
print([small, large].count(Box(1)), Crate(small) == Crate(Box(1)))
if large < small:
    print("wrong")
queue = deque([1])
queue += [2]
for each in reversed(queue):
    print(each)
