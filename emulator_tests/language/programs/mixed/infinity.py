# builds: ti84p-optimised cg50-O0
# agrees: 0
# agrees: 3
import math
from math import inf

n = int(input())
best, worst = float("inf"), -float("inf")
for i in range(n):
    best = min(best, 5 + i)
    if i / 2 > worst:
        worst = i / 2
print(best, worst, math.isinf(best), best == inf, f"{worst:+5.1f}")

far = [[0, n, inf], [inf, 0, 2], [inf, float("inf"), 0]]
for k in range(3):
    for row in far:
        for j in range(3):
            row[j] = min(row[j], row[k] + far[k][j])
print(far[0], max(far[1]), sum(far[2]), sorted([best, worst, 1]))

costs = {"a": math.inf, "b": best}
print(min(costs, key=costs.get), -best, 1 - best, best * -2, 6 / best > 0)

maybe = [None, float("-inf"), n][n % 2 + 1]
if maybe is not None:
    print(max(maybe, worst))
