"""The bridge gives the web page what the command line gives."""

import base64
import io
import json
import tempfile
import time
import zipfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from calcgen import bridge
from calcgen.bridge.catalogue import catalogue
from calcgen.cli import main
from calcgen.source import PROGRAMS
from calcgen.targets import MODELS

EXAMPLES = Path(__file__).parents[2] / "examples"
DOUBLE = 'n = int(input("N? "))\nprint(2 * n)\n'


class Page:
    """Sends each event once the run has come to the state that stands before it."""

    def __init__(self, *script):
        self.script, self.news = list(script), []

    def report(self, news):
        self.news.append(json.loads(news))

    def listen(self, seconds):
        if self.script and self.news and self.news[-1]["state"] == self.script[0][0]:
            return self.script.pop(0)[1]
        assert seconds is not None, "the run would wait for ever"
        time.sleep(seconds)


def reply(method, page=None, **arguments):
    return json.loads(bridge.call(method, json.dumps(arguments), page))


def call(method, page=None, **arguments):
    answer = reply(method, page, **arguments)
    assert "value" in answer, answer
    return answer["value"]


def source(text, filename="lesson.py", **rest):
    return {"filename": filename, "text": text, **rest}


def run(program, model, page):
    return call("run", page, source=program, model=model, speed=None, seed=1)


def rows(shown):
    return [row["text"].strip() for row in shown["screen"]["rows"] if row["text"]]


@pytest.fixture
def command(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def invoke(*words):
        result = CliRunner().invoke(main, words)
        assert result.exit_code == 0, result.output
        return result.stdout

    return invoke


@pytest.mark.parametrize("switches", [[], ["lean"], ["big-integers"]])
def test_files_and_pack_are_those_of_the_command_line(command, switches):
    Path("lesson.py").write_text(DOUBLE)
    command("build", "lesson.py", "-t", "all", "--pack", *(f"--{each}" for each in switches))
    program = source(DOUBLE, **{each.replace("-", "_"): True for each in switches})

    for built in call("build", source=program, models=list(MODELS))["built"]:
        folder = Path("out", built["model"])
        assert sorted(built["files"]) == sorted(path.name for path in folder.iterdir())
        for name in built["files"]:
            file = call("file", source=program, model=built["model"], ending=Path(name).suffix)
            assert file["filename"] == name
            assert base64.b64decode(file["base64"]) == (folder / name).read_bytes()
    pack = call("pack", source=program, models=list(MODELS))
    assert base64.b64decode(pack["base64"]) == Path("out", pack["filename"]).read_bytes()


def test_an_edit_is_built_afresh_and_its_listing_names_the_python_lines():
    for word in ("ONE", "TWO"):
        (built,) = call("build", source=source(f'\nprint("{word}")'), models=["ti84p"])["built"]
        assert {"text": f'Disp "{word}', "pythonLine": 2} in [
            line | {"text": line["text"].rstrip('"')} for line in built["listing"]
        ]


@pytest.mark.parametrize(
    ("program", "place", "words"),
    [
        (source("x = 1\né = 2; import re"), (2, 8), "the module re"),
        (source("𝐱 = 2; import re"), (1, 9), "the module re"),
        (source("# coding: latin-1\né = 2; import re"), (2, 8), "the module re"),
        (source("é = 2; x = = 1"), (1, 12), "syntax"),
        (source("\\ a note\nsum 3d6 +* 2", "dice.d"), (2, 10), "*"),
        (source("  \n"), (0, 1), "lesson.py is empty"),
        (source("#" * 1_000_001), (0, 1), "limit of 1,000,000 bytes"),
    ],
)
def test_a_refusal_is_placed_as_an_editor_counts(program, place, words):
    build = call("build", source=program, models=["ti84p", "cg50"])

    (problem,) = build["problems"]
    assert (problem["line"], problem["column"]) == place
    assert words in problem["message"] and not build["built"]


@pytest.mark.parametrize("name", ["../../up.py", "a\0b.py", "é" * 300 + ".py", "\ud800.py", ".py"])
def test_any_file_name_gives_a_result_and_writes_nothing(name, tmp_path, monkeypatch):
    temporary = tmp_path / "tmp"
    temporary.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(temporary))
    monkeypatch.chdir(tmp_path)

    build = call("build", source=source("print(1)", name), models=["cg50"])

    assert build["built"] or build["problems"]
    assert Path.cwd() == tmp_path and list(tmp_path.rglob("*")) == [temporary]


