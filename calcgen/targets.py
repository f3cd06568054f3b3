"""Each calculator as data: screen, digits, memory, limits, commands and files.

No other module knows a model by name, so a calculator of a known family is one entry in `MODELS`.
"""

from dataclasses import dataclass, replace
from string import ascii_lowercase
from typing import Literal

__all__ = ["MODELS", "TARGETS", "Target"]

DialectName = Literal["ti84", "cg50"]
"""Which brand's BASIC a model speaks."""

NEGATION = "⁻"
"""Stands, in text, for the character that the (-) key types."""

TOKEN_BREAK = "␟"
"""Keeps two neighbours in a listing from being read as one word. It is not stored."""

_PRINTABLE = frozenset(map(chr, range(32, 127)))


@dataclass(frozen=True)
class Target:
    """One calculator model. What is left out is as on the colour models."""

    name: str
    title: str
    dialect: DialectName
    columns: int
    rows: int
    digits: int
    exact_digits: int  # whole numbers with up to this many digits are exact
    memory: int  # bytes, shared by programs and data
    menu_options: int
    menu_title_width: int
    menu_option_width: int
    characters: frozenset[str]  # what a string literal can hold, one token each
    escaped: frozenset[str] = frozenset()  # what else it can hold, after a backslash
    list_length: int = 999
    string_length: int | None = None  # in bytes
    commands: frozenset[str] = frozenset()  # extras that generated code may use
    # The token tables name the system that brought each later token; these are too new for it.
    lacks_systems: frozenset[str] = frozenset()
    file_mark: int | None = None  # the header byte that names the model; None for the newest
    machine_code: bytes = b""  # what its assembly programs begin with
    colour: bool = True  # whether the screen has colours
    graph_columns: int = 265  # pixels that a program can draw on
    graph_rows: int = 165
    time_scale: float = 1.0  # the time that it takes, where a TI-84 Plus takes 1
    timings_published: bool = False  # whether the time estimate was fitted to this model
    # The TI's system 5 shows 0.5 for .5, calls archived programs, and gives Pause, randIntNoRep(
    # and invNorm( another argument.
    ce_system: bool = True
    usb: bool = True  # if not, files reach it by a link cable

    @property
    def colours_text(self) -> bool:
        """Whether the text screen can show colours. A TI has them on the graph screen alone."""
        return self.colour and self.dialect == "cg50"

    @property
    def graph_scale(self) -> int:
        """How many times finer its graph screen is than a monochrome one, roughly."""
        return self.graph_rows // 62

    def shows(self, character: str) -> bool:
        """Whether a string literal can hold the character."""
        return character in self.characters or character in self.escaped

    def text_bytes(self, text: str) -> int:
        """What a text counts towards `string_length` and `memory`."""
        narrow = _OF_ONE_BYTE[self.dialect]
        return len(text) + sum(each not in narrow for each in text)


_ACCENTED = "ÁÀÂÄáàâäÉÈÊËéèêëÍÌÎÏíìîïÓÒÔÖóòôöÚÙÛÜúùûüÇçÑñß¿¡"
_COMMON = _ACCENTED + "⁻°²³πθ≤≥≠…×√∠∫↑↓₀₁₂₃₄₅₆₇₈₉αβγδελμρστχΔΣΦΩ"
_TI_CHARACTERS = _PRINTABLE - {'"'} | frozenset(_COMMON + "ᴇ◄►")
_CASIO_SIGNS = "ᴇ⁻°²πθμ≤≥≠×÷√→⇒"
_ASCII = frozenset(map(chr, range(128)))
_OF_ONE_BYTE = {  # the other characters take two
    "ti84": _ASCII - set(ascii_lowercase + "#$%&;@\\_`|~") | set("ᴇ⁻°²³πθ≤≥≠"),
    "cg50": _ASCII | set(_CASIO_SIGNS),
}
_CASIO_CHARACTERS = _PRINTABLE - {'"', "\\"} | frozenset(
    _COMMON
    + _CASIO_SIGNS
    + "ÃÅÆÐÕØÝÞŸĂĄĆČŒĎĘĚŁŃŇŐŘŚŠŤŮŰŹŻŽãåæðõýþÿăąćčœďęěłńňőřśšťůűźżž"
    + "ΑΒΓΕΖΗΘΙΚΛΜΝΞΟΠΡΤΥΧΨζηικνξοςυφψω"
    + "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯЄабвгдеёжзийклмнопрстуфхцчшщъыьэюяє"
    + "€£¥¢§©®ªº«»‘’“”¬·±∓⁰¹⁴⁵⁶⁷⁸⁹⁺∞≈≡≢≅∝∂∈∉⊆⊇⊂⊃∪∩∅∃∀∨∧⊕⊗⊥∥⇔∇∴∵′″"
    + "←↔↕↖↗↘↙◀▶▲▼♠♣♥♦○●■◇◆△☆"
)

