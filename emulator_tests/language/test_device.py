"""Time, typed formulas, keys and stored lists, where a language program cannot show them."""

from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from string import ascii_uppercase

import forms
import pytest
from click.testing import CliRunner

import calcgen
from calcgen import formats
from calcgen.build import build_source
from calcgen.cli import main
from calcgen.compiler import CompileError
from calcgen.running import load
from calcgen.simulator.keyboard import spelt_out
from calcgen.source import Source
from calcgen.targets import MODELS, TARGETS
from calcgen.verify import Case, verify, verify_text
from calcgen.verify.verifier import verify_built

CALC = "from calcgen import calc\n"
COUNTER = CALC + 'runs = calc.recall("RUNS") + 1\ncalc.store("RUNS", runs)\nprint(runs)\n'
LOOKS = CALC + "n = 0\nwhile calc.key(wait=False) != 7:\n    n += 1\nprint(n)\n"
STOPWATCH = """import time
start, tick = time.time(), time.perf_counter()
time.sleep(3)
while time.monotonic() < tick + 5:
    time.sleep(0.5)
print(round(time.time() - start))
"""


def built(text, model, **options):
    return build_source(Source(text, "p.py"), MODELS[model], **options)


@pytest.fixture
def saved(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def save(text):
        (tmp_path / "p.py").write_text(text)
        return "p.py"

    return save


@pytest.mark.parametrize("model", MODELS)
def test_sleep_takes_about_that_long(saved, model):
    result = calcgen.run(saved("import time\ntime.sleep(4)\n"), model)
    waited = 4 * sum(view.is_timed for view in result.views)
    assert result.seconds + waited == pytest.approx(4, rel=0.1)


def test_the_clock_is_read_and_verify_says_that_it_replays_it(saved):
    assert calcgen.run(saved(STOPWATCH), "ti84pce").shown == ["5"]
    assert not forms.unlisted(built(STOPWATCH, "ti84pce").program)
    report = verify_text(STOPWATCH, targets=["ti84p", "ti84pce"])
    assert report.passed and "the clock is not checked" in report.describe()


@pytest.mark.parametrize("model", TARGETS)
def test_a_kept_value_lasts_from_run_to_run(saved, model):
    program, left = saved(COUNTER), {}
    for count in "123":
        result = calcgen.run(program, model, variables=left)
        assert result.shown == [count] and result.lists == {"RUNS": [Decimal(count)]}
        left = {name: value for name, value in result.variables.items() if type(value) is list}


def test_the_fixture_sets_and_reads_them(saved, tmp_path, calculator):
    result = calculator.run(tmp_path / saved(COUNTER), target="cg50", variables={"RUNS": 41})
    assert result.lists == {"RUNS": [42]}


def test_a_casio_list_that_holds_something_else_counts_as_nothing_kept(saved):
    assert calcgen.run(saved(COUNTER), "cg50", dirty=True).shown == ["1"]


@pytest.mark.parametrize("model", TARGETS)
def test_set_names_a_stored_list(saved, model):
    program = saved(CALC + 'print(sum(calc.recall_list(1)) + calc.recall("BEST"))\n')
    options = ["-t", model, "--set", "L1={1,2.5}", "--set", "best=10"]
    assert "13.5" in CliRunner().invoke(main, ["run", program, *options]).output
    assert "verified, 1 case" in CliRunner().invoke(main, ["verify", program, *options]).output


@pytest.mark.parametrize(("model", "name"), [("ti84p", 6), ("ti84p", "A"), ("cg50", 9)])
def test_a_lean_program_keeps_its_own_lists_elsewhere(saved, model, name):
    lists = "".join(f"a{n} = [len(kept), {n}]\n" for n in range(6))
    uses = "".join(f"a{n}.append(1)\nprint(sum(a{n}))\n" for n in range(6))
    text = f"{CALC}kept = calc.recall_list({name!r})\n{lists}{uses}"
    assert verify(saved(text), targets=[model], lists={name: [4, 5]}, lean=True).passed


def test_the_casios_heap_keeps_off_a_list_that_is_asked_for(saved):
    text = CALC + "rows = []\nfor n in calc.recall_list(26):\n    rows.append([n] * int(n))\n"
    text += "    rows[0].append(1)\nprint(rows)\n"
    assert verify(saved(text), targets=["cg50"], lists={"L26": [2, 3]}).passed


def test_a_list_that_may_hold_infinity_is_stored_while_it_does_not():
    text = CALC + "n = int(input())\ncalc.store_list(2, [1, n or float('inf')])\n"
    assert verify_text(text, ["4"], targets=["ti84p"]).passed
    report = verify_text(text, ["0"], targets=["ti84p"])
    assert not report.passed
    assert report.status != "mismatch"


@pytest.mark.parametrize("model", ["ti84p", "cg50"])
def test_verify_notices_a_wrong_list(model):
    right = built(CALC + "calc.store_list(2, [31, 4])\n", model)
    listing = formats.detokenize(right.program.tokens, right.program.dialect)
    tokens = formats.tokenize(listing.replace("31", "32"), right.target)
    report = verify_built(
        [replace(right, program=replace(right.program, tokens=tokens))], cases=[Case()]
    )
    assert report.status == "mismatch"
    assert "leaves L2 as {31,4}, the calculator as {32,4}" in report.describe()


def test_verify_uses_cases_and_leaves_the_computers_lists_alone(saved, tmp_path):
    program = saved(COUNTER + "if runs == 4712:\n    print(0)\n")
    (tmp_path / "p.cases").write_text("RUNS=4711\n")
    (own := tmp_path / "calculator-lists.json").write_text('{"RUNS": [7]}')
    report = verify(program, targets=["cg50"])
    assert report.passed and report.outcomes[0].case.lists == (("RUNS", "{4711}"),)
    assert own.read_text() == '{"RUNS": [7]}'


def test_a_field_like_a_setting_is_an_answer_where_no_list_has_that_name(saved, tmp_path):
    (tmp_path / "p.cases").write_text("L1=5\n")
    report = verify(saved("print(len(input()))\n"), targets=["ti84p"])
    assert report.passed and report.outcomes[0].case.inputs == ("L1=5",)


def test_an_empty_list_is_a_limit_of_the_casio_alone(saved):
    program = saved(CALC + "print(len(calc.recall_list(1)))\n")
    report = verify(program, lists={"L1": []})
    assert [(each.target, each.verdict) for each in report.failures] == [("cg50", "limit")]


@pytest.mark.parametrize("model", ["ti84p", "cg50"])
def test_every_letter_has_its_key(saved, model):
    program = saved(CALC + "print(''.join(calc.letter() for _ in range(26)))\n")
    assert "".join(calcgen.run(program, model, keys=list(ascii_uppercase)).shown) == ascii_uppercase


@pytest.mark.parametrize("model", TARGETS)
def test_each_look_at_the_keys_takes_one_step_of_the_script(saved, model):
    assert calcgen.run(saved(LOOKS), model, keys=["none*12", "none", "7"]).shown == ["13"]


@pytest.mark.parametrize("model", ["ti84p", "cg50"])
def test_a_timed_key_comes_at_its_time(saved, model):
    result = calcgen.run(saved(LOOKS), model, keys=["7@1.5"])
    assert int(result.shown[0]) > 10 and 1.5 < result.seconds < 1.8


@pytest.mark.parametrize(("model", "key"), [("ti84p", "7"), ("cg50", "-1")])
def test_only_a_ti_keeps_a_key_that_is_tapped_during_a_sleep(saved, model, key):
    program = saved(CALC + "import time\ntime.sleep(1)\nprint(calc.key(wait=False))\n")
    assert calcgen.run(program, model, keys=["7@0.5"]).shown == [key]


@pytest.mark.parametrize("model", ["ti84p", "cg50"])
def test_the_snake_eats_and_its_score_is_kept(model):
    """Steers by what the last screen shows: first to the food's row, then along it."""
    snake, keys = load(Path(__file__).parents[2] / "examples/snake.py", model), []
    board = snake.run(seed=3).pages[0]
    row, column = next((at, text.index("*")) for at, text in enumerate(board) if "*" in text)
    assert row != 2 and column != 3, "choose another seed"
    keys += ["up" if row < 2 else "down", f"none*{3 * abs(row - 2) - 1}"]
    keys += ["left" if column < 3 else "right", f"none*{3 * abs(column - 3) - 1}"]
    result = snake.run(seed=3, keys=keys)
    assert result.shown[-2:] == ["SCORE 1", "BEST 1"] and result.lists == {"SNAKE": [1]}
    assert verify_built([snake.built], cases=[Case(keys=tuple(spelt_out(keys)), seed=3)]).passed


@pytest.mark.parametrize("use", ["eval(input())", "calc.function()(0)"])
@pytest.mark.parametrize(
    ("answer", "status"), [("A+1", "verified"), ("1+", "limit"), ("1/0", "limit")]
)
def test_a_try_catches_a_wrong_letter_but_no_other_fault(use, answer, status):
    text = f"{CALC}try:\n    print({use})\nexcept Exception:\n    print('NO')\n"
    assert verify_text(text, [answer], targets=["ti84p", "cg50"]).status == status


def test_verify_never_runs_an_answer_as_python(tmp_path):
    answer = f"open({str(tmp_path / 'made')!r},'w')"
    report = verify_text("print(eval(input()))\n", [answer], targets=["ti84p"])
    assert not report.passed and not (tmp_path / "made").exists()


@pytest.mark.parametrize(
    ("text", "model", "message", "mended"),
    [
        ("print(eval(input() + '+1'))", "ti84p", "only on an answer", "print(eval(input()) + 1)"),
        ("print(eval('1'))", "ti84p", "only on an answer", "print(float('1'))"),
        (
            "s = input()\nprint('/' in s, eval(s))",
            "cg50",
            "searched for '/'",
            "print(eval(input()))",
        ),
        ("import time\nprint(time.time())", "cg50", "has no clock", "print(1)"),
        ("import time\nprint(time.time())", "ti83p", "has no clock", "print(1)"),
        ("calc.store('HIGHSCORE', 1)", "cg50", "no list can be called", "calc.store('HIGH', 1)"),
        ("calc.key(wait=input())", "cg50", "not supported with", "calc.key(wait=False)"),
        ("print(eval(input(), {'t': 1}))", "cg50", "only x", "print(eval(input(), {'x': 1}))"),
        ("from ti_system import *\nget_key()", "cg50", "or calc.key", "calc.key(wait=False)"),
        ("calc.store(7, 1)", "ti84p", "has no list L7", "calc.store('DATA', 1)"),
        ("calc.store(input(), 1)", "ti84p", "must be known", "calc.store('BEST', 1)"),
        ("calc.store_list(1, ['a'])", "ti84p", "only numbers", "calc.store_list(1, [ord('a')])"),
        (
            "\n".join(f"calc.store('{name}', 1)" for name in "ABCDEFG"),
            *("cg50", "at most 6 named lists", "calc.store_list('A', [1] * 7)"),
        ),
    ],
)
def test_refusal(text, model, message, mended):
    with pytest.raises(CompileError, match=message):
        built(CALC + text, model)
    built(CALC + mended, model)
