"""Each error is caught with Python's class and message. The IR runs directly, which is quick."""

import random
import sys

import pytest

from calcgen.compiler import CompileError, pipeline
from calcgen.source import Source
from calcgen.targets import TARGETS
from calcgen.verify import Case, arithmetic
from calcgen.verify.budget import UNLIMITED
from calcgen.verify.evaluator import evaluate
from calcgen.verify.python_run import PythonProgram
from calcgen.verify.transcript import Session

SETTING = """\
import math, random
zero = int(input())
one, none, two, word = zero + 1, [7] * zero, [4, 5], "ab"
if one > 5:
    unset = 1
def shifted():
    if one > 5:
        local = 1
    return local
"""
FAULTS = [
    *("7 / zero", "7.5 / zero", "float(one) / zero", "7 // zero", "7.5 // zero", "7 % zero"),
    *("7.5 % zero", "divmod(7, zero)", "zero ** -one", "pow(2, 3, zero)", "1 << -one"),
    *("two[one + 1]", "two[-3]", "word[2 * one]", "two[2] = 1", "two[5] = 1 // zero"),
    *("two[5] += 1 // zero", "two[5] + 1 // zero", "1 // zero + two.pop(5)", "(1, 2)[2]"),
    *("none.pop()", "two.pop(2)", "two.index(9)", "two.remove(9)", "word.index('c')"),
    *("max(none)", "min(n for n in none)", "a, b = none", "(a,) = two", "two[::zero]"),
    *("list(range(1, 5, zero))", "word.split(word[:zero])", "ord(word)", "chr(-one)"),
    *("int(word)", "float(word)", "int(word, 8)", "int(word[0])", "one + word", "word < one"),
    *("math.sqrt(-one)", "math.log(zero)", "math.log(2, one)", "math.acos(one + 1)"),
    *("math.exp(710 * one)", "math.factorial(-one)", "math.comb(3, -one)", "math.fmod(1, zero)"),
    *("math.isqrt(-one)", "math.pow(-one, 0.5)", "random.choice(none)", "random.randint(3, one)"),
    *("random.randrange(zero)", "random.sample(two, 3)", "print(unset)", "shifted()"),
    *("assert zero", "assert zero, f'{one} left'", "raise KeyError(word)", "exit(one)"),
    *("raise OSError", "raise TypeError(one, word)", "exit('bye')", "word[0] = 'c'", "one += word"),
]
HANDLER = """\
except BaseException as e:
    print(type(e).__name__, isinstance(e, (LookupError, NameError)), type(e))
    print(e)
"""


def both(text, *cases):
    """What Python prints and what the IR prints, for each list of answers."""
    python = PythonProgram(Source(text, "p.py"))
    program = pipeline.translate(text, "p.py", TARGETS["ti84p"])
    for inputs in cases:
        ours = evaluate(program, arithmetic.binary(), Session(Case(inputs)), 10**5, UNLIMITED)
        yield python.run(Session(Case(inputs)), 10**5).lines, ours.transcript.lines


@pytest.mark.parametrize("fault", FAULTS)
def test_the_class_and_the_message_are_pythons(fault):
    ((wanted, got),) = both(f"{SETTING}try:\n    {fault}\n{HANDLER}", ("0",))
    compared = None if sys.version_info[:2] == (3, 11) else 1  # later ones reword some messages
    assert wanted and got[:compared] == wanted[:compared]


@pytest.mark.parametrize("call", ["int({})", "round(float({}) * 1000)", "int({}, 16)"])
def test_a_text_is_a_number_just_where_python_says_so(call):
    rng = random.Random(1)
    alphabet = "0119 -+_.e" + "xa" * ("16" in call)
    texts = {"".join(rng.choices(alphabet, k=rng.randint(1, 4))) for _ in range(700)}
    text = f"try:\n    print({call.format('input()')} % 10**6)\nexcept ValueError:\n    print('no')"
    cases = [(each,) for each in sorted(texts) if "e" not in each[:-2] and each[-2:] != "e9"]
    results = dict(zip(cases, both(text, *cases), strict=True))
    assert not {case: pair for case, pair in results.items() if pair[0] != pair[1]}
    assert sum(wanted != ["no"] for wanted, _ in results.values()) > 50


MISSPELT = """\
import sys
try:
    shell = sys.stdout.shell
except AttributeError:
    print("plain")
n = int(input())
try:
    if n == 1:
        total = sun([n])
        print(total)
    if n == 2:
        shell.write("hi")
    print(n)
except NameError as e:
    print(e)
"""


def test_a_name_that_only_some_runs_lack_raises_there_and_is_warned_of():
    assert all(wanted == got for wanted, got in both(MISSPELT, ("0",), ("1",), ("2",)))
    first, second = pipeline.translate(MISSPELT, "p.py", TARGETS["ti84p"]).notes
    assert first.startswith("line 9: sun is not defined") and second.startswith("line 12: shell")


def test_a_variable_that_changes_type_keeps_its_name_in_that_warning():
    text = """\
def age():
    text = ""
    while True:
        text = ask()
        if text:
            text = int(text)
            break
    return text
if input() == [1, "a"][int(input())]:
    print(age())
"""
    notes = pipeline.translate(text, "p.py", TARGETS["ti84p"]).notes
    assert notes[-1].startswith("line 8: text is not defined")


@pytest.mark.parametrize(
    "text",
    [
        "def f():\n    prnt(1)\nfor i in range(3):\n    f()",
        "try:\n    prnt(1)\nexcept ValueError:\n    pass",
        "if input():\n    print(input(), prnt)",
        "if input():\n    print(1 if input() else prnt)",
    ],
)
def test_a_missing_name_is_refused_if_every_run_meets_it_or_the_order_matters(text):
    with pytest.raises(CompileError, match="prnt is not defined"):
        pipeline.translate(text, "p.py", TARGETS["ti84p"])
