# builds: ti84pce-optimised cg50-O0
import copy
from collections import deque
from enum import Enum


class Side(Enum):
    X = 1
    Y = 2


class Game:
    def __init__(self):
        self.rows = [[0], [0]]
        self.top = self.rows[0]
        self.side = Side.X
        self.last = None


game = Game()
deep, shallow = copy.deepcopy(game), copy.copy(game)
deep.top[0] = 1
shallow.rows[1][0] = 2
shallow.side = Side.Y
deep.last = [3]
one, two = copy.deepcopy([deep, deep])
one.last.append(4)
print(game.rows, deep.rows, deep.last, two.last, one is two)
print(game.side is two.side, shallow.side.value)
line = deque([1])
other = copy.copy(line)
other.append(2)
print(len(line), len(other))