def test_a_dropped_file_opens_for_its_own_model_first_and_runs():
    made = call("file", source=source(DOUBLE), model="fx9750", ending=".g1m")

    opened = call("open_file", source=made)
    ending = run(made, "fx9750", Page(("prompt", "answer:21"), ("pause", "key:exe")))

    assert [built["model"] for built in opened["built"]] == ["fx9750", "cg50"]
    assert (ending["status"], "42" in rows(ending)) == ("finished", True)


def test_a_files_main_program_comes_first_on_any_model_and_each_can_be_downloaded():
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, listing in {"HELPER": "Disp 1", "MAIN": "prgmHELPER"}.items():
            made = call("file", source=source(listing, f"{name}.bas"), model="ti84p", ending=".8xp")
            archive.writestr(made["filename"], base64.b64decode(made["base64"]))
    game = {"filename": "game.zip", "base64": base64.b64encode(data.getvalue()).decode()}

    builds = [call("open_file", source=game), call("build", source=game, models=["ti83p"])]

    assert [build["built"][0]["name"] for build in builds] == ["MAIN", "MAIN"]
    for choice, filename in [({}, "MAIN.8xp"), ({"program": "HELPER"}, "HELPER.8xp")]:
        file = call("file", source=game | choice, model="ti83p", ending=".8xp")
        assert file["filename"] == filename


@pytest.mark.parametrize(
    ("model", "ending", "other"), [("ti84p", ".8xp", "cg50"), ("cg50", ".g3m", "ti84p")]
)
def test_a_file_is_refused_for_the_other_brand(model, ending, other):
    made = call("file", source=source("print(1)"), model=model, ending=ending)

    (problem,) = call("build", source=made, models=[other])["problems"]

    assert made["filename"] in problem["message"]


def test_a_damaged_file_is_refused_by_name():
    damaged = {"filename": "GAME.8xp", "base64": base64.b64encode(b"**TI83").decode()}

    (problem,) = call("open_file", source=damaged)["problems"]

    assert problem["message"].startswith("GAME.8xp: it is cut short")
    assert reply("run", source=damaged, model="ti84p", speed=1, seed=1)["error"] == "refused"


def test_typing_shows_on_the_screen_and_can_be_corrected():
    keys = ["(-)", "2", "9", "del", "1", "enter"]
    page = Page(*[("prompt", f"key:{key}") for key in keys])

    ending = run(source("Input A\nDisp A+50", "A.bas"), "ti84p", page)

    assert "?⁻29" in [rows(frame)[-1] for frame in page.news]
    assert "29" in rows(ending)


def test_an_answer_waits_for_the_next_prompt_or_menu():
    listing = 'Pause \nMenu("M","A",A,"B",B)\nLbl A\nStop\nLbl B\nInput N\nDisp 2N'
    page = Page(("pause", "answer:2"), ("pause", "answer:4"), ("pause", "key:enter"))

    assert "8" in rows(run(source(listing, "A.bas"), "ti84p", page))


def test_a_running_program_gets_keys():
    listing = "Repeat K\ngetKey→K\nEnd\nDisp K"

    assert "25" in rows(run(source(listing, "A.bas"), "ti84p", Page(("keys", "key:up"))))


@pytest.mark.parametrize(
    ("listing", "state"),
    [("While 1\nEnd", "running"), ("Input A", "prompt"), ("Repeat getKey\nEnd", "keys")],
)
def test_stop_ends_a_run_wherever_it_is(listing, state):
    ending = run(source(listing, "A.bas"), "ti84p", Page((state, "stop:")))

    assert (ending["status"], ending["message"]) == ("stopped", "")


@pytest.mark.parametrize("model", ["ti84p", "cg50"])
def test_a_replay_stops_at_each_wait_and_takes_the_same_course(model):
    program = source(
        "import random\nfrom calcgen import calc\nprint(random.randint(1000, 9999))\n"
        "n = int(input())\nfor _ in range(3):\n    n += calc.key() == calc.UP\nprint(n)"
    )
    events, page = ["key:4", "key:enter", "key:up", "key:left", "key:up"], Page()

    def replay(count):
        return call("replay", page, source=program, model=model, seed=7, events=events[:count])

    waits = [(replay(count), page.news[-1]["state"]) for count in range(len(events))]
    drawn = {text for frame in page.news for text in rows(frame) if len(text) == 4}

    assert waits == [(None, "prompt")] * 2 + [(None, "keys")] * 3
    assert len(drawn - {"Done"}) == 1
    events.append("key:enter")  # a Casio may pause before it ends
    assert "6" in rows(replay(len(events)))


