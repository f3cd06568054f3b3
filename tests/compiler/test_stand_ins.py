"""Characters that a calculator lacks: what is shown, what is said, and what stays Python's."""

import pytest

from calcgen import formats, stand_ins
from calcgen.compiler import CompileError, compile_source
from calcgen.compiler.dialects import DIALECTS
from calcgen.formats.tokens import available
from calcgen.targets import MODELS, TARGETS
from calcgen.verify import verify_text


@pytest.mark.parametrize("model", MODELS.values(), ids=MODELS)
def test_each_character_is_one_token_of_the_stated_size(model):
    for character in model.characters | set(DIALECTS[model.dialect].spare_characters):
        code = formats.character_code(character, model.dialect)
        assert available(code, model), character
        assert formats.glyphs(code, model.dialect) == character
        if character in model.characters:
            assert model.text_bytes(character) == 1 + (code > 0xFF), character


@pytest.mark.parametrize(
    ("text", "on_ti", "on_casio"),
    [
        ("Café ñ ß", "Café ñ ß", "Café ñ ß"),
        ("São Łódź œ", "Sao Lódz oe", "São Łódź œ"),
        ("£3 €4 ₹5", "GBP3 EUR4 INR5", "£3 €4 INR5"),
        ('“a” "b" it’s', "'a' 'b' it's", '“a” "b" it’s'),
        ("1½ 2⁴ a÷b ω", "1 1/2 2^4 a/b omega", "1 1/2 2⁴ a÷b ω"),
        ("a→b ⇒ ┌─┐│", "a->b => +-+|", "a→b ⇒ +-+|"),
        ("\033[1;31mred\033[0m ❤️ 🎲", "red <3 *", "red <3 *"),
        ("Щи\u00a0\t!", "Shchi  !", "Щи  !"),
    ],
)
def test_what_is_shown(text, on_ti, on_casio):
    assert stand_ins.shown(text, TARGETS["ti84p"]) == on_ti
    assert stand_ins.shown(text, TARGETS["cg50"]) == on_casio


def notes(text, target="ti84p"):
    return compile_source(text, "quiz.py", TARGETS[target]).notes


def test_the_user_is_told_of_what_may_be_seen_or_typed():
    assert notes('print("£5")') == ("the TI lacks some characters, and shows £ as GBP",)
    assert notes('print("£5")', "cg50") == ()
    assert notes('print(input() == "£")') == (
        "nothing typed on the TI is equal to the program's £",
    )
    assert "terminal codes" in notes('print("\\033[0m")', "cg50")[0]
    assert notes('print(input().join(["a\\n", "b\\t"]))') == ()


def test_a_literal_that_is_only_printed_costs_no_more_than_its_stand_in():
    fancy, plain = (
        compile_source(f'print("{text}", int(input()))', "quiz.py", TARGETS["ti84p"]).text
        for text in ("\\033[1m£ →", "GBP ->")
    )
    assert fancy == plain


def test_accents_count_twice_towards_the_casios_limit():
    with pytest.raises(CompileError, match="may count as two"):
        compile_source(f'print(input() in "{"é" * 130}")', "quiz.py", TARGETS["cg50"])


def test_the_casios_pool_leaves_room_for_accents():
    text = 'words = ["ééééééé" + str(n) for n in range(40)]\nprint(words[0], words[-1])'
    report = verify_text(text, targets=["cg50"])
    assert all(outcome.passed for outcome in report.outcomes), report.describe()


def test_menus_and_placed_text():
    text = """from calcgen import calc
sign = ["€", "£"][calc.menu("Price in €?", "€", "£ →") - 1]
calc.place(2, 12, sign + "\\n500")
"""
    report = verify_text(text, inputs=["2"])
    assert all(outcome.passed for outcome in report.outcomes), report.describe()
    assert "the TI lacks some characters, and shows £ as GBP" in report.describe()


def test_a_line_break_in_an_errors_message_is_white_space():
    text = """try:
    raise ValueError("no\\ngood")
except ValueError as error:
    print(len(str(error).split()))
"""
    report = verify_text(text, targets=["ti84p"])
    assert all(outcome.passed for outcome in report.outcomes), report.describe()


@pytest.mark.parametrize("model", TARGETS.values(), ids=TARGETS)
def test_a_float_that_is_read_as_text_needs_no_missing_character(model):
    text = "try:\n    print(float(input()))\nexcept ValueError:\n    print(0)"
    assert "ᴇ" in compile_source(text, "quiz.py", model).text
