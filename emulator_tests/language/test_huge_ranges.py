"""Verification sets a huge range aside, so the simulator alone shows that zip can cut one short."""

import pytest

from calcgen import simulator
from calcgen.build import build_source, load_source
from calcgen.targets import TARGETS
from calcgen.verify.screens import new_rows

PROGRAM = """\
start = int(input())
for place, letter in zip(range(start, 10**16 + start), "ab"):
    print(letter, place)
"""


@pytest.mark.parametrize("target", TARGETS)
def test_range_with_a_rounded_end_can_be_zipped(target, tmp_path):
    path = tmp_path / "pairs.py"
    path.write_text(PROGRAM)
    built = build_source(load_source(path), TARGETS[target])
    result = simulator.run(built.program, built.target, inputs=("30",))
    assert result.status == "finished"
    assert [row.text.strip() for view in new_rows(result.views) for row in view] == ["a 30", "b 31"]


def test_none_in_a_slice_reaches_the_end_of_a_long_range(tmp_path):
    path = tmp_path / "slices.py"
    path.write_text("for end in [None, 2]:\n    print(len(range(5_000_000)[:end]))\n")
    built = build_source(load_source(path), TARGETS["ti84p"])
    result = simulator.run(built.program, built.target)
    rows = [row.text.strip() for view in new_rows(result.views) for row in view]
    assert rows[:2] == ["5000000", "2"]
