"""A difference is excused only by a reason that is proved, and is a mismatch otherwise."""

from dataclasses import replace

import pytest

from calcgen import formats
from calcgen.build import build_source
from calcgen.options import Options
from calcgen.source import Source
from calcgen.targets import TARGETS
from calcgen.verify import Case, Outcome, verify_text
from calcgen.verify.budget import OutOfTime
from calcgen.verify.checker import Checker
from calcgen.verify.python_run import PythonProgram
from calcgen.verify.reasons import Reason
from calcgen.verify.reference import Reference

N, X = "import math, random; n = int(input())\n", "import math; x = float(input())\n"
ROWS = "for i in range(n):\n    rows = [[i] * 100, []]\n    total = rows[0][7]\nprint(total)"

# name: (Python, typed, target, reason, line)
PROVED = {
    "overflow inside a format": (X + "print(f'{x:.2f}')", "5e98", "ti84p", "overflow", 2),
    "overflow in place": (X + "x *= 1e60\nprint('A')\nprint(x)", "1e50", "cg50", "overflow", 2),
    "overflow in a list": (X + "a = [x]\na[0] *= x\nprint(a)", "1e60", "ti84p", "overflow", 3),
    "a typed exponent of three digits": (X + "print(x)", "1e150", "ti84p", "overflow", 1),
    "a typed number too small": (X + "print(x)", "1e-150", "cg50", "underflow", 1),
    "a typed word": (X + "print(x > 1)", "inf", "cg50", "value", 1),
    "nan": (X + "y = min(math.inf, x)\nprint(y * math.inf)", "0", "ti84p", "infinity", 3),
    "an infinite item": (
        X + "a = [x, math.inf]\nb = [x, x]\nprint(math.dist(a, b))",
        *("1", "ti84p", "infinity", 4),
    ),
    "overflow inside hypot": (X + "print(math.hypot(x, 1))", "1e60", "ti84p", "overflow", 2),
    "underflow": (X + "y = x * x\nprint(y * 1e90)", "1e-60", "ti84p", "underflow", 2),
    "a snapped logarithm": (N + "print(int(math.log(n, 10)))", "1000", "ti84p", "decimals", 2),
    "another way to a power": (X + "print(math.sin(x**9))", "12.3", "ti84p", "decimals", 2),
    "a whole float": (X + "print(x * x * x % 7)", "123456789", "cg50", "decimals", 2),
    "a long number and a float": (N + "print(10**16 + n == 1e16)", "3", "cg50", "decimals", 2),
    "rounding deep in recursion": (
        X + "def t(n):\n    return x + t(n - 1) if n else 0\nprint(t(400) == 40)",
        *("0.1", "ti84pce", "decimals", 4),
    ),
    "a negative power": (N + "print(2**n)", "-24791", "cg50", "overflow", 2),
    "thirty digits in a format": (X + "print(f'{x:.0f}')", "1e29", "ti84p", "decimals", 2),
    "a remainder": (X + "print(math.fmod(x, 3))", "1e16", "cg50", "decimals", 2),
    "a quotation mark": (N + "print(chr(n))", "34", "ti84p", "character", 2),
    "a last digit that is rounded": (
        X + "print(x + 0.2 > 0.3, round(20033342589.399 + x, 2))",
        *("0.1", "ti84p", "decimals", 2),
    ),
    "an angle": (X + "print(math.sin(x))", "1e15", "ti84p", "angle", 2),
    "a long list": (N + "a = [0] * n\nprint(a[n - 1])", "1000", "cg50", "list-length", 2),
    "a long string": (N + "s = 'ab' * n\nprint(s[n])", "200", "cg50", "text-length", 2),
    "a wide string": (N + "s = 'é' * n\nprint(s[n - 1])", "200", "cg50", "text-length", 2),
    "small letters": (
        N + "s = 'a' * n\ns += s + s + s\nprint(s[n])",
        *("1100", "ti84p", "memory", 3),
    ),
    "rows": (
        N + "g = [[0] for _ in range(n)]\nh = [[1] for _ in g]\nprint(g[n - 1], h[n - 1])",
        "600",
        "ti84pce",
        "heap",
        3,
    ),
    "a grid": (N + "g = [[0] * n for _ in range(n)]\nprint(g[0][3])", "60", "ti84p", "memory", 2),
    "recursion": (
        N + "def t(n):\n    return n + t(n - 1) if n else 0\nprint(t(n))",
        *("600", "cg50", "call-depth", 3),
    ),
    "strings in a list": (
        N + "a = ['word' + str(i) for i in range(n)]\nprint(a[0])",
        *("400", "cg50", "text-pool", 2),
    ),
    "a wide draw": (
        N + "print(random.randint(1, n) > 0)",
        "99999999999",
        "cg50",
        "random-bound",
        2,
    ),
    "no result": (
        N + "def f(n):\n    if n:\n        return 1\nprint([f(n)])",
        *("0", "ti84p", "no-result", 5),
    ),
    "after isinstance": (
        X + "if isinstance(x, float) and type(x) == float:\n    print(x**0.5)",
        *("-4", "ti84p", "value", 3),
    ),
    "an apostrophe": ("print('A')\nprint([input()])", "it's", "ti84p", "character", 2),
    "a complex result": (X + "print(x**0.5)", "-4", "ti84p", "value", 2),
    "a modular inverse": (N + "print(pow(3, n, 7))", "-1", "ti84p", "value", 2),
}


