"""Shrunk random programs that were once miscompiled or misjudged."""

import pytest
from builds import DEFAULT_TARGETS, Build, every_build
from comparison import compare
from samples import Sample

AGREEING = {
    "a dash before a zero": "x = int(input())\nprint(1, end='-')\nprint(x * x * 0.0)\n",
    "recursive call keeps the text result": """
def f(depth):
    if depth <= 0:
        return ''
    f(depth - 1)
    return 'abc'
print(f(abs(int(input())) + 1))
""",
    "recursive call keeps the text in a tuple result": """
def f(depth):
    if depth <= 0:
        return (0, '')
    t = f(0)
    return (0, 'a')
print(f(2))
""",
    "search for an empty text stays in its loop": """
count = 0
part = '' * count
for letter in 'a':
    if part not in 'b':
        break
print(letter)
""",
    "text placed over the same printed text": """
from calcgen import calc
n = int(input())
print('False', end=' ')
calc.place(2, 1, 'False')
print(n, n)
""",
    "randrange with a step of one": """
import random
step = int(input()) % 1 + 1
print(random.randrange(-3, 9, step), random.randrange(1, 9, 1))
""",
    "a name from import * that a loop rebinds": """
from math import *
for _ in range(2):
    print(int(tau))
    tau = 9.5
""",
    "remainder of a constant product past the exact digits": """
n = 73772856
n = n * 827074 % 9973
print(n)
""",
    "a lone 0 below a fraction": """
x = int(input()) * 0 + 0.75
print(x)
print(0)
""",
    "a product stays exact while its addend is worked out": """
def f(x):
    print(x)
    return x
a = int(input()) + 999999999
print((a * a + f(5)) % 1000000007)
""",
    "thirteen digits padded with zeros": """
k = 999999999970 + int(input())
print(f'{k * 10 + 7:020d}')
""",
    "rows dropped inside a function": """
def f(n):
    rows = [[1], [2]]
    for i in range(40):
        rows[i % 2] = [i] * 90
    return rows[0][0] + n
print(f(1))
print(f(2))
""",
    "tuples dropped in a nest of short loops": """
pairs = [(0, 0)]
for a in range(11):
    for b in range(11):
        for c in range(11):
            pairs[0] = (a, b + c)
print(pairs[0][0])
""",
    "comparisons inside comparisons stay within the Casio's stack": """
a, b, c = int(input()), int(input()), int(input())
print(int(a > b - (a > c - (b > a - (c - b)))))
""",
    "a variable that is given an item of a dict that stays empty": """
costs = {}
cost = ''
try:
    cost = costs[0]
    cost = 6 // (cost % 2)
except ZeroDivisionError:
    print(cost + 1)
except KeyError:
    print('none')
""",
    "the order of lists that are nested to any depth": """
def nest(n):
    return [nest(n - 1), nest(n // 2)] if n else []
a, b = nest(int(input()) % 3 + 1), nest(2)
print(a < b, a <= b, a > b, a >= b, b <= b, b < b, len(max(a, b, [])))
print(a < [], [] < a, a >= [])
""",
    "a starred list beside a class with __float__": """
import math
from fractions import Fraction
n = int(input()) % 9 + 1
print(math.gcd(*[n, 12] * 2), Fraction(n, 6).denominator)
""",
    "the remainder of what may be a string": """
for item in [int(input()) % 9, 'ab', '5' + '%'][:2]:
    try:
        print(item % 2)
    except TypeError as error:
        print(error)
""",
    "the mode of lists": """
from statistics import mode, multimode
rows = [[int(input())]]
print(len(multimode(rows[1:])))
try:
    print(mode(rows))
except TypeError as error:
    print(error)
""",
    "a parameter that an inner function is always given": """
import itertools
items = [6, int(input()), 10, 1]
print(len(list(itertools.permutations([1], 2))))
print(len(list(itertools.permutations(items[: items[1] % 1 + 3], 2))))
""",
    "a check stays behind a branch that returns a recursive call": """
big = 999999999991 + 499999999
def f(depth):
    if depth <= 0:
        return 0
    if big + depth:
        return f(0)
    return big % 7
print(f(1))
""",
    "different lists handed on to a function that changes them": """
def bump(items, times):
    if times:
        items[0] += 1
        bump(items, times - 1)
def bumped(items):
    bump(items, 2)
    return items
first = bumped([int(input())])
second = bumped([5, 6])
print(first, second, bumped([1]) + bumped([2]), bumped([3]) == bumped([4]))
""",
    "a list gets its items back when its key raises": """
items = [int(input()), 2]
try:
    items.sort(key=lambda item: items[0])
except IndexError:
    print(len(items), items[1])
""",
    "an unused tuple with a part of several types": """
def maybe(n):
    if n > 99999:
        return 0
found = maybe(0) or 0
items = [maybe(0)]
items.append((3, ''))
items[0] = (0, 0)
print(len(items))
""",
    "a variable named inf after import *": """
from math import *
def start():
    global inf
    inf = 10**18
start()
print(int(input()) < inf)
""",
}