def test_a_graph_comes_as_pixels_and_a_palette():
    listing = "AxesOff\nClrDraw\nPxl-On(2,3,RED)\nPause "
    page = Page(("pause", "key:enter"))

    run(source(listing, "A.bas"), "ti84pce", page)

    graph = next(frame for frame in page.news if frame["state"] == "pause")["screen"]["graph"]
    pixels = base64.b64decode(graph["base64"])
    assert len(pixels) == graph["width"] * graph["height"]
    assert graph["palette"][pixels[2 * graph["width"] + 3]] == "#ff0000"


def test_an_error_names_its_python_line():
    page = Page(("prompt", "answer:0"), ("pause", "key:enter"))

    ending = run(source("n = int(input())\nprint(1 // n)"), "ti84pce", page)

    assert (ending["status"], ending["pythonLine"]) == ("error", 2)


def test_verify_reports_as_the_command_line_does_with_rising_progress(command):
    Path("lesson.py").write_text(DOUBLE)
    page = Page()

    verdict = call("verify", page, source=source(DOUBLE), models=["ti84p", "cg50"])

    assert verdict["report"] + "\n" == command("verify", "lesson.py", "-t", "ti84p", "-t", "cg50")
    fractions = [news["fraction"] for news in page.news]
    assert fractions == sorted(set(fractions)) and fractions[-1] < 1
    assert {news["model"] for news in page.news} == {"", "ti84p", "cg50"}


def test_a_difference_in_a_kept_case_has_both_outputs():
    program = source("x = float(input())\nprint(x + 0.2 == 0.3)", cases="0.1\n")

    verdict = call("verify", Page(), source=program, models=["ti84p"])

    difference = verdict["failures"][0]
    assert (verdict["status"], difference["inputs"]) == ("rounding", ["0.1"])
    assert "False" in difference["printed"] and "True" in difference["screen"]


def test_an_answer_that_is_never_asked_for_is_remarked_on():
    verdict = call("verify", Page(), source=source("print(1)", cases="7\n"), models=["ti84p"])

    assert ["never asks for 7" in remark for remark in verdict["remarks"]] == [True]


def test_only_an_unchanged_bundled_program_is_held_to_its_exact_model():
    text = (PROGRAMS / "diceodds.py").read_text(encoding="utf-8")
    reports = [
        call("verify", Page(), source=source(each, "diceodds.py"), models=["ti84pce"])["report"]
        for each in (text, "print(1)")
    ]

    assert ["exact model" in report for report in reports] == [True, False]


def test_odds():
    roll = call("roll", text=" 2d6\n", constants={"N": 3})
    pools = call("roll", text="largest N 2#d2", constants={"N": 2})

    seven = next(row for row in roll["rows"] if row["label"] == "7")
    assert (seven["chance"]["exact"], seven["atLeast"]["exact"]) == ("1/6", "7/12")
    assert [(row["chance"]["exact"], row["atLeast"]) for row in pools["rows"]] == [
        ("1/4", None), ("1/2", None), ("1/4", None),
    ]  # fmt: skip
    assert reply("roll", text="3d", constants={})["error"] == "refused"
    assert reply("dice_set", text="1,2,3", rolls=1)["error"] == "refused"


def test_all_that_the_catalogue_offers_can_be_used():
    offered = catalogue(EXAMPLES)

    assert [model["name"] for model in offered["models"]] == list(MODELS)
    assert all(example["summary"] for example in offered["gallery"])
    for named in offered["diceSets"]:
        assert call("dice_set", text=named["text"], rolls=1)["isCycleIgnoringTies"]
    for example in offered["gallery"]:
        program = source(example["content"], example["filename"])
        assert not call("build", source=program, models=["ti84pce"])["problems"], program


def test_what_a_run_stores_can_start_the_next():
    text = "from calcgen import calc\ncalc.store_list('A', calc.recall_list('A') + [2e40, 6.6e-34])"
    source = {"filename": "a.py", "text": text, "lists": {"A": "100 .5"}}
    for _ in range(2):
        ending = reply("run", Page(), source=source, model="ti84p", speed=None, seed=1)["value"]
        source["lists"] = ending["lists"]
    assert ending["lists"] == {"A": "100,0.5,2e40,6.6e-34,2e40,6.6e-34"}


def test_a_stop_in_an_imported_file_points_at_no_line_of_the_editor():
    other = {"filename": "tools.py", "text": "def first(items):\n    return items[0]\n"}
    text = "import tools\nprint(tools.first([1][1:]))\n"
    source = {"filename": "a.py", "text": text, "imports": [other]}
    page = Page(("pause", "key:enter"))
    ending = reply("run", page, source=source, model="ti84p", speed=None, seed=1)["value"]
    assert (ending["status"], ending["pythonLine"]) == ("error", 0)
