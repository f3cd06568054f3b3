import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from calcgen import compiler, formats
from calcgen.build import BuildError, build, build_source, load_source
from calcgen.targets import MODELS, TI84P


def written(folder="out"):
    files = (path for path in Path(folder).glob("*/*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def assert_refused(result, *words):
    assert result.exit_code == 2
    assert result.stderr.count("\n") == 1 and "fault in calcgen" not in result.stderr
    assert all(word in result.stderr for word in words), result.stderr
    assert not Path("out").is_dir()


def test_writes_each_targets_files_and_prints_their_sizes(calcgen):
    result = calcgen("build", "two.py")
    assert sorted(written()) == [
        *("cg50/TWO.bas", "cg50/TWO.g3m", "cg50/TWO.txt", "ti84p/TWO.8xp", "ti84p/TWO.bas"),
        *("ti84pce/TWO.8xp", "ti84pce/TWO.bas"),
    ]
    size = len(written()["ti84p/TWO.8xp"]) - 76
    assert result.stdout.split()[:3] == [str(Path("out/ti84p/TWO.8xp")), str(size), "bytes"]
    assert not result.stderr


def test_two_processes_build_identical_bytes(calcgen):
    for seed in "12":
        command = [sys.executable, "-c", "from calcgen.cli import main; main()"]
        arguments = ["build", "diceodds", "-t", "cg50", "-o", seed]
        subprocess.run(command + arguments, env={**os.environ, "PYTHONHASHSEED": seed}, check=True)
    assert written("1") == written("2") != {}


@pytest.mark.parametrize(
    ("stem", "name"), [("3dice", "P3DICE"), ("compound_interest", "COMPOUND"), ("é t", "ET")]
)
def test_says_which_legal_name_a_program_gets(calcgen, stem, name):
    Path(f"{stem}.py").write_text("print(1)")
    result = calcgen("build", f"{stem}.py", "-t", "cg50")
    assert f"is called {name} on the calculator" in result.stderr
    assert formats.read_programs(f"out/cg50/{name}.g3m")[0].name == name


def test_refuses_two_programs_of_one_name(calcgen):
    Path("compound_a.py").write_text("print(1)")
    Path("compound_b.py").write_text("print(2)")
    assert_refused(calcgen("build", "compound_a.py", "compound_b.py"), "COMPOUND", "--name")
    assert_refused(calcgen("build", "compound_a.py", "two.py", "--name", "X"), "one program")


def test_a_define_changes_the_program(calcgen):
    build("two.py", targets=["ti84p"], defines={"TIMES": "7"}, name="seven")
    assert calcgen("run", "out/ti84p/SEVEN.8xp", "-i", "6").stdout.count("42") == 1
    assert "NAME=VALUE" in calcgen("build", "two.py", "-D", "TIMES").stderr
    assert "OTHER" in calcgen("build", "two.py", "-D", "OTHER=1").stderr


def test_optimisation_can_be_switched_off(calcgen):
    source = load_source("diceodds")
    best = build_source(source, TI84P).size
    assert build_source(source, TI84P, optimise=False).size > best
    assert build_source(source, TI84P, without=compiler.PASSES).size > best
    assert_refused(calcgen("build", "two.py", "--without", "magic"), "no pass 'magic'")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_reads_python_as_windows_editors_save_it(calcgen, encoding):
    text = '# café\nfor i in range(2):\n\tprint("N", i)\n'
    Path("saved.PY").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert load_source("saved.PY").text == text


def test_heeds_a_coding_comment(calcgen):
    Path("greek.py").write_bytes('# coding: iso-8859-7\nprint("π")\n'.encode("iso-8859-7"))
    assert 'print("π")' in load_source("greek.py").text


def test_a_roll_definition_becomes_a_roller(calcgen):
    Path("pool.d").write_text("sum N d6")
    assert calcgen("build", "pool.d", "-D", "N=3", "--verify").exit_code == 0
    assert "ti84p/POOL.8xp" in written()
    with pytest.raises(BuildError, match="whole number"):
        load_source("pool.d", {"N": "x"})


def test_repackages_a_listing_for_its_own_brand(calcgen):
    Path("hello.bas").write_text('Disp "HI"\n2->A\n')
    assert calcgen("build", "hello.bas").exit_code == 0
    assert {name.split("/")[0] for name in written()} == {"ti84p", "ti84pce"}
    assert calcgen("build", "out/ti84p/HELLO.8xp", "-o", "again").exit_code == 0
    assert written("again") == written()
    result = calcgen("build", "out/ti84p/HELLO.8xp", "-t", "cg50")
    assert result.exit_code == 2 and "TI-84 program" in result.stderr


def test_a_ce_command_skips_the_84_plus_unless_it_is_asked_for(calcgen):
    Path("new.bas").write_text("Disp toString(1)\n")
    assert_refused(calcgen("build", "new.bas", "-t", "ti84p"), "toString(")
    assert "no ti84p file" in calcgen("build", "new.bas").stderr
    assert sorted(written()) == ["ti84pce/NEW.8xp", "ti84pce/NEW.bas"]


def test_repackaging_never_overwrites_its_own_input(calcgen):
    listing = Path("out/ti84p/MINE.bas")
    listing.parent.mkdir(parents=True)
    listing.write_text(":Disp 1\n:2->A\n")
    assert calcgen("build", str(listing)).exit_code == 0
    assert listing.read_text() == ":Disp 1\n:2->A\n"


def test_warns_when_a_program_will_not_fit(calcgen):
    Path("big.bas").write_text('Disp "ABCDEFGHIJKLMNOP"\n' * 1300)
    result = calcgen("build", "big.bas")
    assert result.exit_code == 0
    assert result.stderr.count("Warning") == 1 and "will not fit the TI-84 Plus's" in result.stderr


@pytest.mark.parametrize("command", ["build", "show"])
@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("missing.py", "No such file"),
        ("missing.8xp", "No such file"),
        ("nothing", "diceodds"),
        ("two", "two.py?"),
        ("empty.py", "empty"),
        ("empty.8xp", "empty"),
        ("binary.py", "not a text file"),
        ("cut.8xp", "cut.8xp"),
        ("flipped.8xp", "checksum"),
    ],
)
def test_a_bad_file_gets_one_line(calcgen, command, name, cause):
    good = build_source(load_source("two.py"), TI84P).files()[".8xp"]
    contents = {"empty.py": b"", "empty.8xp": b"", "binary.py": bytes(range(256))}
    contents |= {"cut.8xp": good[:-9], "flipped.8xp": good[:-4] + b"\x39" + good[-3:]}
    if name in contents:
        Path(name).write_bytes(contents[name])
    assert_refused(calcgen(command, name), cause)