# The calculator cannot tell `low` from `high`, so it must stop at each of these lines.
_TWO_ROUNDED = "import random\nlow = 10**16 + int(input())\nhigh = low + 1\n"
TOO_BIG = [
    "print(len(range(low, high)))",
    "for i in reversed(range(low, high)): print(1)",
    "for i, letter in zip(range(low, high), 'ab'): print(1)",
    "print(random.randrange(low, high, 1) % 10)",
    "print(random.randint(0, high) % 2 < 2)",
]


BUILDS = every_build(("optimised", "-O0", "--without inlining"), DEFAULT_TARGETS)


@pytest.mark.parametrize("name", AGREEING)
def test_agrees(name):
    findings = compare(Sample(AGREEING[name], 1), BUILDS)
    assert [each.detail for each in findings if each.verdict != "agreed"] == []


def test_folding_does_not_hide_decimal_rounding():
    findings = compare(Sample("x = int(input())\nprint((x - x + 0.1) * 3 == 0.3)\n", 1), BUILDS)
    assert {each.verdict for each in findings} <= {"agreed", "rounding"}


def test_a_folded_overflow_does_not_hide_decimal_rounding():
    text = "print(int(1e60 * 3e50 > 4))\nx = 0\nwhile x < 1:\n    x += 0.1\nprint(x > 1.05)\n"
    findings = compare(Sample(text, 1), every_build(("optimised",), DEFAULT_TARGETS))
    assert {each.verdict for each in findings} == {"rounding"}


@pytest.mark.parametrize("line", TOO_BIG)
def test_a_range_of_rounded_numbers_stops(line):
    for finding in compare(Sample(f"{_TWO_ROUNDED}{line}\n", 1), BUILDS[:3]):
        assert finding.verdict == "limit"
        assert "NUMBER TOO BIG, LINE 4" in finding.detail


def test_a_stop_in_a_helper_is_not_blamed_on_the_end_of_an_if():
    text = """
def f(depth, flag):
    if depth <= 0:
        return sum(depth for i in range(4))
    first = f(depth - 1, 'ba' < chr(depth + 200))
    second = f(depth - 1, chr(depth + 201) >= '')
    return f(depth - 1, first == second)
print(f(2, True))
"""
    (finding,) = compare(Sample(text, 1), [Build("cg50", "--lean")])
    assert (finding.verdict, finding.kind) == ("limit", "character")
    assert "Python line 5:" in finding.detail


def test_a_stop_in_a_helper_is_not_blamed_on_the_function_laid_out_before_it():
    text = """
if chr(len('ab' * 100)) >= 'ab':
    print(1)
def f(depth, items):
    if depth:
        return
    for letter in 'a':
        f(0, items)
f(3, [0] * pow(-4, 2))
"""
    (finding,) = compare(Sample(text, 1), [Build("cg50", "--lean")])
    assert (finding.verdict, finding.kind) == ("limit", "character")
    assert "Python line 2:" in finding.detail


@pytest.mark.parametrize("use", ["last + noisy()", "items + [noisy()]", "max(last, noisy())"])
def test_an_unassigned_operand_raises_before_a_later_one_is_worked_out(use):
    text = f"""
def noisy():
    print('too late')
    return 1
for last in range(int(input()) % 1):
    items = [last]
print({use})
"""
    for finding in compare(Sample(text, 1), BUILDS[:2]):
        assert finding.verdict == "raised", finding.detail


def test_a_for_that_always_stops_keeps_its_letters():
    text = """
import random
n = random.randint(1, 3)
for i in range(n):
    n = random.randint(1, 9)
    print(n)
    print(n + 1)
    assert False
"""
    (finding,) = compare(Sample(text, 1), [Build("cg50", "optimised")])
    assert finding.verdict == "raised", finding.detail
