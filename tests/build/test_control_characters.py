"""No command passes on a control character from a user's file."""

import io
import json
import sys
import unicodedata
from pathlib import Path

import pytest
from click.testing import CliRunner
from rich.text import Text

from calcgen.cli import main
from calcgen.cli.drawing import DrawingConsole
from calcgen.cli.harmless import harmless_streams

ORDERS = "\x1b[31m\x1b]0;title\x07\x08\x7f\x9b2J\u202e\u2066"
FILES = {
    "refused.py": f"import re  # {ORDERS}",
    "broken.py": f"print( {ORDERS}",
    "stops.py": f"print(1 // int(input()))  # {ORDERS}",
    "differs.py": f"print(0.1 + float(input()) == 0.3)  # {ORDERS}",
    "cased.py": "print(int(input()))",
    "cased.cases": f"1{ORDERS}",
    "bad.bas": f"Disp 1\n{ORDERS}",
    "bad.d": f"sum 2d6 {ORDERS}",
    "set.txt": f"a{ORDERS}: 1 2 3\nb: 2 2 2\nc: 1 1 4",
}
COMMANDS = [
    "build refused.py", "build broken.py", "build bad.bas", "build bad.d", "roll bad.d",
    "show stops.py --annotate", "run stops.py -i 0 --trace --profile", "verify differs.py -i 0.2",
    "verify cased.py", "dice set set.txt", "dice set set.txt --csv",
    f"build gone{ORDERS}.py", f"run stops.py --name {ORDERS} -i {ORDERS}", f"build --{ORDERS}",
]  # fmt: skip


def controls(text):
    return {char for char in text if unicodedata.category(char) in ("Cc", "Cf", "Cs")} - {"\n"}


@pytest.mark.parametrize("command", COMMANDS, ids=ascii)
def test_command(calcgen, command):
    for name, text in FILES.items():
        Path(name).write_text(text, encoding="utf-8")
    # With colour, click keeps escape sequences, as it does on a terminal.
    output = CliRunner().invoke(main, command.split(" "), color=True).output
    assert output and "fault in calcgen" not in output
    assert not controls(output)


def test_the_caret_stays_under_its_place(calcgen):
    Path("x.py").write_text('"\x1b\x07"; import re', encoding="utf-8")
    lines = calcgen("build", "x.py").stderr.splitlines()
    at = max(number for number, line in enumerate(lines) if "␛␇" in line)
    assert lines[at].index("import") == lines[at + 1].index("^")


def test_json_keeps_the_text(calcgen):
    Path("stops.py").write_text(FILES["stops.py"], encoding="utf-8")
    document = json.loads(calcgen("run", "stops.py", "-i", "1", "--profile", "--json").stdout)
    assert FILES["stops.py"] in [row["text"] for row in document["profile"]]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_name_that_is_not_text(calcgen):
    Path("caf\udce9\x1b.py").write_text("print(1)")
    result = calcgen("build", "caf\udce9\x1b.py", "-t", "cg50")
    assert result.exit_code == 0 and "caf�␛.py is called CAF" in result.stderr


def test_a_drawing_keeps_its_own_colours_only(monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setattr(sys, "stdout", terminal := io.StringIO())
    with harmless_streams():
        DrawingConsole(sys.stdout).print(Text("\x1b[2J", style="red"))
    assert terminal.getvalue() == "\x1b[31m␛[2J\x1b[0m\n"