@pytest.mark.parametrize("lean", [False, True])
@pytest.mark.parametrize(("text", "typed", "target", "reason", "line"), PROVED.values(), ids=PROVED)
def test_each_reason_is_proved(text, typed, target, reason, line, lean):
    (outcome,) = verify_text(text, [typed], targets=[target], lean=lean).outcomes
    assert outcome.certain, outcome.describe()
    assert (outcome.reason.value, outcome.python_line) == (reason, line), outcome.describe()
    assert outcome.verdict == ("rounding" if reason == "decimals" else "limit")


@pytest.mark.parametrize("typed", ["{1000000000000.5}", "{1000000000001}"])
def test_a_long_typed_item_beside_infinity_is_a_limit(typed):
    text = "from calcgen import calc\nprint(min(calc.input_list()[0], float('inf')))"
    (outcome,) = verify_text(text, [typed], targets=["ti84p"]).outcomes
    assert (outcome.verdict, outcome.reason) == ("limit", Reason.WHOLE_NUMBER)
    assert "--big-integers" not in outcome.describe()


def judged(python, built_from, *inputs, target="ti84pce", **options):
    """Hold one program against the build of another, as if it had been miscompiled."""
    source = Source(python, "p.py")
    built = build_source(Source(built_from, "p.py"), TARGETS[target])
    checker = Checker(Reference(PythonProgram(source)), replace(built, source=source), **options)
    return checker.check(Case(inputs))


@pytest.mark.parametrize("target", TARGETS)
def test_a_collector_that_frees_nothing_is_a_mismatch(monkeypatch, target):
    assert judged(N + ROWS, N + ROWS, "200", target=target).passed
    monkeypatch.setattr("calcgen.compiler.lower.garbage._Plan.leaves_garbage", lambda *_: False)
    outcome = judged(N + ROWS, N + ROWS, "200", target=target)
    assert (outcome.verdict, outcome.status) == ("mismatch", "error")


def test_strings_that_are_never_reclaimed_are_a_mismatch(monkeypatch):
    text = N + "a = ['']\nfor i in range(n):\n    a[0] = 'word' + str(i)\nprint(a[0])"
    assert judged(text, text, "400", target="cg50").passed
    monkeypatch.setattr("calcgen.compiler.lower.garbage._Plan.leaves_garbage", lambda *_: False)
    assert judged(text, text, "400", target="cg50").verdict == "mismatch"


