# builds: ti84p-optimised
from cmath import *
from collections import deque
from fractions import Fraction

z, half, queue = next(map(complex, [2])), Fraction(1, 2), deque([1], 2)
try:
    z.real = 4
except AttributeError as e:  # which is not cmath's e
    print(e)
try:
    half.numerator = 4
except AttributeError:
    print(half.numerator)
try:
    queue.maxlen = 4
except AttributeError:
    print(queue.maxlen)
try:
    complex("1", "2")
except TypeError:
    print("two texts")