def test_an_unwritable_folder_gets_one_line(calcgen):
    Path("out").write_text("a file")
    assert_refused(calcgen("build", "two.py"), "cannot write")


def test_one_refused_program_stops_them_all(calcgen):
    Path("bad.py").write_text("with open('a'):\n    pass\n")
    result = calcgen("build", "two.py", "bad.py")
    assert result.exit_code == 2 and "bad.py:1:1" in result.stderr
    assert not Path("out").exists()


def test_a_mismatch_writes_nothing(calcgen, monkeypatch):
    compile_with = compiler.compile_with

    def wrong(text, *args, **options):
        return compile_with(text.replace("2", "3"), *args, **options)

    monkeypatch.setattr(compiler, "compile_with", wrong)
    result = calcgen("build", "two.py", "--verify")
    assert result.exit_code == 1 and "MISMATCH" in result.stdout
    assert not Path("out").exists()


def test_a_listing_cannot_be_verified_alone(calcgen):
    assert_refused(calcgen("build", "hwcheck", "--verify"), "--against")


def test_lean_reaches_the_compiler_and_says_what_it_gives_up(calcgen, monkeypatch):
    compile_with, asked = compiler.compile_with, []

    def spy(*args):
        asked.append(args[-1].lean)
        return compile_with(*args)

    monkeypatch.setattr(compiler, "compile_with", spy)
    assert "NUMBER TOO BIG" in calcgen("build", "two.py", "-t", "cg50", "--lean").stderr
    calcgen("show", "two.py", "-t", "cg50", "--lean")
    assert build_source(load_source("two.py"), TI84P, lean=True).options.lean
    assert "NUMBER TOO BIG" not in calcgen("build", "two.py", "-t", "cg50").stderr
    assert asked == [True, True, True, False]