TI84P = Target(
    name="ti84p",
    title="TI-84 Plus",
    dialect="ti84",
    columns=16,
    rows=8,
    digits=14,
    exact_digits=12,
    memory=24_000,
    menu_options=7,
    menu_title_width=16,
    menu_option_width=14,
    characters=_TI_CHARACTERS,
    commands=frozenset({"gcd(", "startTmr"}),
    lacks_systems=frozenset({"CSE", "CE"}),
    file_mark=0x0A,
    machine_code=b"\xbb\x6d",
    colour=False,
    graph_columns=95,
    graph_rows=63,
    timings_published=True,
    ce_system=False,
)
TI84PCE = Target(
    name="ti84pce",
    title="TI-84 Plus CE",
    dialect="ti84",
    columns=26,
    rows=10,
    digits=14,
    exact_digits=12,
    memory=154_000,
    menu_options=9,
    menu_title_width=26,
    menu_option_width=24,
    characters=_TI_CHARACTERS,
    commands=frozenset({"gcd(", "remainder(", "toString(", "startTmr", "Wait "}),
    file_mark=0x13,
    machine_code=b"\xef\x7b",
    time_scale=0.5,
)
CG50 = Target(
    name="cg50",
    title="Casio fx-CG50",
    dialect="cg50",
    columns=21,
    rows=7,
    digits=15,
    exact_digits=13,
    memory=61_000,
    menu_options=9,
    menu_title_width=19,
    menu_option_width=16,
    characters=_CASIO_CHARACTERS,
    escaped=frozenset('"\\'),
    string_length=255,
    file_mark=0x75,
    graph_columns=379,
    graph_rows=187,
    time_scale=0.75,
    ce_system=False,
)
TI83P = replace(
    TI84P,
    name="ti83p",
    title="TI-83 Plus",
    commands=frozenset({"gcd("}),
    lacks_systems=frozenset({"84", "2.53", "2.55", "CSE", "CE"}),
    file_mark=0x04,
    usb=False,
    time_scale=2.5,  # 6 MHz against 15
    timings_published=False,
)
TI84PCSE = replace(
    TI84PCE,
    name="ti84pcse",
    title="TI-84 Plus C Silver Edition",
    memory=21_000,
    commands=frozenset({"gcd(", "remainder(", "startTmr"}),
    lacks_systems=frozenset({"CE"}),
    file_mark=0x0F,
    machine_code=b"\xef\x69",
    time_scale=1.3,  # a guess: the 84 Plus's processor, with a far larger screen to fill
    ce_system=False,
)
FX9750 = replace(
    CG50,
    name="fx9750",
    title="Casio fx-9750 or fx-9860",
    lacks_systems=frozenset({"CG"}),
    file_mark=0x31,
    colour=False,
    graph_columns=127,
    graph_rows=63,
)

MODELS = {model.name: model for model in (TI84P, TI84PCE, CG50, TI83P, TI84PCSE, FX9750)}
"""Every model, by name: what `--target all` means."""


class _Defaults(dict[str, Target]):
    def __missing__(self, name: str) -> Target:
        return MODELS[name]


TARGETS: dict[str, Target] = _Defaults({model.name: model for model in (TI84P, TI84PCE, CG50)})
"""The models that are meant when none is named. `TARGETS[name]` finds any of `MODELS`."""
