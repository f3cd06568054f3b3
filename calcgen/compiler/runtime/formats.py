"""The formats of f-strings, and calc.fraction."""

import math

from calcgen.compiler.runtime.arithmetic import gcd, nearest
from calcgen.compiler.runtime.machine import (
    digits,
    frac,
    glue,
    inline,
    log10,
    search,
    substring,
    whole,
)
from calcgen.compiler.runtime.strings import rjust


@inline
def truth_text(flag: bool) -> str:
    text = "False"
    if flag:
        text = "True"
    return text


def infinity_text(x: float) -> str:
    text = "inf"
    if x < 0:
        text = "-inf"
    return text


def fixed(x: float, places: int) -> str:
    assert places >= 0, ValueError("Format specifier missing precision")
    text = digits(nearest(abs(x) * 10**places), places)
    if x < 0:
        text = glue("-", text)
    return text


@inline
def exponent_of(x: float, places: int) -> int:
    """The power of ten, once x is rounded to a digit and so many places."""
    exponent = math.floor(log10(abs(x) + (not x)))
    if nearest(abs(x) / 10**exponent * 10**places) >= 10 * 10**places:
        exponent += 1
    return exponent


@inline
def exponent_mark(exponent: int) -> str:
    sign = "e-" if exponent < 0 else "e+"
    if abs(exponent) < 10:
        sign = glue(sign, "0")
    return sign


def scientific(x: float, places: int) -> str:
    exponent = exponent_of(x, places)
    sign = exponent_mark(exponent)
    return glue(fixed(x / 10**exponent, places), sign, digits(abs(exponent), 0))


@inline
def general(x: float, figures: int, keeps_point: bool) -> str:
    """The format g, or with `keeps_point` one that has a precision but no letter."""
    assert figures >= 0
    return to_figures(x, max(figures, 1), keeps_point)


def to_figures(x: float, figures: int, keeps_point: bool) -> str:
    exponent = exponent_of(x, figures - 1)
    places = figures - 1 - exponent
    number = nearest(abs(x) / 10**exponent * 10 ** (figures - 1))
    if -4 <= exponent <= figures - 1 - keeps_point:
        mark = " "  # a dummy, since the TI cannot join to an empty string
    else:
        places = figures - 1
        mark = glue(exponent_mark(exponent), digits(abs(exponent), 0), " ")
    while places > keeps_point * (len(mark) == 1) and not frac(number / 10):
        number = whole(number / 10)
        places -= 1
    text = glue(digits(number, places), mark)
    if x < 0:
        text = glue("-", text)
    return substring(text, 0, len(text) - 1)


def in_base(number: int, alphabet: str, prefix: str) -> str:
    text = ""
    rest = abs(number)
    while rest or not text:
        text = substring(alphabet, rest % len(alphabet), 1) + text
        rest //= len(alphabet)
    return ("-" if number < 0 else "") + prefix + text


def grouped(text: str) -> str:
    """Put commas between the thousands of a number's text."""
    place = (search(glue(text, "."), ".") - 4) * (not search(text, "E"))
    while place > (substring(text, 0, 1) == "-"):
        text = glue(substring(text, 0, place), ",", substring(text, place, len(text) - place))
        place -= 3
    return text


def grouped_figures(text: str) -> str:
    """A text with an exponent has only one digit before its point."""
    return text if search(text, "e") else grouped(text)


def padded_after_sign(text: str, width: int, fill: str, prefix: int) -> str:
    """As the alignment = does. The padding follows any sign and a prefix of this length."""
    head = prefix + (search("+- ", substring(text, 0, 1)) > 0)
    return text[:head] + rjust(text[head:], width - head, fill)


@inline
def signed(text: str, x: float, sign: str) -> str:
    return glue(sign, text) if x >= 0 else text


@inline
def lowest_terms(top: int, bottom: int) -> tuple[int, int]:
    common = gcd(top, bottom) * ((bottom > 0) - (bottom < 0))
    return whole(top / common), whole(bottom / common)


def fraction(top: int, bottom: int) -> str:
    top, bottom = lowest_terms(top, bottom)
    text = str(top)
    if bottom != 1:
        text = glue(text, "/", str(bottom))
    return text
