# builds: ti84pce-O0 cg50-optimised
import copy
from copy import deepcopy

same = [[0] * 2] * 2 + [[0, 0]]
deep, shallow = deepcopy(same), copy.copy(same)
deep[0][0] = 1
shallow[2][1] = 2
shallow.pop()
print(same, deep, shallow)

row = [5]
first, (second, word) = deepcopy((row, (row, "a")))
first.append(6)
print(row, second, word)

game = {"hand": row, "seen": {1}, "turn": 1.5, "again": row}
later = deepcopy(game)
later["hand"].append(7)
later["seen"].add(2)
print(game, later)
seen = copy.copy(game["seen"])
seen.add(3)
print(seen, game["seen"], copy.copy(4), deepcopy("b"))
