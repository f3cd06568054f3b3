"""--big-integers: every digit on the screen is Python's, or the program stops and says why."""

import contextlib
import io
import itertools
from unittest import mock

import forms
import pytest
from click.testing import CliRunner

from calcgen import compiler, simulator
from calcgen.build import build_source
from calcgen.cli import main
from calcgen.compiler import ir
from calcgen.compiler.front.types import FLOAT, INT
from calcgen.compiler.front.values import Value
from calcgen.compiler.ops import make
from calcgen.source import Source
from calcgen.stops import Cause
from calcgen.targets import TARGETS
from calcgen.verify.verifier import verify_text

FACTORIAL = """
product = 1
for k in range(1, 101):
    product *= k
print("100! =", product)
"""
DIGIT_SUM = """
digits = str(2**1000)
print(len(digits), sum(int(d) for d in digits))
"""
OPERATIONS = """
numbers = [0, -7, 999999, 10**12 - 1, -(10**12), 10**18 - 1, -123456789012345678901234567]
check = 0
for a in numbers:
    for b in numbers[1:]:
        results = [a + b, a - b, a * b, a // b, a % b, min(a, b), (a < b) + 2 * (a == b)]
        check = (check * 31 + sum(results) + a // 1000 + a % 7 + a * -3) % (10**40 + 7)
print(check, sorted(numbers), max(numbers), numbers.index(10**18 - 1))
"""
LIBRARY = """
import math
n = math.factorial(int(input()))
print(math.comb(70, 35), math.gcd(n, 2**70), math.isqrt(n), pow(3, -7, n + 1), round(n + 500, -3))
print(f"{-n:,}", n >> 9, int(str(n)[::-1]), int(math.log10(n**9)), n**9 / (n**9 // 4) == 4, n > 1e9)
for k in range(n, n + 2):
    print(k)
"""
HELD_IN_MANY_WAYS = """
def fibonacci(n):
    if not n:
        return 0, 1
    a, b = fibonacci(n - 1)
    return b, a + b

rows = [[-(7**30)], [10**20]]
names = ["a"]
for k in range(40):
    rows = [[rows[1][0] * 3 - k], [rows[0][0] * 5]]
    names[0] = "n" * (k % 5) + "!"
print(rows, names, fibonacci(120))
"""
CAUGHT = """
while True:
    try:
        print(10**30 // int(input()))
        break
    except (ValueError, ZeroDivisionError):
        print("AGAIN")
"""


def built(text, target, **options):
    return build_source(Source(text, "p.py"), TARGETS[target], big_integers=True, **options)


def run(program, inputs=()):
    assert not forms.unlisted(program.program)
    return simulator.run(program.program, program.target, inputs=inputs, dirty=True)


def in_python(text, inputs):
    out = io.StringIO()
    with contextlib.redirect_stdout(out), mock.patch("builtins.input", side_effect=inputs):
        exec(text, {})
    return out.getvalue()


EXACT = [
    *itertools.product([FACTORIAL, DIGIT_SUM], [()], TARGETS, [True]),
    (OPERATIONS, (), "ti84p", True),
    (OPERATIONS, (), "cg50", False),
    (LIBRARY, ("25",), "ti84pce", True),
    (HELD_IN_MANY_WAYS, (), "cg50", True),
    (CAUGHT, ("x", "0", "-1234567890123456789"), "ti84p", True),
    ("print(" + "1234567890" * 32 + " + 1)", (), "cg50", True),
]


@pytest.mark.parametrize(("text", "inputs", "target", "optimise"), EXACT, ids=range(len(EXACT)))
def test_every_digit_is_pythons(text, inputs, target, optimise):
    result = run(built(text, target, optimise=optimise), inputs)
    assert result.status == "finished"
    assert "".join("".join(result.shown).split()) == "".join(in_python(text, inputs).split())


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("print(int(n / 3))", Cause.NUMBER_TOO_BIG),
        ("print(round(n**0.9))", Cause.NUMBER_TOO_BIG),
        ("print(n + 1 > 1e20 * len(str(n)) / 21)", Cause.NUMBER_TOO_BIG),
        ("import random; print(random.randint(1, n))", Cause.NUMBER_TOO_BIG),
        ("print(len([n + k for k in range(300)]))", Cause.OUT_OF_ROOM),
    ],
)
def test_what_cannot_be_exact_stops_and_verify_proves_why(statement, cause):
    text = f"n = int(input())\n{statement}\n"
    report = verify_text(text, [str(10**20)], targets=["ti84p"], big_integers=True)
    (outcome,) = report.outcomes
    assert (outcome.verdict, outcome.stop.cause, outcome.stop.line) == ("limit", cause, 2)


def test_a_float_made_of_a_big_number_stays_a_float():
    assert run(built("n = 7**30\nprint(float(n) * n)", "ti84p")).shown == ["5.080218607E50"]


def test_the_parts_of_a_complex_number_are_floats():
    text = "print(complex(3e15, 1), 4e15j, 2**70)"
    assert verify_text(text, [], targets=["ti84p"], big_integers=True).passed


def test_numbers_that_are_proved_small_stay_plain():
    text = "total = 0\nfor k in range(50):\n    total += k * k % 7\nprint(total)\n"
    plain = build_source(Source(text, "p.py"), TARGETS["ti84p"])
    assert built(text, "ti84p").program == plain.program


def test_verify_finds_one_wrong_digit():
    with mock.patch("calcgen.compiler.front.big_numbers.marked", lambda ctx, value: value):
        text = "n = 7**30\nprint(float(n) + 1 - n)"
        report = verify_text(text, targets=["ti84p"], big_integers=True)
    assert [outcome.verdict for outcome in report.outcomes] == ["mismatch"]


def test_verify_wants_more_than_ten_true_digits():
    def as_float(ctx, value):
        is_number = (
            ctx.module.is_user and value.type is INT and not isinstance(value.expr, ir.Const)
        )
        return Value(FLOAT, make("as_float", value.expr)) if is_number else value

    with mock.patch("calcgen.compiler.front.big_numbers.marked", as_float):
        report = verify_text("print(7**30)", targets=["ti84p"], big_integers=True)
    assert [each.message for each in report.outcomes] == ["a whole number is not shown in full"]
    assert not report.passed


def test_the_messages_point_to_the_option(tmp_path):
    path = tmp_path / "p.py"
    path.write_text("print(int(input()) ** 3 % 1000003 // 7, int(input()) ** 3 // 7)\n")
    for command in ("run", "verify"):
        arguments = [command, str(path), "-t", "ti84p", "-i", "5", "-i", "1234567"]
        assert "--big-integers" in CliRunner().invoke(main, arguments).output
        exact = CliRunner().invoke(main, [*arguments, "--big-integers"])
        assert exact.exit_code == 0
        assert "TOO BIG" not in exact.output
    with pytest.raises(compiler.CompileError, match="--big-integers"):
        build_source(Source(f"print({10**100})", "p.py"), TARGETS["ti84p"])


def test_an_imported_infinity_that_a_variable_starts_as_is_refused():
    text = "from math import inf\nif input():\n    inf = 5\nprint(inf)"
    with pytest.raises(compiler.CompileError, match="infinity is not supported"):
        build_source(Source(text, "p.py"), TARGETS["ti84p"], big_integers=True)
