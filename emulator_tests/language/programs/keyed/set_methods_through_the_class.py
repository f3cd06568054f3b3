# builds: cg50-O0
import sys

odd = {1, 3}
print(set.union(odd, [2], {4}), set.intersection(odd, {3}), odd, file=sys.stderr)