def test_says_what_a_program_changes_as_show_does(calcgen):
    Path("x.bas").write_text("Degree\n2->A\n{1}->L1\nDelVar L1\n")
    changes = ["Overwrites: A, L₁", "Deletes when done: L₁", "Sets modes: Degree"]
    printed = [line.strip() for line in calcgen("build", "x.bas").stdout.splitlines()]
    assert printed[-4:] == ["X on ti84p, ti84pce", *changes]
    assert calcgen("show", "x.bas").stdout.splitlines()[1:4] == changes


def test_refusals_for_every_target_and_program_come_in_one_round_each_once(calcgen):
    Path("a.py").write_text(f's = ["{"s" * 256}"]\nprint("円")\nimport re\n', encoding="utf-8")
    Path("b.py").write_text("print(nothing)\n")
    refusal = calcgen("build", "a.py", "missing.py", "two.py", "b.py").stderr
    places = re.findall(r"\w+\.py(?::\d)?", refusal)
    assert places == ["a.py:1", "a.py:2", "a.py:3", "missing.py", "b.py:1"]
    assert "at most 255 characters on the Casio fx-CG50" in refusal
    assert "the TI-84 Plus, TI-84 Plus CE and Casio fx-CG50 cannot show '円'" in refusal


def test_a_file_for_another_model_is_also_repackaged_for_that_one(calcgen):
    calcgen("build", "two.py", "-t", "ti83p", "-o", "old")
    calcgen("build", "old/ti83p/TWO.8xp")
    assert {name.split("/")[0] for name in written()} == {"ti83p", "ti84p", "ti84pce"}


def test_names_the_data_that_it_does_not_write(calcgen):
    from tivars import TIProgram, TIRealList

    numbers = TIRealList([], name="TOLLS")
    numbers.load_string("{1,2}")
    with zipfile.ZipFile("game.zip", "w") as archive:
        archive.writestr("GAME.8xp", TIProgram("Disp 1", name="GAME").export().bytes())
        archive.writestr("TOLLS.8xl", numbers.export().bytes())
    assert "also holds ʟTOLLS" in calcgen("build", "game.zip").stderr


def test_warns_once_of_a_line_that_cannot_run(calcgen):
    Path("x.bas").write_text("Disp 1\nDisp 1+*2\n")
    result = calcgen("build", "x.bas")
    assert result.exit_code == 0 and result.stderr.count("Warning: x.bas: X, line 2") == 1


@pytest.mark.parametrize(
    ("header", "depth", "warning"),
    [
        ("while input() == 'A':", 10, ""),
        ("while input() == 'A':", 11, "DEEP has 11 loops open at once on the Casio"),
        ("if int(input()):", 31, ""),  # the innermost is a =>, which opens no block
        ("if int(input()):", 32, "blocks open at once on the Casio, and HWCHECK tests only 30"),
    ],
)
def test_warns_of_a_casio_program_that_nests_deeper_than_is_tested(calcgen, header, depth, warning):
    lines = [*[header] * depth, "print(1)"]
    Path("deep.py").write_text("".join(f"{' ' * at}{line}\n" for at, line in enumerate(lines)))
    result = calcgen("build", "deep.py", "--lean", "-t", "cg50", "-t", "fx9750", "-t", "ti84p")
    assert result.exit_code == 0
    assert result.stderr.count("Warning") == bool(warning) and warning in result.stderr


def test_all_means_every_model(calcgen):
    assert calcgen("build", "two.py", "-t", "all").exit_code == 0
    assert {name.split("/")[0] for name in written()} == set(MODELS)
    assert {path.parent.name for path in build("two.py", targets=["all"])} == set(MODELS)


def test_building_running_and_verifying_import_no_picture_library(calcgen):
    script = """
import sys
from calcgen.cli import main
for line in ("build two.py --verify", "show two.py", "run two.py -i 1", "verify magicsq -i 3"):
    assert not main(line.split(), standalone_mode=False)
assert "calcgen.simulator" in sys.modules
assert not {"matplotlib", "PIL", "numpy"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
