"""Random programs mean the same on every calculator, and a fault in one would be found."""

from dataclasses import replace

import comparison
import fuzz
import pytest
from builds import Build, one_build_for
from comparison import FAULTS, compare, worst
from generator import generate
from grid_programs import generate_grids
from samples import Sample
from shrinker import shrink

TI = [Build("ti84p")]


@pytest.mark.parametrize("seed", range(1, 31))
def test_random_programs_agree_with_cpython(seed):
    sample = generate(seed)
    finding = worst(compare(sample, one_build_for(seed)))
    assert finding.verdict not in FAULTS, fuzz.describe(*shrink(sample, finding))


@pytest.mark.parametrize("seed", range(1, 41))
def test_grids_agree_with_cpython(seed):
    sample = generate_grids(seed)
    finding = worst(compare(sample, one_build_for(seed)))
    assert finding.verdict not in FAULTS, fuzz.describe(*shrink(sample, finding))


def test_a_seed_fixes_its_program():
    assert generate(7) == generate(7)
    assert generate(7).text != generate(8).text


@pytest.fixture
def miscompile(monkeypatch):
    """Have every build made from a text with one thing replaced."""
    build_source = comparison.build_source

    def install(old, new):
        def build(source, target, **options):
            wrong = replace(source, text=source.text.replace(old, new))
            return replace(build_source(wrong, target, **options), source=source)

        monkeypatch.setattr(comparison, "build_source", build)

    return install


def test_a_miscompiled_program_is_found_and_shrunk(miscompile):
    miscompile("max", "min")
    text = "a = [4, 5]\nfor i in range(3):\n    a.append(i)\n    print(max(a[i], 9) + i)\n"
    (finding,) = compare(Sample(text, 1), TI)
    assert (finding.verdict, finding.kind) == ("unexplained", "output differs")
    small, _ = shrink(Sample(text, 1), finding)
    assert "max" in small.text
    assert "for" not in small.text


@pytest.mark.parametrize(
    ("old", "new", "verdict"),
    [
        ("a[2]", "a[2]", "raised"),
        ("a[2]", "a[1]", "unexplained"),
        ("print(7)", "print(7); print(8)", "unexplained"),
        ("print(7)\nprint(6)", "pass", "unexplained"),
    ],
)
def test_the_calculator_must_stop_where_python_raises(miscompile, old, new, verdict):
    miscompile(old, new)
    (finding,) = compare(Sample("a = [4, 5]\nprint(7)\nprint(6)\nprint(a[2])\n", 1), TI)
    assert finding.verdict == verdict


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("x = int(input())\nprint(x * 0.1 == 0.3)\n", "rounding"),
        ("x = int(input())\nprint((x + 14) ** 19 % 997)\n", "limit"),
        ("x = int(input())\nprint([repr('a' * x)])\n", "limit"),
        ("import re\n", "refused"),
    ],
)
def test_differences_are_told_apart(text, verdict):
    assert worst(compare(Sample(text, 1), TI)).verdict == verdict


def test_the_script_counts_and_saves_faults(miscompile, monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(fuzz, "generate", lambda seed, *_: Sample("print(7)\n", seed))
    miscompile("print(", "print(1, ")
    assert fuzz.main(["--count=1", "--seed=2", "--shrink=1", f"--output={tmp_path}"]) == 1
    assert "FAULTS with the seeds 2" in capsys.readouterr().out
    assert "print(" in (tmp_path / "unexplained_2.py").read_text("utf-8")
