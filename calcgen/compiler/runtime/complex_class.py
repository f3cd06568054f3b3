"""complex, and the functions of cmath. `objects.bundled` puts them into a program."""

import math
from typing import Any


class complex:  # noqa: N801
    def __init__(self, real: Any = 0, imag: Any = 0) -> None:
        if isinstance(real, str):
            if imag:
                raise TypeError("complex() can't take second arg if first is a string")
            self._read(real)
        else:
            self.real, self.imag = float(real.real - imag.imag), float(real.imag + imag.real)

    def _read(self, typed: str) -> None:
        text = typed.strip().lower()
        if text.startswith("(") and text.endswith(")"):
            text = text[1:-1].strip()
        real, imag = text, "0"
        if text.endswith("j"):
            start = 0
            for place in range(1, len(text)):
                if text[place] in "+-" and text[place - 1] != "e":
                    start = place
            real, imag = text[:start] or "0", text[start:-1]
        try:
            if " " in text:
                raise ValueError
            self.real, self.imag = float(real), float(imag + "1" if imag in "+ -" else imag)
        except ValueError:
            raise ValueError("complex() arg is a malformed string") from None

    def __add__(self, other: Any) -> Any:
        if not isinstance(other, int | float | complex):
            return NotImplemented
        return complex(self.real + other.real, self.imag + other.imag)

    def __sub__(self, other: Any) -> Any:
        if not isinstance(other, int | float | complex):
            return NotImplemented
        return complex(self.real - other.real, self.imag - other.imag)

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, int | float | complex):
            return NotImplemented
        real = self.real * other.real - self.imag * other.imag
        return complex(real, self.real * other.imag + self.imag * other.real)

    def __truediv__(self, other: Any) -> Any:
        if not isinstance(other, int | float | complex):
            return NotImplemented
        real, imag = float(other.real), float(other.imag)
        square = real * real + imag * imag
        if square == 0:
            raise ZeroDivisionError("complex division by zero")
        along = self.real * real + self.imag * imag
        return complex(along / square, (self.imag * real - self.real * imag) / square)

    __radd__ = __add__
    __rmul__ = __mul__

    def __rsub__(self, other: Any) -> Any:
        return -self + other

    def __rtruediv__(self, other: Any) -> Any:
        return complex(other) / self

    def __pow__(self, other: Any) -> Any:
        if isinstance(other, int):
            return self._whole_power(other)
        if other.imag == 0 and other.real % 1 == 0:
            return self._whole_power(int(other.real))
        if self:
            return exp(log(self) * other)
        if other.imag != 0 or other.real < 0:
            raise ZeroDivisionError("0.0 to a negative or complex power")
        return self

    def _whole_power(self, exponent: int) -> Any:
        if exponent < 0 and not self:
            raise ZeroDivisionError("0.0 to a negative or complex power")
        result, square, rest = complex(1), self, abs(exponent)
        while rest:
            if rest % 2:
                result *= square
            rest //= 2
            if rest:
                square *= square
        return 1 / result if exponent < 0 else result

    def __rpow__(self, other: Any) -> Any:
        return complex(other) ** self

    def __neg__(self) -> Any:
        return complex(-self.real, -self.imag)

    def __pos__(self) -> Any:
        return self

    def __abs__(self) -> float:
        return math.hypot(self.real, self.imag)

    def __bool__(self) -> bool:
        return self.real != 0 or self.imag != 0

    def __eq__(self, other: Any) -> Any:
        if not isinstance(other, int | float | complex):
            return NotImplemented
        return self.real == other.real and self.imag == other.imag

    def conjugate(self) -> Any:
        return complex(self.real, -self.imag)

    def __repr__(self) -> str:
        text = f"{self.imag}j"
        if self.real != 0:
            text = f"({self.real}{'+' if self.imag >= 0 else ''}{text})"
        return text


def phase(z: Any) -> float:
    return math.atan2(z.imag, z.real)


def polar(z: Any) -> tuple[float, float]:
    return math.hypot(z.real, z.imag), phase(z)


def rect(r: float, phi: float) -> complex:
    return complex(r * math.cos(phi), r * math.sin(phi))


def sqrt(z: Any) -> complex:
    if z.imag == 0:
        root = math.sqrt(abs(z.real))
        return complex(root) if z.real >= 0 else complex(0, root)
    larger = math.sqrt((abs(z.real) + abs(z)) / 2)  # the other part would lose digits this way
    smaller = z.imag / (2 * larger)
    if z.real >= 0:
        return complex(larger, smaller)
    return complex(abs(smaller), larger if z.imag > 0 else -larger)


def exp(z: Any) -> complex:
    return rect(math.exp(z.real), z.imag)


def log(z: Any, base: Any = None) -> Any:
    natural = complex(math.log(abs(z)), phase(z))
    return natural if base is None else natural / log(base)


def log10(z: Any) -> complex:
    return complex(math.log10(abs(z)), phase(z) / math.log(10))


def sin(z: Any) -> complex:
    return complex(math.sin(z.real) * math.cosh(z.imag), math.cos(z.real) * math.sinh(z.imag))


def cos(z: Any) -> complex:
    return complex(math.cos(z.real) * math.cosh(z.imag), -math.sin(z.real) * math.sinh(z.imag))


def tan(z: Any) -> Any:
    return sin(z) / cos(z)
