# builds: ti84p-O0 cg50-optimised
# agrees: 0 | 0 => 1
# stops INFINITY: 0 | 1
# stops INFINITY: 1 | 1
# stops INFINITY: 2 | 1
# stops INFINITY: 3 | 1
# stops NUMBER_TOO_BIG: 4 | 1
# raises TypeError: 5 | 1
import math

which, n = int(input()), int(input())
x = math.inf if n else 7
if which == 0:
    x = x - x + 1
elif which == 1:
    x = x * (n - 1)
elif which == 2:
    x = math.sqrt(x)
elif which == 3:
    x = min(x, n * 2e99)
elif which == 4:
    x = min(x, n * 10**15)
else:
    x = [1, 2][x]
print(x)
