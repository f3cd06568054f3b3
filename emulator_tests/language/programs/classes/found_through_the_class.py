# builds: cg50-optimised
from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar


class Toy:
    pass


class Lamp(Toy):
    class State(Enum):
        ON = 1
        OFF = 2

    def __init__(self):
        Toy.__init__(self)
        self.state = Lamp.State(2)


print(Lamp().state.name, [each.value for each in Lamp.State])


@dataclass
class Box:
    sides: ClassVar[int] = 6
    weight: int = field(init=False, default=4)
    size: int = 0


match Box(1):
    case Box(first):
        print(first)