@pytest.mark.parametrize(
    ("text", "old", "new"),
    [
        ("def t(n):\n    return n + t(n - 1) if n else 0\nprint(t(n))", "n - 1", "n + 1"),
        ("a = [0] * n\nprint(a[n - 1])", "* n", "* (n * 999)"),
        ("x = n * 1e50\nprint(x * n)", "x * n", "x * x"),
        ("y = float('inf')\nx = n * 1e50\nprint(x * n < y)", "x * n < y", "x * x"),
        ("print('A')\na = [0] * (n * 999)\nprint(a[n])", "'A'", "'B'"),
        ("print(n)\nprint(n)\na = [0] * (n * 999)\nprint(a[n])", "print(n)\n", "n // (n - 5)\n"),
    ],
    ids=[
        "recursion",
        "a list",
        "overflow",
        "infinity",
        "a wrong line first",
        "a stop before the limit",
    ],
)
def test_a_limit_that_python_has_not_reached_excuses_nothing(text, old, new):
    assert judged(N + text, N + text.replace(old, new), "5").verdict == "mismatch"


@pytest.mark.parametrize(
    "text",
    [
        "print((n * n * n + 1) % 10)",
        "x = 0.1 + 0.2 - 0.3\nprint(x < 1, (n * n * n + 1) % 10)",
        "print(n**3 // 7 % 1000)",
        "print(math.comb(n // 10000, 30) % 1000)",
    ],
)
def test_a_wrong_whole_number_is_a_limit_only_with_lean(text):
    source = Source(N + text, "p.py")
    lean = build_source(source, TARGETS["ti84p"], lean=True)
    unchecked = replace(lean, options=Options())
    reference, case = Reference(PythonProgram(source)), Case(("777777",))
    assert Checker(reference, lean).check(case).reason is Reason.WHOLE_NUMBER
    assert Checker(reference, unchecked).check(case).verdict == "mismatch"


def test_a_long_number_spelt_with_zeros_is_a_limit_of_lean():
    text = "n = int(input())\nprint([n, 2 * n])"
    (outcome,) = verify_text(text, ["4" + "9" * 28], targets=["ti84p"], lean=True).outcomes
    assert outcome.reason is Reason.WHOLE_NUMBER


def stopping(python, words, wait="Pause ", **options):
    """The outcome of a model-written listing that prints A, shows these words and stops."""
    source, target = Source(python, "p.py"), TARGETS["ti84p"]
    rows = ",".join(f'"{row}"' for row in words.split("/"))
    tokens = formats.tokenize(
        f'Full\nClrHome\nDisp "A",{rows}\n{wait}\n1/0', target, plain_text=True
    )
    built = build_source(source, target)
    built = replace(built, program=replace(built.program, tokens=tokens))
    return Checker(Reference(PythonProgram(source)), built, **options).check(Case())


@pytest.mark.parametrize(
    ("step", "words", "verdict"),
    [
        ("x = n * n % 7 + n * n", "NUMBER TOO BIG/LINE 2", "limit"),
        ("x = n * n", "NUMBER TOO BIG/LINE 0", "mismatch"),
        ("x = n * n % 7", "NUMBER TOO BIG/LINE 2", "mismatch"),
        ("x = (n * n + 1) % 7", "NUMBER TOO BIG/LINE 2", "mismatch"),
        ("x = n * 1e9", "NUMBER TOO BIG/LINE 2", "mismatch"),
        ("x = n * n", "LIST TOO LONG/LINE 2", "mismatch"),
        ("x = n * n", "BAD INDEX/LINE 2", "mismatch"),
        ("x = [0] * 1000", "LIST TOO LONG/LINE 2", "limit"),
        ("x = [0] * 999", "LIST TOO LONG/LINE 2", "mismatch"),
        ("x = [[0] * 9]", "OUT OF ROOM/LINE 2", "mismatch"),
    ],
)
def test_the_words_of_a_stop_need_their_own_proof(step, words, verdict):
    outcome = stopping(f"n = 9999999; print('A')\n{step}\nprint(1)", words)
    assert outcome.verdict == verdict
    assert words.replace("/", ", ") in outcome.message


@pytest.mark.parametrize(
    ("words", "verdict"),
    [
        ("BAD INDEX/LINE 2", "agrees"),
        ("BAD INDEX/LINE 1", "mismatch"),
        ("BAD VALUE/LINE 2", "mismatch"),
        (" ", "mismatch"),
        ("B/BAD INDEX/LINE 2", "mismatch"),
    ],
)
def test_errors_can_be_judged_too(words, verdict):
    python = "a = [1]; print('A')\nprint(a[len(a)])"
    assert stopping(python, words, errors_too=True).verdict == verdict
    assert stopping(python, words).verdict == "set-aside"


