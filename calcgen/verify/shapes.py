"""Learns what a program expects at each prompt, by watching what it does with the answer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import SupportsIndex


@dataclass
class Shape:
    """What is known of one answer, or of the parts or characters of one."""

    number: type[int] | type[float] | None = None  # what it is converted to
    words: set[str] = field(default_factory=set)  # what it is compared with
    must_be_sound: bool = False  # a mistyped answer has stopped the program
    may_be_blank: bool = False  # the program looks whether it is empty
    separator: str = ""
    count: int = 0  # of its parts, where the program unpacks them
    parts: "Shape | None" = None
    characters: "Shape | None" = None
    is_evaluated: bool = False
    formulas: tuple[str, ...] = ()  # to choose from, where nothing else will do

    def form(self) -> object:
        """All that decides whether an answer is well formed."""
        inner = (each.form() if each else None for each in (self.parts, self.characters))
        return self.number, self.separator, self.count, self.formulas, self.must_be_sound, *inner


class Probe(str):
    """An answer that notes in its shape how it is converted, split and compared."""

    shape: Shape
    __hash__ = str.__hash__

    def __new__(cls, text: str, shape: Shape) -> "Probe":
        probe = super().__new__(cls, text)
        probe.shape = shape
        return probe

    def __copy__(self) -> "Probe":
        return self

    def __deepcopy__(self, memo: object) -> "Probe":
        return self

    def __int__(self) -> int:
        self.shape.number = self.shape.number or int
        return int(str(self))

    def __float__(self) -> float:
        self.shape.number = self.shape.number or float
        return float(str(self))

    def __eq__(self, other: object) -> bool:
        if type(other) is str and other:
            self.shape.words.add(other)
        self.shape.may_be_blank |= type(other) is str and not other
        return str(self) == (str(other) if isinstance(other, str) else other)

    def __bool__(self) -> bool:
        self.shape.may_be_blank = True
        return bool(str(self))

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __getitem__(self, key: SupportsIndex | slice) -> "Probe":
        self.shape.characters = self.shape.characters or Shape()
        return Probe(str(self)[key], self.shape.characters)

    def __iter__(self) -> Iterator[str]:
        return (self[at] for at in range(len(self)))

    def isdigit(self) -> bool:
        self.shape.words.add("7")
        return str(self).isdigit()

    def split(self, sep: str | None = None, maxsplit: SupportsIndex = -1) -> list[str]:
        self.shape.separator = self.shape.separator or str(sep or " ")
        self.shape.parts = self.shape.parts or Shape()
        return [Probe(part, self.shape.parts) for part in str(self).split(sep, maxsplit)]


def _keeping_shape(name: str) -> Callable[..., Probe]:
    return lambda probe, *args: Probe(getattr(str(probe), name)(*args), probe.shape)


for _method in ("strip", "lstrip", "rstrip", "lower", "upper", "title", "capitalize", "replace"):
    setattr(Probe, _method, _keeping_shape(_method))