@pytest.mark.parametrize("lean", [False, True])
@pytest.mark.parametrize(
    ("target", "listing", "verdict"),
    [
        ("ti84p", "ᴇ99*ᴇ99", "limit"),
        ("ti84p", "1+*2", "mismatch"),
        ("ti84p", "Goto Q", "mismatch"),
        ("ti84p", "ʟNONE(1)", "mismatch"),
        ("cg50", "1Exp99*1Exp99", "limit"),
        ("cg50", "1+*2", "mismatch"),
        ("cg50", "Goto 9", "mismatch"),
    ],
)
def test_an_overflow_does_not_excuse_faulty_code(target, listing, verdict, lean):
    source = Source("x = 1e60\nfor i in range(2):\n    x *= x\nprint(x)", "p.py")
    model = TARGETS[target]
    built = build_source(source, model, lean=lean)
    built = replace(built, program=replace(built.program, tokens=formats.tokenize(listing, model)))
    assert Checker(Reference(PythonProgram(source)), built).check(Case()).verdict == verdict


def test_an_outcome_takes_its_arguments_as_in_the_first_release():
    in_order = Outcome(
        "limit", Case(), "cg50", "", "", 0, 0, "", (), (), "error", False, True, True
    )
    assert in_order == Outcome("limit", Case(), "cg50", status="error", certain=True, made_up=True)
    assert not in_order.is_fault


def test_words_count_only_if_the_program_waits_on_them():
    python = "print('A')\nx = [0] * len('ab') * 999"
    assert stopping(python, "LIST TOO LONG/LINE 2").verdict == "limit"
    assert stopping(python, "LIST TOO LONG/LINE 2", wait="").verdict == "mismatch"


def test_where_python_raises_the_calculator_may_not_go_on():
    text = N + "print('A', end='')\nprint(6 // n)"
    assert judged(text, text, "0", errors_too=True).passed
    goes_on = text.replace("print(6 // n)", "")
    assert "goes on" in judged(text, goes_on, "0", errors_too=True).message


def test_a_case_past_its_time_is_no_pass():
    source = Source("t = 0\nfor i in range(int(input())):\n    t += i % 7\nprint(t)", "p.py")
    reference = Reference(PythonProgram(source))
    checker, case = Checker(reference, build_source(source, TARGETS["ti84p"])), Case(("30000",))
    assert checker.check(case, seconds=0).verdict == "not-run"
    assert checker.check(case).passed
    assert checker.check(case, seconds=0).verdict == "not-run"


def test_a_difference_with_no_time_for_its_proof_is_a_mismatch(monkeypatch):
    def never_done(self):
        raise OutOfTime

    monkeypatch.setattr("calcgen.verify.explain.Inquiry.excuse", never_done)
    assert verify_text(X + "print(x * x)", ["1e60"]).status == "mismatch"


def test_a_prompt_that_fills_the_row_and_ends_in_a_question_mark():
    for length in range(13, 29):
        text = f"print(int(input('{'How many cows in the long field'[: length - 1]}?')))"
        report = verify_text(text, ["3"])
        assert report.passed, report.describe()


def test_a_lean_comparison_that_loses_the_last_digit_is_a_limit():
    text = "n = int(input()) * 7\nprint([n + 1, n].index(n))"
    (outcome,) = verify_text(text, ["9999999999999"], targets=["ti84p"], lean=True).outcomes
    assert outcome.reason is Reason.WHOLE_NUMBER


def test_a_lean_difference_is_a_limit_where_the_checks_would_have_stopped():
    text = "g, v = int(input()), int(input())\nprint(g + 5 == g + v + 1)"
    (outcome,) = verify_text(text, ["42721284385192", "4"], targets=["ti84p"], lean=True).outcomes
    assert outcome.reason is Reason.WHOLE_NUMBER


def test_an_evaluated_float_is_checked_as_a_whole_number_would_be():
    report = verify_text("print(eval(input()) // 7)", inputs=["1e12"], targets=["ti84p"])
    assert [each.reason.value for each in report.failures] == ["whole-number"]
